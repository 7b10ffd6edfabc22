"""Saying what went wrong: as a page, or as a notice on the page that asked."""

import re

from flask import Flask, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from werkzeug.exceptions import HTTPException, default_exceptions

from referee.store import NoMatch, StoreError, TooMany
from referee.web.extensions import htmx

TABLE = re.compile(r"/t/\w+/")


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(StoreError, _store_error)
    app.register_error_handler(TooMany, _too_many)
    app.register_error_handler(NoMatch, _no_match)


def problem(message: str, status: int) -> ResponseReturnValue:
    if htmx or "X-Tap" in request.headers:
        headers = {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Reselect": "p"}
        return render_template("notice.html", message=message), status, headers
    return render_template("problem.html", message=message, status=status), status


def too_many_text(error: TooMany) -> str:
    if error.what == "guesses":
        return _("Too many wrong codes. Wait a few minutes, or scan the QR code.")
    return _("Too many new tables from this address. Try again later.")


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 405 and request.method == "GET" and (table := TABLE.match(request.path)):
        return redirect(table[0])  # Back or reload, at the address that a form was sent to
    # Werkzeug's own descriptions are in English and speak to programmers.
    stock = status in default_exceptions and default_exceptions[status].description
    own = error.description if error.description != stock else None
    return problem(own or _stock_text(status), status)


def _stock_text(status: int) -> str:
    if status in (404, 405):
        return _("There is no such page.")
    if status == 413:
        return _("That is too large to send.")
    if status >= 500:
        return _("Something went wrong in the referee.")
    return _("The referee could not read that request.")


def _store_error(error: StoreError) -> ResponseReturnValue:
    current_app.logger.error("%s", error)
    causes = {
        "full": _("The server's disk is full."),
        "locked": _("Another program has locked the database."),
        "unreachable": _("The database cannot be reached."),
        "damaged": _("The database file is damaged. Restore a backup."),
    }
    return problem(causes.get(error.cause, _("The database cannot be written.")), 503)


def _too_many(error: TooMany) -> ResponseReturnValue:
    return problem(too_many_text(error), 429)


def _no_match(error: NoMatch) -> ResponseReturnValue:
    return problem(_("There is no such match at this table. It may have been deleted."), 404)
