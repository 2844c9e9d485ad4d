"""One collection's text, in a form that grows as items arrive and serves every query, unit and scheme."""

from collections.abc import Callable, Iterable
from itertools import compress, islice
from pathlib import Path
from typing import get_args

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
from newsglobe.imaging.index.records import ItemRecords
from newsglobe.imaging.index.scans import sum_by_word
from newsglobe.imaging.index.unit_rows import UnitRows
from newsglobe.imaging.index.vocabulary import StringNumbers, Vocabulary
from newsglobe.messages.items import Item
from newsglobe.query.fields import FIELDS
from newsglobe.text.units import Unit

_ITEMS_AT_ONCE = 2000


class Index:
    """Items are numbered as they come. One that is replaced or removed stays, but is no longer `held`."""

    def __init__(self, scratch: Path | None = None) -> None:
        """With a `scratch` folder, the items' text is kept there rather than in memory."""
        self.vocabulary = Vocabulary()
        self.postings = Postings()
        self.values = StringNumbers()
        """The values that the columns of the query fields point into."""
        self.tokens: GrowingArray[Ints] = GrowingArray(np.int32)
        self.held: GrowingArray[Flags] = GrowingArray(np.bool_)
        self.first_copy: GrowingArray[Ints] = GrowingArray(np.int32)
        self._sentence_kinds: GrowingArray[Ints] = GrowingArray(np.int8)
        self._columns: dict[str, GrowingArray[Ints]] = {
            name: GrowingArray(np.int32 if name in FIELDS else np.int64) for name in (*ITEM_NUMBERS, *FIELDS)
        }
        self._rows = {"item": UnitRows(), "paragraph": UnitRows(), "sentence": UnitRows()}
        self._totals: dict[tuple[Unit, bool], GrowingArray[Ints]] = {
            (unit, paper): GrowingArray(np.int64, [0]) for unit in get_args(Unit) for paper in (False, True)
        }
        self._records = ItemRecords(scratch)
        self._number_of_key: dict[int, int] = {}
        self._first_of_story: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._number_of_key)

    def column(self, name: str) -> Ints:
        """Return one of ITEM_NUMBERS, or of the query fields, for each item."""
        return self._columns[name].values

    def rows(self, unit: Unit) -> UnitRows:
        """Return the rows of a unit. Headlines and paragraphs share theirs."""
        return self._rows["paragraph" if unit == "headline" else unit]

    def totals(self, unit: Unit, paper: bool) -> Ints:
        """Return each word's column sum over all rows of a unit, held or not."""
        return self._totals[unit, paper].values

    def field_values(self, name: str) -> set[str]:
        """Return the values that the held items have in a query field."""
        numbers = np.flatnonzero(np.bincount(self.column(name)[self.held.values])).tolist()
        return {value for number in numbers for value in self.values.strings[number].split("\n") if value}

    def relabel(self, number: int, item: Item) -> None:
        """Give the item of this number the label of `item`."""
        for name, field in FIELDS.items():
            if field.is_label:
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

    def remove(self, item_id: str) -> bool:
        """Stop holding the item with this id, and return whether it was held."""
        number = self._number_of_key.get(key_of(item_id))
        if number is not None:
            self.release(number)
        return number is not None

    def release(self, number: int) -> None:
        """Stop holding the item of this number, and erase its text."""
        del self._number_of_key[int(self.column("key")[number])]
        self.held.values[number] = False
        self._records.erase(number)

    def append(self, arrays: ItemArrays) -> None:
        """Take in items that it does not hold."""
        first, first_token = len(self.held.values), len(self.tokens.values)
        first_sentence, numbers = (
            len(self._sentence_kinds.values),
            list(range(first, first + len(arrays.columns["key"]))),
        )
        is_numbered = arrays.spellings is self.vocabulary.strings
        renumbered = self.vocabulary.learn(() if is_numbered else arrays.spellings)
        self.tokens.extend(arrays.tokens if is_numbered else renumbered[arrays.tokens])
        tokens = self.tokens.values[first_token:]
        self.postings.add(tokens, arrays.sentence_lengths, first_sentence, len(self.vocabulary))
        self._sentence_kinds.extend(arrays.sentence_kinds)

        items = np.repeat(numbers, arrays.columns["sentences"])
        for unit, opens_row in (
            ("item", np.diff(items, prepend=-1) > 0),
            ("paragraph", arrays.sentence_kinds != CONTINUES_PARAGRAPH),
            ("sentence", np.ones(len(items), np.bool_)),
        ):
            self._rows[unit].add(opens_row, arrays.sentence_lengths, items, arrays.sentence_kinds == HEADLINE)
        self._add_totals(first_sentence)

        values = self.values.numbers(arrays.values)
        for name, column in arrays.columns.items():
            self._columns[name].extend(values[column] if name in FIELDS else column)
        self._records.extend(arrays.columns["record_size"], arrays.records)
        self.held.extend(np.ones(len(numbers), np.bool_))
        self._number_of_key.update(zip(arrays.columns["key"].tolist(), numbers, strict=True))
        stories = arrays.columns["story"].tolist()
        self.first_copy.extend(list(map(self._first_of_story.setdefault, stories, numbers)))

    def freeze(self) -> Callable[[], ItemArrays]:
        """Note what is held now, and return a function that builds its arrays while the index grows on.

        The arrays have no trace of the other items, not even their words. An item released meanwhile has a
        blank record in them, so whatever released it must be applied to the index made of them too.
        """
        held, records = self.held.values.copy(), self._records
        columns = {name: column.values.copy() for name, column in self._columns.items()}
        tokens, kinds = self.tokens.values, self._sentence_kinds.values
        starts = self._rows["sentence"].starts.values
        spellings, field_values = self.vocabulary.strings.copy(), self.values.strings.copy()

        def build() -> ItemArrays:
            lengths = np.diff(starts).astype(np.int32)
            sentences = np.repeat(held, columns["sentences"])
            kept = tokens if held.all() else tokens[np.repeat(sentences, lengths)]
            items = {name: values[held] for name, values in columns.items()}
            return ItemArrays(
                _blank_unused(spellings, kept),
                kept,
                lengths[sentences],
                kinds[sentences],
                _blank_unused(field_values, *(items[name] for name in FIELDS)),
                items,
                records.chunks(held),
            )

        return build

    def _add_totals(self, first_sentence: int) -> None:
        tokens, values = self.tokens.values, np.array([0, 1])
        for (unit, paper), totals in self._totals.items():
            rows, words = self.rows(unit), self.vocabulary.words(paper)
            first = rows.row_of_sentence.values[first_sentence]
            totals.pad(len(words))
            groups, starts = rows.of_unit(unit, first).astype(np.int32), rows.starts.values[first:]
            sum_by_word(tokens, words, starts, groups, values, not paper, totals.values)

    def _clear_way(self, item: Item, record: bytes) -> bool:
        """Deals with the held version of an item, and says whether its text must be indexed."""
        number = self._number_of_key.get(key_of(item.id))
        if number is None:
            return True
        if item.revision < self.column("revision")[number]:
            return False
        if record != self._records[number]:
            self.release(number)
            return True
        self.column("revision")[number] = item.revision
        self.column("group")[number] = self.values[joined_values("group", item)]
        self.relabel(number, item)
        return False


def _blank_unused(strings: list[str], *uses: Ints) -> list[str]:
    used = np.zeros(len(strings), np.bool_)
    for numbers in uses:
        used[numbers] = True
    return [string if keep else "" for string, keep in zip(strings, used.tolist(), strict=True)]
