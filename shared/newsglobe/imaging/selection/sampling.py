"""Samples of rows. A hash of an item's id says whether a sample has it, whenever the item came."""

from dataclasses import dataclass

import numpy as np

from newsglobe.imaging.arrays import Flags, Floats, Ints, compiled
from newsglobe.imaging.index.index import Index
from newsglobe.messages.items import Unit

MOST_TOKENS = 8_000_000
"""No more text than this is read whole."""

_SAMPLE_TOKENS, _LEAST_TOKENS_OF_A_SIDE = 3_000_000, 500_000
# A language with less than this share of the rows cannot tell the two classes apart.
_LEAST_SHARE = 0.03
# Balancing leaves at least this many other rows for each matching one, if the main language has them.
_LEAST_ODDS = 5
_LEAST_OTHER_ROWS = 20
# Other digits of an item's key choose the resamples.
_DRAW_SHIFT, _DRAW_STEPS = 40, 2**23


class GroupedRows:
    """Holds two sides' rows, with their number (`sizes`) and `tokens` by side and by an item's field."""

    def __init__(self, index: Index, unit: Unit, sides: tuple[Flags, Flags], field: str) -> None:
        self._sides, self._keys, rows = sides, index.column("key"), index.rows(unit)
        inside, outside = (side.view(np.uint8) for side in sides)
        self._groups = inside + outside + outside, rows.items.values, index.column(field)
        tallies = np.zeros((4, 3, len(index.values), 2), np.int64)
        _tally(*self._groups, rows.starts.values, tallies)
        self.sizes, self.tokens = tallies.sum(axis=0)[1:].transpose(2, 0, 1)

    def sample(self, rates: Floats) -> tuple[Ints, Ints]:
        """Return each side's rows, about this share of those of each value, or all where it is 1 or more."""
        if (rates[self.sizes > 0] >= 1).all():
            return np.flatnonzero(self._sides[0]), np.flatnonzero(self._sides[1])
        found, limits = np.empty(self.sizes.sum(), np.int64), np.pad(rates, ((1, 0), (0, 0))) * _DRAW_STEPS
        found = found[: _draw(*self._groups, self._keys, limits, found)]
        return found[self._sides[0][found]], found[self._sides[1][found]]


@dataclass(frozen=True)
class Sample:
    """Holds the rows that an image learns from."""

    inside: Ints
    outside: Ints
    is_cut: bool = False
    """Whether there was too much text to read it all."""
    outside_weight: float = 1.0
    """How many times more rows an outside row stands for than an inside one does."""


def sample_sides(index: Index, unit: Unit, sides: tuple[Flags, Flags]) -> Sample:
    """Return a sample of the rows inside and outside, of bounded size and with the same languages in both."""
    rows = GroupedRows(index, unit, sides, "lang")
    rates = _balancing_rates(rows.sizes[0], rows.sizes[1], index.values.strings)
    if rows.tokens.sum() <= MOST_TOKENS:
        return Sample(*rows.sample(rates))
    tokens = np.ceil(rows.tokens * rates).sum(axis=1)
    cuts = np.maximum(_SAMPLE_TOKENS / tokens.sum(), _LEAST_TOKENS_OF_A_SIDE / tokens).clip(max=1)
    return Sample(*rows.sample(rates * cuts[:, None]), is_cut=True, outside_weight=cuts[0] / cuts[1])


def _balancing_rates(inside: Ints, outside: Ints, names: list[str]) -> Floats:
    """Return the share to keep of each side's rows in each language, given their numbers.

    Otherwise an image would describe the language of the matching text in place of its subject. All rows stay
    if they are of one language, or if the matching rows have too few others of their language.
    """
    main = max(np.flatnonzero(inside).tolist(), key=lambda number: (inside[number], names[number]))
    share = min(inside[main] / inside.sum(), outside[main] / outside.sum())
    if share > 1 - _LEAST_SHARE or outside[main] < _LEAST_OTHER_ROWS:
        return np.ones((2, len(inside)))
    odds = outside.clip(0.5) / inside.clip(1e-9)
    least = odds[inside >= _LEAST_SHARE * inside.sum()].min(initial=np.inf)
    target = min(odds[main], max(least, _LEAST_ODDS))
    return np.stack([odds / target, target / odds]).clip(max=1)


@compiled("void(u1[], i4[], i4[], i8[], i8[:, :, :, ::1])")
def _tally(sides: Ints, items: Ints, groups: Ints, starts: Ints, tallies: Ints) -> None:
    """A row's side is 1 or 2, or 0 for neither. Four tallies take turns, so additions need not wait."""
    for row in range(len(sides)):
        side = sides[row]
        if side:
            turn, group = np.uint32(row & 3), np.uint32(groups[np.uint32(items[row])])
            tallies[turn, side, group, 0] += 1
            tallies[turn, side, group, 1] += starts[row + 1] - starts[row]


@compiled("i8(u1[], i4[], i4[], i8[], f8[:, ::1], i8[])")
def _draw(sides: Ints, items: Ints, groups: Ints, keys: Ints, limits: Floats, found: Ints) -> int:
    """List the rows whose item's draw is under the limit of their side and group, and return how many."""
    size = 0
    for row in range(len(sides)):
        item = np.uint32(items[row])
        if sides[row] and keys[item] >> _DRAW_SHIFT < limits[sides[row], np.uint32(groups[item])]:
            found[size] = row
            size += 1
    return size
