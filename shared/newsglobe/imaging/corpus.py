"""Word images of items in memory."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.image import image_of, known_values
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNLABELLED
from newsglobe.imaging.selection.comparison import Comparison, read_sides
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.query.fields import FIELDS, EventItems
from newsglobe.query.tree import Area, FieldValue, all_of, leaves_of
from newsglobe.reading.inputs import News, items_of
from newsglobe.results.provenance import Record, make_record, noting_inputs, with_record


class Corpus:
    """Indexes its items once, as one collection, and then answers any number of queries.

    Items that are not yet labelled are labelled when a query first needs a country.
    """

    def __init__(self, items: News = (), lexicon: Lexicon | None = None, window_days: int = 8) -> None:
        self._index, self._lexicon, self._window_days = Index(), lexicon or load_lexicon(), window_days
        self._inputs: list[Record] = []
        self.add(items)

    def __len__(self) -> int:
        return len(self._index)

    def add(self, items: News) -> None:
        """Index more items. Of those with one id, the highest revision counts."""
        with noting_inputs(self._inputs):
            self._index.add(items_of(items))
        self._events: EventItems | None = None

    def image(self, query: str, **options: Any) -> ImageReply:
        """Return the image of a query, as `ask` does. The options are the fields of `ImageRequest`."""
        return self.ask(ImageRequest.build(query, **options))

    def ask(self, request: ImageRequest) -> ImageReply:
        """Return the reply to a request, which has either `words` or an `error`."""
        with suppress(NoImageError):  # The reply says what is wrong with the request.
            self._label_for(request)
        options = request.model_dump(mode="json", exclude={"version", "id", "deadline"})
        options |= {"window_days": self._window_days, "lexicon": self._lexicon}
        record = make_record({"function": "Corpus.image"}, options, self._inputs)
        return with_record(
            image_of(self._index, request, self._lexicon, event_items=self._event_items), record
        )

    def problem(self, query: str, **options: Any) -> Problem:
        """Return the matrix and labels behind an image. Too few matches raise `NoImageError`."""
        request = ImageRequest.build(query, **options)
        self._label_for(request)
        known = known_values([self._index], self._lexicon, self._event_items)
        return Comparison.of(self._index, request, known).problem(self._lexicon)

    def _event_items(self, event_id: str) -> Iterable[str]:
        from newsglobe.events.files import event_items_of

        def held() -> Iterable[Item]:
            return map(self._index.item, np.flatnonzero(self._index.held.values).tolist())

        self._events = self._events or event_items_of(
            held, window_days=self._window_days, lexicon=self._lexicon
        )
        return self._events(event_id)

    def _label_for(self, request: ImageRequest) -> None:
        index = self._index
        leaves = (leaf for _, *queries in read_sides(request) for leaf, _ in leaves_of(all_of(*queries)))
        if request.by == "country" or any(
            isinstance(leaf, Area) or (isinstance(leaf, FieldValue) and FIELDS[leaf.name].is_label)
            for leaf in leaves
        ):
            from newsglobe.newsmap.classify import classify_days

            is_unlabelled = index.column("country") == index.values.get(UNLABELLED, -1)
            if numbers := np.flatnonzero(index.held.values & is_unlabelled).tolist():
                items = map(index.item, numbers)
                labelled = classify_days(items, window_days=self._window_days, lexicon=self._lexicon)
                for number, item in zip(numbers, labelled, strict=True):
                    index.relabel(number, item)
