"""Taps that move the match on or back: Next round, Undo and Rematch."""

from flask import abort
from flask_babel import gettext as _

from referee.engine.entries import Entry, JustCount, NewRound
from referee.journal import writing
from referee.journal.logbook import Logbook
from referee.web import fields, tapping
from referee.web.access import needs, phone, saved_match
from referee.web.context import store
from referee.web.replies import table_now, tap_blueprint

blueprint = tap_blueprint("rounds")


@blueprint.post("/next-round")
@needs("player")
def next_round() -> str:
    """It counts once, however many tap it."""
    after = fields.number("after")

    def new_round(logbook: Logbook) -> list[Entry]:
        return [NewRound()] if logbook.match.round_number == after else []

    return table_now(tapping.log(new_round, lambda logbook: logbook.match.round_number >= after))


@blueprint.post("/undo")
@needs("player")
def undo() -> str:
    """It names what it undoes, so two phones that tap it together undo one thing."""

    def names_the_last(logbook: Logbook) -> bool:
        return bool(logbook.undoable and logbook.undoable.revision == fields.number("undo"))

    return table_now(tapping.save(writing.undo, names_the_last))


@blueprint.post("/rematch")
@needs("player")
def rematch() -> str:
    """It counts once, however many tap it."""
    saved = saved_match()
    if saved.number != fields.number("match"):
        return table_now(saved)
    match = saved.logbook.match
    if not match.over:
        abort(409, _("This match is not over."))
    opening: list[Entry] = [JustCount(whole_match=True)] if match.counting else []
    logbook = writing.begin(match.setup, [*opening, NewRound()], tapping.stamp())
    return table_now(store().matches.start_next(phone().table, saved.number, logbook))
