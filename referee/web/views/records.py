"""Records in and out: downloading a match, and making a match of a record."""

from datetime import UTC, datetime

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee import limits
from referee.engine.entries import NewRound
from referee.engine.state import Match
from referee.journal.export import record_of
from referee.journal.writing import imported
from referee.record import Flaw, Verdict, judge
from referee.record.decoding import decode
from referee.web.access import needs, saved_match
from referee.web.lobby.opening import form_stamp, form_tap, open_table
from referee.wording.unreadable import problem_text

blueprint = Blueprint("records", __name__)

_NOT_TO_SHOW = (Flaw.TOO_LARGE, Flaw.NOT_TEXT)


@blueprint.get("/t/<table>/m/<int:number>/record")
@needs("watcher")
def download(number: int) -> Response:
    logbook = saved_match(number).logbook
    began = datetime.fromtimestamp(logbook.changes[0].stamp.at, UTC)
    response = Response(record_of(logbook), mimetype="text/plain")
    # Nothing that a player typed goes into the name.
    name = f"{logbook.setup.game}-{began:%Y-%m-%d}-match-{number}.txt"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.route("/import", methods=["GET", "POST"])
def import_page() -> ResponseReturnValue:
    if request.method != "POST":
        return _page()
    pasted, file = request.form.get("record", ""), request.files.get("file")
    record = file.read(limits.RECORD_BYTES + 1) if file else pasted
    if not file and not pasted.strip():
        return _page(problem=_("Paste a record, or choose a file.")), 422
    verdict = judge(record)
    if verdict.match and (not verdict.problem or _stops_where_agreed(verdict)):
        return redirect(url_for("table.page", table=_open(verdict, verdict.match)), 303)
    readable = verdict.problem and verdict.problem.cause.code not in _NOT_TO_SHOW
    # An uploaded record is shown too, so that it can be mended here.
    text = decode(record).text.encode(errors="replace").decode() if readable else pasted
    return _page(text, problem_text(verdict), verdict if readable else None), 422


def _stops_where_agreed(verdict: Verdict) -> bool:
    """Whether the player asked for the match as it stood before this very line."""
    line = verdict.problem.line if verdict.problem else 0
    return request.form.get("before", type=int) == line


def _open(verdict: Verdict, match: Match) -> str:
    first_round = () if match.round or match.over else (NewRound(),)
    return open_table(imported(match.setup, (*verdict.entries, *first_round), form_stamp()))


def _page(text: str = "", problem: str = "", verdict: Verdict | None = None) -> str:
    return render_template(
        "records/import.html", text=text, problem=problem, verdict=verdict, tap=form_tap()
    )
