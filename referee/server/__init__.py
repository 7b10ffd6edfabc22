"""Serving the web app: uvicorn, the event streams, and the limits on what may be sent."""
