"""Whatever is done to a journal, it replays, and always to the same match."""

import pytest

from referee.engine.audit import audit
from referee.engine.catalogue import GAMES
from referee.engine.match import apply_all, start
from referee.engine.refusals import Refused
from referee.journal import writing
from referee.journal.changes import Delete, Insert, Rename, Replace, Rescore, Reseat, SetRules
from referee.journal.logbook import Logbook
from referee.wording.findings import finding_text
from tests.engine.noise import any_entry, seeded
from tests.journal.journals import STAMP, contents, mended, tap
from tests.support.simulate import Table, random_setup


def any_correction(rng, logbook):
    setup, line = logbook.setup, rng.choice(list(logbook.all_lines()))
    id, new, inferred = line.logged.id, any_entry(rng, line.before), rng.random() < 0.5
    seats = tuple(rng.sample(setup.rules.seats, setup.rules.players))
    rules = SetRules(random_setup(rng, setup.game).options)
    rare = rng.choice([Reseat(seats), Rename(setup.players[::-1]), Rescore(), rules])
    return rng.choice([Delete(id), Insert(id, new, inferred), Replace(id, new, inferred), rare])


def any_change(rng, logbook):
    if rng.random() < 0.4:
        return tap(logbook, any_entry(rng, logbook.match))
    return mended(logbook, *(any_correction(rng, logbook) for _ in range(rng.choice([1, 1, 2]))))


@pytest.mark.parametrize("game", GAMES)
@seeded(2)
def test_undo_restores_the_state_before_every_tap(game, rng):
    setup = random_setup(rng, game)
    logbook = writing.begin(setup, [], STAMP)
    for entry in Table(setup, rng).match(rounds=2):
        before, logbook = logbook, tap(logbook, entry)
        undone = writing.undo(logbook, STAMP)
        assert (undone.match, undone.log) == (before.match, before.log)


@pytest.mark.parametrize("game", GAMES)
@seeded(2)
def test_a_journal_replays_the_same_after_any_changes(game, rng):
    setup = random_setup(rng, game)
    logbook = writing.imported(setup, Table(setup, rng).match(rounds=3), STAMP)
    for _ in range(12):
        try:
            before, logbook = logbook, any_change(rng, logbook)
        except Refused:
            continue
        assert logbook.changes[:-1] == before.changes
        assert contents(Logbook.read(logbook.changes)) == contents(logbook)
        assert apply_all(start(logbook.setup), logbook.entries()) == logbook.match
        assert not any(page.outdated for page in logbook.pages)
        undone = writing.undo(logbook, STAMP)
        assert contents(undone) == contents(before)
        logbook = undone if rng.random() < 0.3 else logbook
    steps = [step for line in logbook.all_lines() for step in line.steps]
    assert all(finding_text(finding, steps) for finding in audit(steps))
