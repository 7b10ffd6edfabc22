"""What a tap on the table screen gets back: the table as it now is, a notice, or a choice."""

from flask import Blueprint, g, render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee.engine.refusals import Refused
from referee.store import SavedMatch
from referee.web import fields
from referee.web.errors import problem
from referee.web.table.update import update
from referee.web.tapping import Overtaken
from referee.wording.changes import overtaken_text
from referee.wording.refusals import refusal_text


def tap_blueprint(name: str) -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix="/t/<table>")
    blueprint.register_error_handler(Overtaken, _overtaken)
    blueprint.register_error_handler(Refused, _refused)
    return blueprint


def table_now(saved: SavedMatch) -> str:
    return str(update(saved, "pad"))


def _overtaken(error: Overtaken) -> ResponseReturnValue:
    saved = error.saved
    same_match = saved.number == fields.number("match")
    message = overtaken_text(saved.logbook) if same_match else _("Another match has begun.")
    return "".join((render_template("notice.html", message=message), table_now(saved))), 409


def _refused(refusal: Refused) -> ResponseReturnValue:
    return problem(refusal_text(refusal, g.get("setup")), 422)
