import gc
import sys
import weakref

import pytest

from referee.server.garbage import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield Collector()
    gc.unfreeze()


def test_a_young_cycle_is_collected_at_once(collector):
    young = weakref.ref(Cycle())
    collector.collect()
    assert young() is None


def test_a_survivor_is_not_visited_again_until_memory_has_grown(collector):
    cycle = Cycle()
    old = weakref.ref(cycle)
    collector.collect()
    del cycle
    collector.collect()
    collector.collect_all_if_grown()
    assert old() is not None
    ballast = [object() for _ in range(sys.getallocatedblocks())]
    collector.collect_all_if_grown()
    assert ballast and old() is None
