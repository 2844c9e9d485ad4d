"""Word images of items in memory."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from newsglobe.imaging.image import image_of
from newsglobe.imaging.index.batch import UNLABELLED, country_name
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.refusal import Refusal
from newsglobe.imaging.selection.sides import Sides, needs_countries
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon


class Corpus:
    """Indexes its items once, as one collection, and then answers any number of queries.

    Items that are not yet labelled are labelled when a query first needs a country.
    """

    def __init__(
        self, items: Iterable[Item] = (), lexicon: Lexicon | None = None, window_days: int = 8
    ) -> None:
        self._index, self._lexicon, self._window_days = Index(), lexicon, window_days
        self.add(items)

    def __len__(self) -> int:
        return len(self._index)

    def add(self, items: Iterable[Item]) -> None:
        """Of items with one id, the highest revision counts."""
        self._index.add(items)

    def image(self, query: str, **options: Any) -> ImageReply:
        """The options are the fields of ImageRequest. The reply has either `words` or an `error`."""
        return self.ask(ImageRequest.build(query, **options))

    def ask(self, request: ImageRequest) -> ImageReply:
        try:
            self._label_for(request)
        except Refusal as refusal:
            return ImageReply(id=request.id, query=request.query, error=refusal.error)
        return image_of(self._index, request, self._lexicon)

    def problem(self, query: str, **options: Any) -> Problem:
        """The matrix and labels behind an image. Too few matches raise NewsglobeError."""
        request = ImageRequest.build(query, **options)
        self._label_for(request)
        sides = Sides(self._index, request, self._lexicon)
        inside, outside = sides.rows()
        sides.require_enough(inside, outside)
        return sides.problem(inside, outside)

    def _label_for(self, request: ImageRequest) -> None:
        index = self._index
        countries = index.column("country")
        numbers = np.flatnonzero(index.held.values & (countries == index.names.get(UNLABELLED, -1)))
        if len(numbers) and needs_countries(request):
            from newsglobe.newsmap.classify import classify_days

            items = map(index.item, numbers.tolist())
            labelled = classify_days(items, window_days=self._window_days, lexicon=self._lexicon)
            countries[numbers] = [index.names[country_name(item)] for item in labelled]
