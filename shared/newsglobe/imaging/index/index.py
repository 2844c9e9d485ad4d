"""One collection's text, in a form that grows as items arrive and serves every query, unit and scheme."""

from collections.abc import Iterable
from itertools import compress, islice

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints
from newsglobe.imaging.index.item_arrays import (
    CONTINUES_PARAGRAPH,
    HEADLINE,
    ITEM_NUMBERS,
    ItemArrays,
    item_of,
    joined_values,
    key_of,
    record_of,
)
from newsglobe.imaging.index.postings import Postings
from newsglobe.imaging.index.scans import sum_by_word
from newsglobe.imaging.index.unit_rows import UnitRows
from newsglobe.imaging.index.vocabulary import Vocabulary
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.key_table import KeyTable
from newsglobe.imaging.storage.records import ByteRecords, zero_ranges
from newsglobe.imaging.storage.strings import StringNumbers
from newsglobe.messages.items import Item, Unit
from newsglobe.newsmap.learning.arrays import span_positions
from newsglobe.query.fields import FIELDS

LABEL_FIELDS = [name for name, field in FIELDS.items() if field.is_label]
BLOCK = 1024

_ITEMS_AT_ONCE = 2000


class Index:
    """Items are numbered as they come. One that is replaced or removed stays, but is no longer `held`."""

    def __init__(self, store: ArrayStore | None = None) -> None:
        """The index is the one that the `store` has, if any. Without a store, it lies in memory."""
        self.store = store = store or ArrayStore()
        self.vocabulary = Vocabulary(store)
        self.postings = Postings(store)
        self.values = StringNumbers(store, "values")
        """The values that the columns of the query fields point into."""
        self.tokens: GrowingArray[Ints] = store.growing("tokens", np.int32)
        self.held: GrowingArray[Flags] = store.changing("held", np.bool_)
        self.copies: GrowingArray[Ints] = store.growing("copies", np.int32)
        """Pairs of an item whose story had come before, and the first item that came with it."""
        self._sentence_kinds: GrowingArray[Ints] = store.growing("sentence_kinds", np.int8)
        self._columns: dict[str, GrowingArray[Ints]] = {}
        for name in (*ITEM_NUMBERS, *FIELDS):
            array = store.changing if name in ("revision", *LABEL_FIELDS) else store.growing
            self._columns[name] = array(f"column_{name}", np.int32 if name in FIELDS else np.int64)
        self._rows = {unit: UnitRows(store, unit) for unit in ("item", "paragraph", "sentence")}
        self._records = ByteRecords(store, "records")
        self._keys = KeyTable(self._columns["key"])
        self._stories = KeyTable(self._columns["story"], keeps_first=True)
        self._size = int(np.count_nonzero(self.held.values))
        self._totals: dict[tuple[Unit, bool], tuple[GrowingArray[Ints], int]] = {}
        """The totals that have been asked for, each with the number of rows that it has summed."""
        self._latest: Ints = np.empty(0, np.int64)

    def __len__(self) -> int:
        return self._size

    def column(self, name: str) -> Ints:
        """Return one of ITEM_NUMBERS, or of the query fields, for each item."""
        return self._columns[name].values

    def rows(self, unit: Unit) -> UnitRows:
        """Return the rows of a unit. Headlines and paragraphs share theirs."""
        return self._rows["paragraph" if unit == "headline" else unit]

    def totals(self, unit: Unit, paper: bool) -> Ints:
        """Return each word's column sum over all rows of a unit, held or not."""
        rows, words = self.rows(unit), self.vocabulary.words(paper)
        totals, first = self._totals.get((unit, paper)) or (GrowingArray(np.int64), 0)
        totals.pad(len(words))
        if first < len(rows):
            new = first + np.flatnonzero(rows.of_unit(unit, first))
            text = self.tokens.values, words, rows.starts.values, new
            sum_by_word(*text, np.ones_like(new), not paper, totals.values)
        self._totals[unit, paper] = totals, len(rows)
        return totals.values

    def latest_times(self) -> Ints:
        """Return the latest time of each BLOCK items, held or not."""
        first = max(len(self._latest) - 1, 0)
        times = self.column("time")[first * BLOCK :]
        self._latest = np.append(
            self._latest[:first], np.maximum.reduceat(times, range(0, len(times), BLOCK))
        )
        return self._latest

    def field_values(self, name: str) -> set[str]:
        """Return the values that the held items have in a query field."""
        numbers = np.flatnonzero(np.bincount(self.column(name)[self.held.values])).tolist()
        return {value for number in numbers for value in self.values.strings[number].split("\n") if value}

    def relabel(self, number: int, item: Item) -> None:
        """Give the item of this number the label of `item`."""
        for name in LABEL_FIELDS:
            self.column(name)[number] = self.values[joined_values(name, item)]

    def item(self, number: int) -> Item:
        """Return the text of a held item, without its label."""
        return item_of(self._records[number])

    def add(self, items: Iterable[Item]) -> None:
        """Take in new items and new revisions. Of two with the same revision, the later stands."""
        stream = iter(items)
        while some := list(islice(stream, _ITEMS_AT_ONCE)):
            latest: dict[str, Item] = {}
            for item in some:
                if item.revision >= latest.get(item.id, item).revision:
                    latest[item.id] = item
            records = [record_of(item) for item in latest.values()]
            is_new = list(map(self._clear_way, latest.values(), records))
            if any(is_new):
                self.append(
                    ItemArrays.of(
                        list(compress(latest.values(), is_new)),
                        list(compress(records, is_new)),
                        self.vocabulary,
                    )
                )

    def number_of(self, item_id: str) -> int | None:
        """Return the number of the held item with this id, if there is one."""
        number = self._keys.find(key_of(item_id))
        return number if number >= 0 and self.held.values[number] else None

    def remove(self, item_id: str) -> None:
        """Stop holding the item with this id, if it does."""
        if (number := self.number_of(item_id)) is not None:
            self.release(np.array([number]))

    def release(self, numbers: Ints) -> None:
        """Stop holding the items of these numbers. Their text stays until `erase_released`."""
        self.held.values[numbers] = False
        self._size -= len(numbers)

    def erase_released(self) -> None:
        """Overwrite the text and tokens of the items that are not held, and the words that only they had.

        The store's saved state is deleted first, so it must be saved again.
        """
        self.store.erasing()
        held, sentences = self.held.values, self._rows["sentence"]
        is_kept = held.take(sentences.items.values)
        self._records.erase(np.flatnonzero(~held))
        gone = np.flatnonzero(~is_kept)
        zero_ranges(self.tokens.values, sentences.starts.values[gone], sentences.starts.values[gone + 1])
        self.postings.keep_only(is_kept)
        self.vocabulary.keep_only(np.flatnonzero(self.postings.lengths.values))
        is_used = np.zeros(len(self.values), np.bool_)
        for name in FIELDS:
            is_used[self.column(name)[held]] = True
        self.values.erase(np.flatnonzero(~is_used))
        self._totals.clear()

    def append(self, arrays: ItemArrays) -> None:
        """Take in items that it does not hold."""
        first, size = len(self.held.values), len(arrays.records)
        self.vocabulary.learn()
        self.tokens.extend(arrays.tokens)
        self.postings.add(
            arrays.tokens, arrays.sentence_lengths, len(self._sentence_kinds.values), len(self.vocabulary)
        )
        self._sentence_kinds.extend(arrays.sentence_kinds)

        items = np.repeat(np.arange(first, first + size), arrays.columns["sentences"])
        for unit, opens_row in (
            ("item", np.diff(items, prepend=-1) > 0),
            ("paragraph", arrays.sentence_kinds != CONTINUES_PARAGRAPH),
            ("sentence", np.ones(len(items), np.bool_)),
        ):
            self._rows[unit].add(opens_row, arrays.sentence_lengths, items, arrays.sentence_kinds == HEADLINE)

        values = self.values.numbers(arrays.values)
        for name, column in arrays.columns.items():
            self._columns[name].extend(values[column] if name in FIELDS else column)
        self._records.extend(arrays.records)
        self.held.extend(np.ones(size, np.bool_))
        self._size += size
        pairs = enumerate(map(self._stories.find, arrays.columns["story"].tolist()), first)
        self.copies.extend([number for pair in pairs if pair[0] != pair[1] for number in pair])

    def copy_to(self, other: "Index") -> None:
        """Append the held items to an index that has none of them, a few at a time."""
        renumbered = np.full(len(self.vocabulary), -1, np.int32)
        held = np.flatnonzero(self.held.values)
        for first in range(0, len(held), _ITEMS_AT_ONCE):
            arrays = self.arrays(held[first : first + _ITEMS_AT_ONCE])
            new = np.unique(arrays.tokens[renumbered.take(arrays.tokens) < 0])
            renumbered[new] = other.vocabulary.learn(self.vocabulary.strings.take(new))
            arrays.tokens = renumbered.take(arrays.tokens)
            other.append(arrays)

    def arrays(self, numbers: Ints) -> ItemArrays:
        """Return the arrays of some items, whose tokens are this vocabulary's numbers."""
        rows, columns = self._rows["sentence"], {name: self.column(name)[numbers] for name in self._columns}
        sentences = self._rows["item"].sentences_of(numbers)
        starts = rows.starts.values[sentences]
        lengths = rows.starts.values[sentences + 1] - starts
        values, places = np.unique(np.concatenate([columns[name] for name in FIELDS]), return_inverse=True)
        return ItemArrays(
            self.tokens.values[span_positions(starts, lengths)],
            lengths,
            self._sentence_kinds.values[sentences],
            [self.values.strings[value] for value in values.tolist()],
            columns | dict(zip(FIELDS, places.reshape(len(FIELDS), -1), strict=True)),
            self._records.take(numbers),
        )

    def _clear_way(self, item: Item, record: bytes) -> bool:
        """Deals with the held version of an item, and says whether its text must be indexed."""
        number = self.number_of(item.id)
        if number is None:
            return True
        if item.revision < self.column("revision")[number]:
            return False
        if record != self._records[number]:
            self.release(np.array([number]))
            return True
        self.column("revision")[number] = item.revision
        self.relabel(number, item)
        return False
