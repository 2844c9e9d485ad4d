"""Items as arrays: the form in which an index takes them in, and gives them out for a snapshot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
import orjson

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.spelling import BREAK, spellings_of
from newsglobe.messages.base import LIVE
from newsglobe.messages.items import Item, Labelled
from newsglobe.text.story import story_of
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

HEADLINE, OPENS_PARAGRAPH, CONTINUES_PARAGRAPH = range(3)
UNDATED = -(2**62)
UNLABELLED = "?"
ITEM_NUMBERS = ("key", "story", "revision", "time", "sentences", "record_size")
ITEM_NAMES = ("source", "country", "lang")

_RECORD_FIELDS = ("id", "source", "published", "title", "summary", "body", "url", "lang", "story")


@dataclass
class Batch:
    """`tokens` point into `spellings`, and the ITEM_NAMES columns of `items` into `names`."""

    spellings: list[str]
    tokens: Ints
    sentence_lengths: Ints
    sentence_kinds: Ints
    names: list[str]
    items: dict[str, Ints]
    records: Iterable[bytes]
    """End to end, in chunks of any size."""

    @classmethod
    def of(cls, items: Sequence[Item], records: list[bytes]) -> "Batch":
        spellings: list[str] = []
        names: list[str] = []
        lengths, kinds, numbers = [], [], []
        for item, record in zip(items, records, strict=True):
            sentences = list(_kinds_and_sentences(item))
            for kind, sentence in sentences:
                words = spellings_of(sentence)
                words.append(BREAK)
                spellings += words
                lengths.append(len(words))
                kinds.append(kind)
            key, story = key_of(item.id), key_of(story_of(item))
            numbers.append((key, story, item.revision, _time(item), len(sentences), len(record)))
            names += (source_name(item.source), country_name(item), language_name(item.lang))
        table = np.hstack([np.array(numbers, np.int64), np.arange(len(names)).reshape(len(items), -1)])
        return cls(
            spellings,
            np.arange(len(spellings), dtype=np.int32),
            np.array(lengths, np.int32),
            np.array(kinds, np.int8),
            names,
            dict(zip(ITEM_NUMBERS + ITEM_NAMES, table.T, strict=True)),
            [b"".join(records)],
        )


def _kinds_and_sentences(item: Item) -> Iterator[tuple[int, str]]:
    if headline := headline_of(item):
        yield HEADLINE, headline
    for paragraph in paragraphs_of(item):
        kind = OPENS_PARAGRAPH
        for sentence in sentences_of(paragraph):
            yield kind, sentence
            kind = CONTINUES_PARAGRAPH


def key_of(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) >> 1


def record_of(item: Item) -> bytes:
    """What the index keeps of an item, for examples, as a line of JSON."""
    return orjson.dumps([getattr(item, field) for field in _RECORD_FIELDS], option=orjson.OPT_APPEND_NEWLINE)


def item_of(record: bytes) -> Item:
    return Item.model_validate(dict(zip(_RECORD_FIELDS, orjson.loads(record), strict=True)))


def source_name(source: str | None) -> str:
    return (source or "").strip().casefold()


def country_name(item: Item) -> str:
    return (item.country or "").upper() if isinstance(item, Labelled) else UNLABELLED


def language_name(tag: str | None) -> str:
    return (tag or "").replace("_", "-").partition("-")[0].lower()


def _time(item: Item) -> int:
    # The day of a replay says nothing about an archive's item; the day of a poll does about a feed's.
    moment = item.published or (item.first_seen if item.collection == LIVE else None)
    return int(moment.timestamp()) if moment else UNDATED
