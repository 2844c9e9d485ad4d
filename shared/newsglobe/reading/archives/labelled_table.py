"""A user's table, written again with labels beside its own columns."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from newsglobe.messages.items import Item, Labelled
from newsglobe.places.columns import PLACE_COLUMNS, place_cells
from newsglobe.reading.archives.archive import ArchiveRow, BadRow
from newsglobe.reading.archives.rows import cell_text, distinct_names
from newsglobe.reading.archives.spreadsheet import CsvStyle, write_csv
from newsglobe.text.units import full_text


class LabelledTable:
    """Keeps the rows in `spool`, an empty temporary file, while their items are labelled.

    With `in_parts`, a row is written once for each of its paragraphs or sentences.
    """

    def __init__(self, spool: BinaryIO, *, in_parts: bool) -> None:
        self._spool, self._in_parts = spool, in_parts
        self._columns: dict[str, None] = {}
        self._style = CsvStyle()
        self._count = 0
        self._has_bad_rows = False

    def items(self, records: Iterable[ArchiveRow]) -> Iterator[Item]:
        """Yield the rows' items, and keep every row for `write`."""
        for cells, result, style in records:
            if not self._count:
                self._style = style
            self._count += 1
            self._columns |= dict.fromkeys(cells)
            if isinstance(result, BadRow):
                self._has_bad_rows = True
                pickle.dump((cells, None, result.reason), self._spool)
            else:
                pickle.dump((cells, result.id, None), self._spool)
                yield result

    def write(self, path: Path, labels: Iterable[Labelled], separator: str | None = None) -> None:
        """Write the table with the labels of `items`, which come in order and only once all are taken."""
        labels = iter(labels)
        first = next(labels, None)
        style = self._style._replace(separator=separator or self._style.separator)
        write_csv(path, self._rows(first, labels), style)

    def _rows(self, label: Labelled | None, later: Iterator[Labelled]) -> Iterator[list[object]]:
        added = ["country", "confidence", "countries", "evidence"]
        added += ["part", "part_text"] * self._in_parts + ["problem"] * self._has_bad_rows
        added += PLACE_COLUMNS
        taken = {name.casefold() for name in self._columns}
        yield [*distinct_names([*self._columns, *(f"newsglobe_{n}" if n in taken else n for n in added)])]
        self._spool.seek(0)
        for _ in range(self._count):
            cells, item_id, problem = pickle.load(self._spool)
            outcomes = []
            while label and item_id == self._whole_id(label):
                outcomes.append(self._outcome(label))
                label = next(later, None)
            own = [cell_text(cells.get(name)) for name in self._columns]
            for outcome in outcomes or [{"problem": problem}]:
                yield [*own, *map(outcome.get, added)]

    def _whole_id(self, label: Labelled) -> str:
        return label.id.rpartition("#")[0] if self._in_parts else label.id

    def _outcome(self, label: Labelled) -> dict[str, object]:
        outcome: dict[str, object] = {
            "country": label.country,
            "confidence": round(label.confidence, 3),
            "countries": ", ".join(label.countries),
            "evidence": ", ".join(label.evidence),
            **place_cells(label.place, label.places),
        }
        if self._in_parts:
            outcome |= {"part": label.id.rpartition("#")[2], "part_text": full_text(label)}
        return outcome
