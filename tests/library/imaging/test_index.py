"""What the index derives from its arrays keeps up as they grow."""

import numpy as np

from newsglobe import Corpus
from newsglobe.imaging.arrays import GrowingArray, is_among
from newsglobe.imaging.index.unit_rows import UnitRows
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.place_lists import PlaceLists
from tests.library.imaging.invented import content, news


def test_each_sentence_is_held_by_its_row():
    chance, rows, expected = np.random.default_rng(1), UnitRows(ArrayStore(), "item"), []
    for longest in (1, 3, 100, 2, 40):
        sizes = chance.integers(1, longest + 1, 32)
        owners = np.repeat(len(rows) + np.arange(len(sizes)), sizes)
        rows.add(np.diff(owners, prepend=-1) > 0, np.ones_like(owners), owners, owners < 0)
        expected += owners.tolist()
        assert rows.holding(np.arange(len(expected))).tolist() == expected


def test_the_places_of_numbers_are_those_that_a_scan_finds():
    chance, numbers = np.random.default_rng(2), GrowingArray(np.int32)
    lists = PlaceLists(numbers)
    for greatest in (5, 9000, 50):
        numbers.extend(chance.integers(greatest, size=2000))
        for sought in ([], [0], [3, 4099, 40, 10**6]):
            expected = np.isin(numbers.values, sought)
            assert sorted(lists.find(sought)) == np.flatnonzero(expected).tolist()
            assert (is_among(numbers.values, sought) == expected).all()


def test_skipping_blocks_of_old_items_changes_no_example(monkeypatch):
    items = news(600)
    expected = content(Corpus(items).image("iraq", unit="sentence"))
    for name, value in {"index.index.BLOCK": 16, "examples.BLOCK": 16, "examples._MANY_SENTENCES": 0}.items():
        monkeypatch.setattr(f"newsglobe.imaging.{name}", value)
    items.sort(key=lambda item: item.published)
    corpus = Corpus(items[50:300])
    assert corpus.image("iraq").words
    corpus.add(items[300:] + items[:50])
    assert content(corpus.image("iraq", unit="sentence")) == expected
