"""The logbooks used most recently."""

import threading
from collections import OrderedDict

from referee.journal.logbook import Logbook

MatchKey = tuple[str, int]


class LogbookCache:
    """Holds only what is committed. Bounded in matches and in their changes all told."""

    def __init__(self, matches: int = 1_000, changes: int = 120_000) -> None:
        self._most_matches, self._most_changes = matches, changes
        self._logbooks: OrderedDict[MatchKey, Logbook] = OrderedDict()
        self._changes = 0
        self._lock = threading.Lock()

    def get(self, key: MatchKey) -> Logbook | None:
        with self._lock:
            if logbook := self._logbooks.get(key):
                self._logbooks.move_to_end(key)
            return logbook

    def put(self, key: MatchKey, logbook: Logbook) -> None:
        with self._lock:
            if old := self._logbooks.pop(key, None):
                self._changes -= old.revision
            self._logbooks[key] = logbook
            self._changes += logbook.revision
            while len(self._logbooks) > self._most_matches or self._changes > self._most_changes:
                self._changes -= self._logbooks.popitem(last=False)[1].revision
