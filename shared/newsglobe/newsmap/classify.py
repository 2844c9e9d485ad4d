"""Labels files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.counts import count
from newsglobe.newsmap.dictionary import Dictionary, learn
from newsglobe.newsmap.label import Method, label, labelled
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.newsmap.tokens import Tokenizer
from newsglobe.text.units import Unit


def classify(
    items: Iterable[Item],
    *,
    method: Method = "default",
    unit: Unit = "item",
    window_days: int = 8,
    lexicon: Lexicon | None = None,
) -> list[Labelled]:
    items, lexicon = list(items), lexicon or load_lexicon()
    labels = label(Tokenizer(lexicon).tokenize(items), None, lexicon)
    return [labelled(item, found, None) for item, found in zip(items, labels, strict=True)]


def classify_days(items: Iterable[Item], **options: Any) -> Iterator[Labelled]:
    return iter(classify(items, **options))


def classify_json(items: Iterable[Item], **options: Any) -> Iterator[bytes]:
    return map(Labelled.encode, classify(items, **options))


def dictionary_for(
    items: Iterable[Item], day: date | None = None, *, window_days: int = 8, lexicon: Lexicon | None = None
) -> Dictionary:
    tokenizer, days = Tokenizer(lexicon or load_lexicon()), defaultdict(list)
    for item in items:
        days[item.published.date() if item.published else date.min] += tokenizer.tokenize([item])
    return learn({day: count(tokens) for day, tokens in days.items()}, day or max(days), window_days)
