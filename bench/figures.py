"""A measured figure, beside its target if it has one."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str = ""
    most: float | None = None

    @property
    def missed(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:.2f}"
        line = f"  {self.what:<58}{value:>9} {self.unit:<6}"
        if self.most is None:
            return line.rstrip()
        return f"{line}{'MISSED' if self.missed else 'met'} ({self.most:g})"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
