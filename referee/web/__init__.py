"""The Flask app: pages, the table screen and its updates."""
