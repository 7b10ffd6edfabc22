"""The app factory."""

from collections.abc import MutableMapping
from datetime import timedelta
from typing import Any

from flask import Flask
from flask.templating import Environment
from flask_babel import get_locale
from werkzeug.middleware.proxy_fix import ProxyFix

from referee import limits
from referee.store import Store
from referee.web import access, board, errors, language, security
from referee.web.assets import asset, folder
from referee.web.extensions import htmx
from referee.web.settings import WebSettings
from referee.web.table.update import Updates
from referee.web.views import BLUEPRINTS

YEAR = timedelta(days=365)


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which is slow to copy, and every include and import copies it.
        return {**self.globals, **(d or {})}


def create_app(store: Store, settings: WebSettings) -> Flask:
    app = Flask("referee", template_folder=folder("templates"), static_folder=folder("static"))
    app.jinja_environment = _Templates
    app.config.update(
        SECRET_KEY=store.secret,
        SESSION_COOKIE_NAME="referee",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.public_url.startswith("https:"),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=YEAR,
        SEND_FILE_MAX_AGE_DEFAULT=YEAR,
        # A pasted record can triple in size when the browser encodes it.
        MAX_FORM_MEMORY_SIZE=3 * limits.RECORD_BYTES,
    )
    app.extensions.update(
        {"referee.store": store, "referee.settings": settings, "referee.updates": Updates()}
    )
    if proxies := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]
    _set_up_templates(app)
    htmx.init_app(app)
    for part in (language, security, access, errors):
        part.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _set_up_templates(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        asset=asset,
        get_locale=get_locale,
        tile_sprites=board.tile_sprites,
        tile_svg=board.tile_svg,
        half_svg=board.half_svg,
    )
