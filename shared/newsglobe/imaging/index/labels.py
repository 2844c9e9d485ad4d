"""Labels the items of an index, and keeps the labels of files in the user's cache."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

import numpy as np
import orjson

from newsglobe.cache import FileCache
from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.cached import open_entry
from newsglobe.imaging.index.index import LABEL_FIELDS, Index
from newsglobe.imaging.index.item_arrays import joined_values
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.records import ByteRecords
from newsglobe.imaging.storage.strings import StringNumbers
from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.lexicon import Lexicon

_LABEL = set(Labelled.model_fields) - set(Item.model_fields) | {"lang", "story"}
_ITEMS_AT_ONCE = 2000


def encode_label(item: Labelled) -> bytes:
    """Return what labelling added to an item, as JSON."""
    return item.model_dump_json(include=_LABEL).encode()


def with_label(item: Item, label: bytes) -> Labelled:
    """Return the item with a label that `encode_label` gave."""
    return Labelled.model_validate(vars(item) | orjson.loads(label))


def label_items(
    index: Index, numbers: Ints, lexicon: Lexicon, window_days: int, index_entry: Path | None
) -> ByteRecords:
    """Fill the label columns of these items, and return their encoded labels in the same order.

    With an `index_entry`, they are all the items of that entry of the cache.
    """
    if index_entry:
        cache = FileCache()
        entry = cache.entry("labels", index_entry.name, window_days, lexicon.contents())
        if not (store := open_entry(entry)):
            with cache.draft() as draft:
                store = _classify(ArrayStore(draft), index, numbers, lexicon, window_days)
                with suppress(OSError):
                    store.save()
                    cache.keep(draft, entry)
    else:
        store = _classify(ArrayStore(), index, numbers, lexicon, window_days)
    values = index.values.numbers(StringNumbers(store, "values").strings)
    for name in LABEL_FIELDS:
        index.column(name)[numbers] = values[store.growing(name, np.int32).values]
    return ByteRecords(store, "labels")


def _classify(
    store: ArrayStore, index: Index, numbers: Ints, lexicon: Lexicon, window_days: int
) -> ArrayStore:
    from newsglobe.newsmap.classify import classify_days

    labelled = classify_days(map(index.item, numbers.tolist()), window_days=window_days, lexicon=lexicon)
    labels, values = ByteRecords(store, "labels"), StringNumbers(store, "values")
    while some := list(islice(labelled, _ITEMS_AT_ONCE)):
        labels.extend(list(map(encode_label, some)))
        for name in LABEL_FIELDS:
            store.growing(name, np.int32).extend([values[joined_values(name, item)] for item in some])
    return store
