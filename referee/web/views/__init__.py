"""The routes, a blueprint for each screen or job."""

from referee.web.views import home

BLUEPRINTS = [
    home.blueprint,
]
