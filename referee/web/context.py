"""The store and settings of the app that is handling this request."""

from flask import current_app

from referee.store import Store
from referee.web.settings import WebSettings


def store() -> Store:
    found: Store = current_app.extensions["referee.store"]
    return found


def settings() -> WebSettings:
    found: WebSettings = current_app.extensions["referee.settings"]
    return found
