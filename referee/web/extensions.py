"""Flask extensions, made here so that views can import them before there is an app."""

from flask_babel import Babel
from flask_htmx import HTMX

babel = Babel()
htmx = HTMX()
