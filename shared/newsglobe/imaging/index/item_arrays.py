"""Items as arrays: the form in which an index takes them in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import orjson

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.vocabulary import TOKEN_BYTES, Vocabulary
from newsglobe.imaging.storage.key_table import key_of as key_of
from newsglobe.messages.items import Item, Labelled
from newsglobe.query.fields import FIELDS, field_values, time_of
from newsglobe.text.story import story_of
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of

HEADLINE, OPENS_PARAGRAPH, CONTINUES_PARAGRAPH = range(3)
UNDATED = -(2**62)
UNLABELLED = "\n"
"""The value of a label's fields in an item that has no label yet."""
ITEM_NUMBERS = ("key", "story", "revision", "time", "sentences")

_RECORD_FIELDS = ("id", "source", "published", "title", "summary", "body", "url", "lang", "story", "groups")


@dataclass
class ItemArrays:
    """Holds some items. `tokens` point into a vocabulary, and the columns of query fields into `values`."""

    tokens: Ints
    sentence_lengths: Ints
    sentence_kinds: Ints
    values: list[str]
    columns: dict[str, Ints]
    records: list[bytes]

    @classmethod
    def of(cls, items: Sequence[Item], records: list[bytes], vocabulary: Vocabulary) -> Self:
        """Return the arrays of these items, given their records, in the vocabulary's numbers."""
        values: list[str] = []
        tokens, kinds, numbers = [], [], []
        for item in items:
            sentences = list(_kinds_and_sentences(item))
            for kind, sentence in sentences:
                tokens.append(vocabulary.tokens_of(sentence))
                kinds.append(kind)
            key, story, moment = key_of(item.id), key_of(story_of(item)), time_of(item)
            time = int(moment.timestamp()) if moment else UNDATED
            numbers.append((key, story, item.revision, time, len(sentences)))
            values += [joined_values(name, item) for name in FIELDS]
        table = np.hstack([np.array(numbers, np.int64), np.arange(len(values)).reshape(len(items), -1)])
        return cls(
            np.frombuffer(b"".join(tokens), np.int32),
            np.fromiter(map(len, tokens), np.int32) // TOKEN_BYTES,
            np.array(kinds, np.int8),
            values,
            dict(zip((*ITEM_NUMBERS, *FIELDS), table.T, strict=True)),
            records,
        )


def _kinds_and_sentences(item: Item) -> Iterator[tuple[int, str]]:
    if headline := headline_of(item):
        yield HEADLINE, headline
    for paragraph in paragraphs_of(item):
        kind = OPENS_PARAGRAPH
        for sentence in sentences_of(paragraph):
            yield kind, sentence
            kind = CONTINUES_PARAGRAPH


def record_of(item: Item) -> bytes:
    """Return what the index keeps of an item for examples, as a line of JSON."""
    return orjson.dumps([getattr(item, field) for field in _RECORD_FIELDS], option=orjson.OPT_APPEND_NEWLINE)


def item_of(record: bytes) -> Item:
    """Return the item that `record_of` was given, without its label."""
    return Item.model_validate(dict(zip(_RECORD_FIELDS, orjson.loads(record), strict=True)))


def joined_values(name: str, item: Item) -> str:
    """Return an item's values in a query field, one on each line."""
    if FIELDS[name].is_label and not isinstance(item, Labelled):
        return UNLABELLED
    return "\n".join(sorted(field_values(name, item)))
