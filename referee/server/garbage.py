"""Collecting garbage without long pauses.

Left alone, Python visits every object of every cached match a few times a minute, and on a busy
server every table waits a second for that. Here whatever survives a collection is frozen, and so
not visited again. Frozen objects are still freed when the last reference to them goes. Only
cycles among them stay, until memory has grown enough to be worth one collection of everything.
"""

import asyncio
import gc
import sys

_EVERY_SECONDS = 0.5
_GROWTH = 1.5


class Collector:
    def __init__(self) -> None:
        self._collect_everything()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_EVERY_SECONDS)
            self.collect()

    def collect(self) -> None:
        gc.collect()
        gc.freeze()
        if sys.getallocatedblocks() > _GROWTH * self._blocks:
            self._collect_everything()

    def _collect_everything(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._blocks = sys.getallocatedblocks()
