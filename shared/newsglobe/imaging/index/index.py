"""One collection's text, in a form that grows as items arrive and serves every query, unit and scheme."""

from collections.abc import Callable, Iterable
from itertools import compress, islice
from pathlib import Path
from typing import get_args

import numpy as np

from newsglobe.imaging.arrays import Flags, Growing, Ints
from newsglobe.imaging.index.batch import (
    CONTINUES_PARAGRAPH,
    HEADLINE,
    ITEM_NAMES,
    ITEM_NUMBERS,
    Batch,
    country_name,
    item_of,
    key_of,
    record_of,
)
from newsglobe.imaging.index.postings import Postings
from newsglobe.imaging.index.records import Records
from newsglobe.imaging.index.scans import sum_by_word
from newsglobe.imaging.index.tiling import Tiling
from newsglobe.imaging.index.vocabulary import Numbering, Vocabulary
from newsglobe.messages.items import Item
from newsglobe.text.units import Unit

_ITEMS_AT_ONCE = 2000


class Index:
    """Items are numbered as they come. One that is replaced or removed stays, but is no longer `held`."""

    def __init__(self, scratch: Path | None = None) -> None:
        """With a `scratch` folder, the items' text is kept there rather than in memory."""
        self.vocabulary = Vocabulary()
        self.postings = Postings()
        self.names = Numbering()
        self.tokens: Growing[Ints] = Growing(np.int32)
        self.held: Growing[Flags] = Growing(np.bool_)
        self.first_copy: Growing[Ints] = Growing(np.int32)
        self._sentence_kinds: Growing[Ints] = Growing(np.int8)
        self._columns: dict[str, Growing[Ints]] = {
            name: Growing(np.int64) for name in ITEM_NUMBERS + ITEM_NAMES
        }
        self._tilings = {"item": Tiling(), "paragraph": Tiling(), "sentence": Tiling()}
        self._totals: dict[tuple[Unit, bool], Growing[Ints]] = {
            (unit, paper): Growing(np.int64, [0]) for unit in get_args(Unit) for paper in (False, True)
        }
        self._records = Records(scratch)
        self._number_of_key: dict[int, int] = {}
        self._first_of_story: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._number_of_key)

    def column(self, name: str) -> Ints:
        """One of ITEM_NUMBERS or ITEM_NAMES, for each item."""
        return self._columns[name].values

    def tiling(self, unit: Unit) -> Tiling:
        return self._tilings["paragraph" if unit == "headline" else unit]

    def totals(self, unit: Unit, paper: bool) -> Ints:
        """Each word's column sum over all rows of a unit, held or not."""
        return self._totals[unit, paper].values

    def item(self, number: int) -> Item:
        return item_of(self._records[number])

    def add(self, items: Iterable[Item]) -> None:
        """Takes in new items and new revisions. Of two with the same revision, the later stands."""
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
                    Batch.of(list(compress(latest.values(), is_new)), list(compress(records, is_new)))
                )

    def remove(self, item_id: str) -> bool:
        """Whether the item was held."""
        number = self._number_of_key.get(key_of(item_id))
        if number is not None:
            self.release(number)
        return number is not None

    def release(self, number: int) -> None:
        del self._number_of_key[int(self.column("key")[number])]
        self.held.values[number] = False
        self._records.erase(number)

    def append(self, batch: Batch) -> None:
        """Takes in items that it does not hold."""
        first, first_token = len(self.held.values), len(self.tokens.values)
        first_sentence, numbers = (
            len(self._sentence_kinds.values),
            list(range(first, first + len(batch.items["key"]))),
        )
        self.tokens.extend(self.vocabulary.learn(batch.spellings)[batch.tokens])
        tokens = self.tokens.values[first_token:]
        self.postings.add(tokens, batch.sentence_lengths, first_sentence, len(self.vocabulary))
        self._sentence_kinds.extend(batch.sentence_kinds)

        items = np.repeat(numbers, batch.items["sentences"])
        for unit, opens_row in (
            ("item", np.diff(items, prepend=-1) > 0),
            ("paragraph", batch.sentence_kinds != CONTINUES_PARAGRAPH),
            ("sentence", np.ones(len(items), np.bool_)),
        ):
            tiling = self._tilings[unit]
            tiling.add(opens_row, batch.sentence_lengths, items, batch.sentence_kinds == HEADLINE)
        self._add_totals(first_sentence)

        names = self.names.numbers(batch.names)
        for name, values in batch.items.items():
            self._columns[name].extend(names[values] if name in ITEM_NAMES else values)
        self._records.extend(batch.items["record_size"], batch.records)
        self.held.extend(np.ones(len(numbers), np.bool_))
        self._number_of_key.update(zip(batch.items["key"].tolist(), numbers, strict=True))
        stories = batch.items["story"].tolist()
        self.first_copy.extend(list(map(self._first_of_story.setdefault, stories, numbers)))

    def freeze(self) -> Callable[[], Batch]:
        """Quickly notes what is held now. The result builds its batch, also while the index goes on growing.

        The batch has no trace of the other items, not even their words. An item released meanwhile has a
        blank record in it, so whatever released it must be applied to the batch's index too.
        """
        held, records = self.held.values.copy(), self._records
        columns = {name: column.values.copy() for name, column in self._columns.items()}
        tokens, kinds = self.tokens.values, self._sentence_kinds.values
        starts = self._tilings["sentence"].starts.values
        spellings, names = self.vocabulary.strings.copy(), self.names.strings.copy()

        def build() -> Batch:
            lengths = np.diff(starts).astype(np.int32)
            sentences = np.repeat(held, columns["sentences"])
            kept = tokens if held.all() else tokens[np.repeat(sentences, lengths)]
            items = {name: values[held] for name, values in columns.items()}
            return Batch(
                _blank_unused(spellings, kept),
                kept,
                lengths[sentences],
                kinds[sentences],
                _blank_unused(names, *(items[name] for name in ITEM_NAMES)),
                items,
                records.chunks(held),
            )

        return build

    def _add_totals(self, first_sentence: int) -> None:
        tokens, values = self.tokens.values, np.array([0, 1])
        for (unit, paper), totals in self._totals.items():
            tiling, words = self.tiling(unit), self.vocabulary.words(paper)
            first = tiling.row_of_sentence.values[first_sentence]
            totals.pad(len(words))
            groups, starts = tiling.of_unit(unit, first).astype(np.int32), tiling.starts.values[first:]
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
        self.column("country")[number] = self.names[country_name(item)]
        return False


def _blank_unused(strings: list[str], *uses: Ints) -> list[str]:
    used = np.zeros(len(strings), np.bool_)
    for numbers in uses:
        used[numbers] = True
    return [string if keep else "" for string, keep in zip(strings, used.tolist(), strict=True)]
