"""Finds the periods that stand out in a series, and says what they were about."""

from collections.abc import Iterable, Sequence
from statistics import median

from newsglobe.attention.models import AttentionRow, Measure
from newsglobe.events.typical import most_typical_first
from newsglobe.messages.items import Item
from newsglobe.text.quoting import title_or_opening

MAX_PEAKS = 3

_HEADLINE_CHARACTERS = 300
_LEAST_ITEMS = 3
_TIMES_THE_MEDIAN = 1.5
# The share of a period with far fewer items than usual is mostly chance.
_LEAST_OF_USUAL_TOTAL = 0.2


def find_peaks(rows: Sequence[AttentionRow], measure: Measure) -> list[AttentionRow]:
    """Return the highest rows of one series, in order of time.

    A peak is the highest within a twentieth of the series on either side, and well above the median.
    """
    filled = [row for row in rows if row["total"]]
    if not filled:
        return []
    least_total = _LEAST_OF_USUAL_TOTAL * median(row["total"] for row in filled) if measure == "share" else 0

    def height(row: AttentionRow) -> float:
        if row["total"] < least_total:
            return 0
        return row["items"] if measure == "count" else row["share"] or 0

    heights, reach = list(map(height, rows)), max(1, len(rows) // 20)
    least = _TIMES_THE_MEDIAN * median(map(height, filled))
    peaks: list[int] = []
    for place in sorted(range(len(rows)), key=lambda place: -heights[place]):
        if len(peaks) == MAX_PEAKS or heights[place] <= least:
            break
        first = max(0, place - reach)
        near = heights[first : place + reach + 1]
        if rows[place]["items"] >= _LEAST_ITEMS and first + near.index(max(near)) == place:
            peaks.append(place)
    return [rows[place] for place in sorted(peaks)]


def typical_headline(items: Iterable[Item]) -> str:
    """Return the most typical of the items' headlines, or nothing if there is no item."""
    titles = [title_or_opening(item, _HEADLINE_CHARACTERS) for item in items]
    return titles[most_typical_first(titles)[0]] if titles else ""
