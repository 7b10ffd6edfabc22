"""What this phone has played lately."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from flask import current_app, session
from flask_babel import gettext as _

from referee.store import Phone, SavedMatch, StoreError
from referee.web.context import store
from referee.wording.games import game_name
from referee.wording.names import side_name
from referee.wording.scores import outcome_text
from referee.wording.time import ago

MOST_TABLES = 30


@dataclass(frozen=True, slots=True)
class MatchCard:
    table: str
    game: str
    sides: dict[str, int]  # totals by name
    state: str
    when: str
    over: bool
    watching: bool


def recent_matches(most: int = MOST_TABLES) -> Iterator[tuple[Phone, SavedMatch]]:
    """The current match of each of this phone's tables, the last played first."""
    return _at_each_table(lambda phone: store().matches.current(phone.table), most)


def _at_each_table(
    find: Callable[[Phone], SavedMatch | None], most: int = MOST_TABLES
) -> Iterator[tuple[Phone, SavedMatch]]:
    device = session.get("device")
    for phone in store().tables.of_device(device, most) if device else ():
        try:
            saved = find(phone)
        except StoreError as error:
            # One match that cannot be read must not shut the phone out of all the others.
            if error.cause not in ("damaged", "newer"):
                raise
            current_app.logger.error("%s", error)
            continue
        if saved:
            yield phone, saved


def last_names() -> tuple[str, ...]:
    """The players of the last match that this phone did more than watch."""
    played = (saved for phone, saved in recent_matches() if phone.may_log)
    return next((saved.logbook.setup.players for saved in played), ())


def match_cards() -> list[MatchCard]:
    """Matches still in play come first."""
    return sorted((_card(*found) for found in recent_matches()), key=lambda card: card.over)


def deleted_cards() -> list[MatchCard]:
    """For own tables that have no match left: nothing else leads to where one is restored."""
    return [_card(*found) for found in _at_each_table(_last_to_restore)]


def _last_to_restore(phone: Phone) -> SavedMatch | None:
    if phone.role != "owner" or store().matches.current(phone.table):
        return None
    deleted = store().matches.deleted(phone.table)
    return max(deleted, key=lambda found: found[1])[0] if deleted else None


def _card(phone: Phone, saved: SavedMatch) -> MatchCard:
    match = saved.logbook.match
    return MatchCard(
        saved.table,
        game_name(match.setup.game),
        {side_name(match.setup, side): total for side, total in enumerate(match.totals)},
        state=outcome_text(match) or _("Round %(number)d", number=match.round_number),
        when=ago(store().database.now() - saved.logbook.changes[-1].stamp.at),
        over=match.over,
        watching=not phone.may_log,
    )
