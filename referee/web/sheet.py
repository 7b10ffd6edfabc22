"""The rows of a score sheet, in which every total is the sum of the items above it."""

from typing import NamedTuple

from referee.engine.state import Match
from referee.engine.totals import points_by_side
from referee.web.table.summary import Sum, Summary, sum_of, summary


class SheetRound(NamedTuple):
    number: int  # 0 for penalties given before the first round
    summary: Summary | None
    sums: list[Sum]  # in play, at the end, then penalties
    gained: tuple[int, ...]
    totals: tuple[int, ...]
    held: tuple[int, ...]


def sheet_rounds(match: Match) -> list[SheetRound]:
    # A round leaves the standing that the next one starts from.
    standings = [*(round.before for round in match.rounds), match.standing]
    rows = []
    for number, (round, after) in enumerate(zip((None, *match.rounds), standings, strict=True)):
        items = (round.sheet if round else ()) + match.penalties_in(number)
        if round or items:
            rows.append(
                SheetRound(
                    number,
                    summary(match.setup, round) if round else None,
                    [sum_of(item, match.setup) for item in items],
                    points_by_side(len(match.totals), items),
                    after.totals,
                    after.held,
                )
            )
    return rows
