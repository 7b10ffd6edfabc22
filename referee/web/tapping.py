"""Saving one tap: once, and only on the state that the phone was showing."""

import re
import time
from collections.abc import Callable, Iterable

from flask import abort, g, request
from flask_babel import gettext as _

from referee.engine.entries import Entry
from referee.journal import writing
from referee.journal.changes import Append, Stamp
from referee.journal.logbook import Logbook
from referee.store import SavedMatch
from referee.web import fields
from referee.web.access import phone
from referee.web.context import store
from referee.web.own_turns import check_own_turn

TAP_ID = re.compile(r"[\w-]{8,64}", re.ASCII)


class Overtaken(Exception):
    """Another phone changed the match first."""

    def __init__(self, saved: SavedMatch) -> None:
        super().__init__()
        self.saved = saved


def stamp() -> Stamp:
    tap = request.headers.get("X-Tap") or fields.text("tap")
    if not TAP_ID.fullmatch(tap):
        abort(400, _("The request lacks “%(name)s”.", name="tap"))
    return Stamp(by=phone().player, at=int(time.time()), tap=tap)


def as_shown(logbook: Logbook) -> bool:
    return logbook.revision == fields.number("revision")


def save(
    change: Callable[[Logbook, Stamp], Logbook], still_apt: Callable[[Logbook], bool] = as_shown
) -> SavedMatch:
    """Raises `Overtaken` or `Refused`, and then nothing has changed."""
    made, number = stamp(), fields.number("match")
    assert made.tap

    def decide(saved: SavedMatch) -> Logbook:
        g.setup = saved.logbook.setup  # for the wording of a refusal
        if saved.number != number or not still_apt(saved.logbook):
            raise Overtaken(saved)
        after = change(saved.logbook, made)
        if after is not saved.logbook:
            check_own_turn(saved.logbook, after.changes[-1])
        return after

    return store().matches.write(phone().table, number, made.tap, decide)


def log(
    entries: Callable[[Logbook], Iterable[Entry]], still_apt: Callable[[Logbook], bool] = as_shown
) -> SavedMatch:
    """Save a tap that adds entries at the end of the match."""

    def change(logbook: Logbook, made: Stamp) -> Logbook:
        appends = [Append(e, writing.is_inferred(logbook.match, e)) for e in entries(logbook)]
        return writing.append(logbook, appends, made) if appends else logbook

    return save(change, still_apt)
