"""What this phone has played lately."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from flask import current_app, session
from flask_babel import gettext as _

from referee.store import Phone, SavedMatch, StoreError
from referee.web.context import store
from referee.wording.games import game_name
from referee.wording.names import side_name
from referee.wording.scores import outcome_text
from referee.wording.time import ago

MOST_TABLES = 30

Found = TypeVar("Found")


@dataclass(frozen=True, slots=True)
class MatchCard:
    table: str
    game: str
    sides: dict[str, int]  # totals by name
    state: str
    when: str
    over: bool
    watching: bool
    deleted: bool


def recent_matches(most: int = MOST_TABLES) -> Iterator[tuple[Phone, SavedMatch]]:
    """The current match of each of this phone's tables, the last played first."""
    return _at_each_table(lambda phone: store().matches.current(phone.table), most)


def _at_each_table(
    find: Callable[[Phone], Found | None], most: int = MOST_TABLES
) -> Iterator[tuple[Phone, Found]]:
    device = session.get("device")
    for phone in store().tables.of_device(device, most) if device else ():
        try:
            found = find(phone)
        except StoreError as error:
            # One match that cannot be read must not shut the phone out of all the others.
            if error.cause not in ("damaged", "newer"):
                raise
            current_app.logger.error("%s", error)
            continue
        if found:
            yield phone, found


def last_names() -> tuple[str, ...]:
    """The players of the last match that this phone did more than watch."""
    played = (saved for phone, saved in recent_matches() if phone.may_log)
    return next((saved.logbook.setup.players for saved in played), ())


def match_cards() -> list[MatchCard]:
    """Matches still in play come first. Deleted ones stay in the order last played."""
    cards = (card for _phone, card in _at_each_table(_table_card))
    return sorted(cards, key=lambda card: card.over and not card.deleted)


def _table_card(phone: Phone) -> MatchCard | None:
    if current := store().matches.current(phone.table):
        return _card(phone, current)
    # With no match left, nothing else leads the owner to where one is restored.
    if phone.role == "owner" and (deleted := store().matches.deleted(phone.table)):
        last, _when = max(deleted, key=lambda found: found[1])
        return _card(phone, last, deleted=True)
    return None


def _card(phone: Phone, saved: SavedMatch, deleted: bool = False) -> MatchCard:
    match = saved.logbook.match
    return MatchCard(
        saved.table,
        game_name(match.setup.game),
        {side_name(match.setup, side): total for side, total in enumerate(match.totals)},
        state=outcome_text(match) or _("Round %(number)d", number=match.round_number),
        when=ago(store().database.now() - saved.logbook.changes[-1].stamp.at),
        over=match.over,
        watching=not phone.may_log,
        deleted=deleted,
    )
