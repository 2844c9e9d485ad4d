"""Some news, indexed for any number of queries without servers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.image import image_of, known_values
from newsglobe.imaging.index.cached import index_of_files
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNLABELLED
from newsglobe.imaging.index.labels import encode_label, label_items, with_label
from newsglobe.imaging.selection.comparison import Comparison, read_sides
from newsglobe.imaging.solver.problem import Problem
from newsglobe.imaging.storage.records import ByteRecords
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.provenance import Record, make_record, noting_inputs, with_record
from newsglobe.query.fields import FIELDS, EventItems, KnownValues
from newsglobe.query.tree import Area, FieldValue, Query, all_of, leaves_of
from newsglobe.reading.cached import NewsFiles
from newsglobe.reading.inputs import News, items_of, names_files, peek_items


class Corpus:
    """Indexes its items once, as one collection, and then answers any number of queries.

    Items that are not yet labelled are labelled when a query first needs a country. The index and the labels
    of files are kept in the user's cache.
    """

    def __init__(self, items: News = (), lexicon: Lexicon | None = None, window_days: int = 8) -> None:
        self.index, self.lexicon, self.window_days = Index(), lexicon or load_lexicon(), window_days
        self.inputs: list[Record] = []
        self._entry: Path | None = None
        """The entry of the cache that has exactly these items."""
        self._events: EventItems | None = None
        self._given_labels: dict[tuple[str, int], bytes] = {}
        self._made_labels: list[tuple[Ints, ByteRecords]] = []
        news, are_items = peek_items(items)
        if not are_items and names_files(news):
            self._read(NewsFiles.named(news))
        else:
            self.add(news)

    @classmethod
    def of_files(cls, files: NewsFiles, lexicon: Lexicon, window_days: int) -> Self:
        """Return the corpus of files that are read with particular options."""
        corpus = cls((), lexicon, window_days)
        corpus._read(files)
        return corpus

    def __len__(self) -> int:
        return len(self.index)

    @property
    def known(self) -> KnownValues:
        """These are the values that a query may name, events included."""
        return known_values([self.index], self.lexicon, self._event_items)

    def add(self, items: News) -> None:
        """Index more items. Of those with one id, the highest revision counts."""

        def keeping_labels() -> Iterator[Item]:
            for item in items_of(items):
                if isinstance(item, Labelled):
                    self._given_labels[item.id, item.revision] = encode_label(item)
                yield item

        self._entry = self._events = None
        with noting_inputs(self.inputs):
            self.index.add(keeping_labels())

    def image(self, query: str, **options: Any) -> ImageReply:
        """Return the image of a query, as `ask` does. The options are the fields of `ImageRequest`."""
        return self.ask(ImageRequest.build(query, **options))

    def ask(self, request: ImageRequest) -> ImageReply:
        """Return the reply to a request, which has either `words` or an `error`."""
        with suppress(NoImageError):  # The reply says what is wrong with the request.
            self._label_for_image(request)
        options = request.model_dump(mode="json", exclude={"version", "id", "deadline"})
        options |= {"window_days": self.window_days, "lexicon": self.lexicon}
        record = make_record({"function": "Corpus.image"}, options, self.inputs)
        return with_record(image_of(self.index, request, self.lexicon, event_items=self._event_items), record)

    def problem(self, query: str, **options: Any) -> Problem:
        """Return the matrix and labels behind an image. Too few matches raise `NoImageError`."""
        request = ImageRequest.build(query, **options)
        self._label_for_image(request)
        return Comparison.of(self.index, request, self.known).problem(self.lexicon)

    def label(self) -> None:
        """Label the items that have no label yet, which fills the index's columns of labels."""
        is_unlabelled = self.index.column("country") == self.index.values.get(UNLABELLED, -1)
        if len(numbers := np.flatnonzero(self.index.held.values & is_unlabelled)):
            labels = label_items(self.index, numbers, self.lexicon, self.window_days, self._entry)
            self._made_labels.append((numbers, labels))

    def label_for(self, query: Query) -> None:
        """Label the items if the query names a country or a place."""
        if any(
            isinstance(leaf, Area) or (isinstance(leaf, FieldValue) and FIELDS[leaf.name].is_label)
            for leaf, _ in leaves_of(query)
        ):
            self.label()

    def labelled(self, number: int) -> Labelled:
        """Return the held item of this number in the index, with its label."""
        if self.index.values.strings[self.index.column("country")[number]] == UNLABELLED:
            self.label()
        item = self.index.item(number)
        item.revision = int(self.index.column("revision")[number])
        if label := self._given_labels.get((item.id, item.revision)):
            return with_label(item, label)
        for numbers, labels in reversed(self._made_labels):
            place = int(numbers.searchsorted(number))
            if number in numbers[place : place + 1]:
                return with_label(item, labels[place])
        raise KeyError(number)

    def _read(self, files: NewsFiles) -> None:
        with noting_inputs(self.inputs):
            self.index, self._entry = index_of_files(files)

    def _event_items(self, event_id: str) -> Iterable[str]:
        from newsglobe.events.files import event_items_of

        def held() -> Iterable[Item]:
            return map(self.index.item, np.flatnonzero(self.index.held.values).tolist())

        self._events = self._events or event_items_of(
            held, window_days=self.window_days, lexicon=self.lexicon
        )
        return self._events(event_id)

    def _label_for_image(self, request: ImageRequest) -> None:
        for _, *queries in read_sides(request):
            self.label_for(all_of(*queries))
        if request.by == "country":
            self.label()
