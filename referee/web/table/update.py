"""The part of the table screen that is replaced after every change."""

import re
from collections import OrderedDict
from threading import Lock
from zlib import crc32

from flask import current_app, render_template
from flask_babel import get_locale
from markupsafe import Markup

from referee.engine.setup import Setup
from referee.engine.state import Match
from referee.engine.turns import who_must_act
from referee.store import SavedMatch
from referee.web.board import board_svg
from referee.web.table.panels import panel
from referee.web.table.ruling import ruling, shows_count
from referee.web.table.totals import totals
from referee.wording import names, scores
from referee.wording.changes import change_text
from referee.wording.entries import entry_text

# What a small phone has for the board and the panel together, in CSS pixels.
BOARD_AND_PANEL = 400
KEPT = 256
INDENT = re.compile(r"\n\s*")


class Updates:
    """The latest updates, so that a tap's reply and the streams share one rendering."""

    def __init__(self) -> None:
        self._rendered: OrderedDict[object, Markup] = OrderedDict()
        self._lock = Lock()

    def get(self, saved: SavedMatch, may_log: bool) -> Markup:
        key = (saved.table, saved.number, saved.logbook.revision, may_log, str(get_locale()))
        # Held while rendering: the other asker wants the same update, and would only compete.
        with self._lock:
            if key not in self._rendered:
                self._rendered[key] = _render(saved, may_log)
                if len(self._rendered) > KEPT:
                    self._rendered.popitem(last=False)
            return self._rendered[key]


def update(saved: SavedMatch, may_log: bool) -> Markup:
    updates: Updates = current_app.extensions["referee.updates"]
    return updates.get(saved, may_log)


def cast(setup: Setup) -> int:
    """Changes when the page around the update is out of date: its tile pictures or its player."""
    return crc32(repr((setup.players, setup.rules.top)).encode())


def _render(saved: SavedMatch, may_log: bool) -> Markup:
    logbook, match = saved.logbook, saved.logbook.match
    shown, undoable = panel(logbook), logbook.undoable
    room = BOARD_AND_PANEL - shown.height if may_log or shown.name != "play" else BOARD_AND_PANEL
    html = render_template(
        "table/update.html",
        number=saved.number,
        logbook=logbook,
        match=match,
        setup=match.setup,
        round=match.round,
        may_log=may_log,
        cast=cast(match.setup),
        turn=who_must_act(match.round) if match.round else None,
        totals=totals(match, may_log),
        board=_board(match, max(130, room)),
        ruling=ruling(logbook),
        panel=shown.name,
        p=shown.facts,
        undo=undoable and (undoable.revision, change_text(logbook, undoable)),
        names=names,
        scores=scores,
        entry_text=entry_text,
    )
    return Markup(INDENT.sub("", html))


def _board(match: Match, height: int) -> Markup | None:
    round = match.round
    if round is None or round.counted or not round.layout.laid:
        return None
    return board_svg(match.rules, round.layout, height=height, counted=shows_count(match))
