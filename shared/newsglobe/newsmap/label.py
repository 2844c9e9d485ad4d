"""Labels items from their seeds and a dictionary."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.batch import batches_of
from newsglobe.newsmap.dictionary import Dictionary
from newsglobe.newsmap.lexicon import Lexicon

Method = Literal["default", "paper", "seeds"]


class Label(NamedTuple):
    country: str | None
    confidence: float
    countries: list[str]
    evidence: list[str]
    score: float = 0.0
    known_names: int = 0


def label(tokens: Sequence[str], dictionary: Dictionary | None, lexicon: Lexicon) -> list[Label]:
    labels = [Label(None, 0.0, [], [])] * len(tokens)
    for positions, batch in batches_of(tokens):
        found: dict[int, list[tuple[str, str]]] = {}
        for item, country, start, length in zip(*batch.mentions[:4], strict=True):
            name = batch.spelling(batch.item_start[item] + start, length)
            found.setdefault(item, []).append((batch.countries[country], name))
        for item, pairs in found.items():
            ranked = [country for country, _ in Counter(country for country, _ in pairs).most_common()]
            labels[positions[item]] = Label(ranked[0], 0.8, ranked, [n for c, n in pairs if c == ranked[0]])
    return labels


def labelled(item: Item, label: Label, dictionary_version: str | None) -> Labelled:
    country, confidence, countries, evidence = label[:4]
    return Labelled.model_validate(
        item.__dict__
        | {
            "country": country,
            "confidence": confidence,
            "countries": countries,
            "evidence": evidence,
            "dictionary": dictionary_version,
        }
    )
