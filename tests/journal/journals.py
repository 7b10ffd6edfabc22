"""Journals made from positions in record notation, and ways to look into them."""

from referee.engine.entries import NewRound
from referee.journal import writing
from referee.journal.changes import Append, Stamp
from referee.record.entries import EntryReader

STAMP = Stamp()


def entry(logbook, line):
    return EntryReader(logbook.setup).read(line.strip())


def logged(setup, lines):
    """A match in which each line was one tap. The first `Round` is taken as read."""
    return tapped(writing.begin(setup, [NewRound()], STAMP), lines)


def tapped(logbook, lines):
    for line in lines.split(";"):
        logbook = tap(logbook, entry(logbook, line))
    return logbook


def tap(logbook, new):
    return writing.append(logbook, [Append(new, writing.is_inferred(logbook.match, new))], STAMP)


def mended(logbook, *operations):
    return writing.mend(logbook, operations, STAMP)


def id_of(logbook, index):
    """The id of an entry, counting the first `Round` as 0."""
    return logbook.log.entries[index].id


def misfits(logbook):
    return [line.misfit.code for line in logbook.all_lines() if line.misfit]


def contents(logbook):
    """All that a logbook says, in a form that can be compared."""
    pages = [{**vars_of(page), "lines": None} for page in logbook.pages]
    lines = [line._replace(misfit=line.misfit and line.misfit.code) for line in logbook.all_lines()]
    return logbook.log, pages, lines


def vars_of(page):
    return {name: getattr(page, name) for name in page.__slots__}
