"""How many entries a record has room for."""

from collections import Counter

from referee import limits
from referee.engine.entries import Booked, Entry, Holds, NewRound, Penalty, Scores
from referee.engine.refusals import Code, Refused
from referee.record.problems import Flaw, Unreadable

# The rules allow any number of these, but each costs more to judge than the one before it.
_PENALTIES = 1_000
_IN_A_ROUND = {Scores: ("scores", 1_000), Holds: ("holds", 50), Booked: ("Booked", 50)}


class Room:
    def __init__(self) -> None:
        self._in_match: Counter[type] = Counter()
        self._in_round: Counter[type] = Counter()

    def take(self, entry: Entry) -> None:
        """Count one more entry. Raises `Refused` or `Unreadable` past a limit."""
        kind = type(entry)
        if kind is NewRound:
            self._in_round.clear()
        self._in_match[kind] += 1
        self._in_round[kind] += 1
        if self._in_match.total() > limits.ENTRIES:
            raise Refused(Code.TOO_MANY_ENTRIES, limit=limits.ENTRIES)
        if self._in_match[Penalty] > _PENALTIES:
            raise Unreadable(Flaw.TOO_MANY_PENALTIES, limit=_PENALTIES)
        if kind in _IN_A_ROUND:
            word, limit = _IN_A_ROUND[kind]
            if self._in_round[kind] > limit:
                raise Unreadable(Flaw.TOO_MANY_IN_ROUND, word=word, limit=limit)
