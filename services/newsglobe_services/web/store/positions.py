"""An item's position: one integer that sorts by collection, then day, then time of day.

A collection and a period are thus one range of rowids, in the table and in the text index alike.
"""

from datetime import date, datetime

from newsglobe.attention.splits import Ints

EVERYWHERE = (0, 2**63 - 1)
# Days are ordinals, and no date has this one.
UNDATED = 0

_LAST_DAY = date.max.toordinal()
_SLOT_BITS = 27
_DAY_BITS = 22
_SLOTS_A_SECOND = 1024
_SPARE_SLOTS_START = 24 * 3600 * _SLOTS_A_SECOND


def span(collection: int, first: int = UNDATED, last: int = _LAST_DAY) -> tuple[int, int]:
    """Return the first and last position of those days."""
    return _day_start(collection, first), _day_start(collection, last + 1) - 1


def slots(collection: int, moment: datetime | None) -> tuple[range, ...]:
    """Return the positions of that second, and the day's spare ones, for archives that give only a date."""
    if moment is None:
        return (range(_day_start(collection, UNDATED), _day_start(collection, UNDATED + 1)),)
    day, next_day = (_day_start(collection, moment.toordinal() + days) for days in (0, 1))
    second = day + (moment.hour * 3600 + moment.minute * 60 + moment.second) * _SLOTS_A_SECOND
    return range(second, second + _SLOTS_A_SECOND), range(day + _SPARE_SLOTS_START, next_day)


def collection_and_day(position: int) -> tuple[int, int]:
    """Return the number of a position's collection, and the ordinal of its day."""
    return divmod(position >> _SLOT_BITS, 1 << _DAY_BITS)


def days_of(positions: Ints) -> Ints:
    """Return the ordinal of each position's day."""
    return positions >> _SLOT_BITS & (1 << _DAY_BITS) - 1


def _day_start(collection: int, day: int) -> int:
    return ((collection << _DAY_BITS) + day) << _SLOT_BITS
