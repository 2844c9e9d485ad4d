"""The result of a search, and each match in its context."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from newsglobe.attention.item_rows import ItemRow
from newsglobe.results.tabular import Results

_FIRST_COLUMNS = ("id", "published", "source", "country")
_LAST_COLUMNS = ("title", "excerpt", "url", "lang")


class MatchContext(NamedTuple):
    """A headline or an excerpt, cut at the first words that the query sought."""

    before: str
    match: str
    after: str


def context_of(row: ItemRow) -> MatchContext:
    """Return an item's first match. Where only a field matched, its headline stands in `after`."""
    for text, spans in ((row.title, row.title_matches), (row.excerpt, row.excerpt_matches)):
        if text and spans:
            start, end = spans[0]
            return MatchContext(text[:start], text[start:end], text[end:])
    return MatchContext("", "", row.title or row.excerpt or "")


class Matches(Results[ItemRow]):
    """The newest items that match, of `total` in all. As a table it is a concordance."""

    def __init__(self, rows: Iterable[ItemRow], total: int) -> None:
        super().__init__(rows)
        self.total = total

    def table_rows(self) -> Iterator[dict[str, Any]]:
        """Yield a row for each item, with its first match and the text on either side."""
        for row in self:
            first, last = (
                {name: getattr(row, name) for name in some} for some in (_FIRST_COLUMNS, _LAST_COLUMNS)
            )
            yield first | context_of(row)._asdict() | last
