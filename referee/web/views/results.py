"""A table's history: its matches, who has won what, and deleting or restoring a match."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee.store import SavedMatch
from referee.web.access import needs, phone
from referee.web.context import store
from referee.web.extensions import htmx
from referee.web.sheet.tally import tallies
from referee.wording.games import game_name
from referee.wording.names import side_name
from referee.wording.scores import outcome_text
from referee.wording.time import day

blueprint = Blueprint("results", __name__, url_prefix="/t/<table>")


class Played(NamedTuple):
    number: int
    game: str
    date: str
    outcome: str
    totals: list[tuple[str, int]]


@blueprint.get("/results")
@needs("watcher")
def page() -> ResponseReturnValue:
    kept = store().matches.all(phone().table)
    if htmx:
        # A phone that was sent here for want of a match keeps asking whether there is one.
        table = url_for("table.page") + ("?big" if "big" in request.args else "")
        return "", 204, {"HX-Redirect": table} if kept else {}
    deleted = store().matches.deleted(phone().table) if phone().role == "owner" else []
    players, pairs = tallies(saved.logbook.match for saved in kept)
    return render_template(
        "results/page.html",
        phone=phone(),
        matches=[_played(saved) for saved in reversed(kept)],
        deleted=[_played(saved) for saved, _when in reversed(deleted)],
        players=players,
        pairs=pairs,
        game_name=game_name,
    )


@blueprint.post("/m/<int:number>/delete")
@needs("owner")
def delete(number: int) -> ResponseReturnValue:
    store().matches.delete(phone().table, number)
    return redirect(url_for(".page", _anchor="deleted"), 303)


@blueprint.post("/m/<int:number>/restore")
@needs("owner")
def restore(number: int) -> ResponseReturnValue:
    store().matches.restore(phone().table, number)
    return redirect(url_for(".page"), 303)


def _played(saved: SavedMatch) -> Played:
    match = saved.logbook.match
    return Played(
        saved.number,
        game_name(match.setup.game),
        day(saved.logbook.changes[0].stamp.at),
        outcome_text(match) or _("Not finished"),
        [(side_name(match.setup, side), total) for side, total in enumerate(match.totals)],
    )
