"""Labels items from their seeds and a dictionary."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from newsglobe.messages.items import Item, Labelled
from newsglobe.newsmap.labelling.distractions import without_distractions
from newsglobe.newsmap.labelling.evidence import evidence_for
from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.model import Weights, chance_of_place, choose, shipped_weights
from newsglobe.newsmap.labelling.world import is_about_a_world_region
from newsglobe.newsmap.learning.arrays import Flags, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch, batches_of
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import Lexicon, is_country_code
from newsglobe.newsmap.seeds.analysis import Cue
from newsglobe.newsmap.towns.labels import NamedPlace, place_fields, with_places
from newsglobe.text.language import ENGLISH

Method = Literal["default", "paper", "seeds"]


class _Thresholds(NamedTuple):
    """A label needs these probabilities."""

    country: float
    placed: float  # That the item has a place at all.
    confidence: float  # Their product.
    placed_if_named: float  # A country that the headline names needs only this.


# The weights of other languages have seen fewer placeless items, and tell them apart less well.
_THRESHOLDS, _ENGLISH_THRESHOLDS = _Thresholds(0.35, 0.4, 0.3, 0), _Thresholds(0.4, 0.68, 0.38, 0.4)
_LEAST_PLACED_FOR_A_WORD = 0.85
# Another country applies too if a sure seed names it, or if it is this likely.
_APPLIES = 0.25


class Label(NamedTuple):
    """A label is a method's answer for one item; docs/countries.md describes its first four fields."""

    country: str | None
    confidence: float
    countries: list[str]
    evidence: list[str]
    score: float = 0.0  # The method's own measure for its best country, whether or not that became the label.
    known_names: int = 0
    places: Sequence[NamedPlace] = ()


def label(tokens: Sequence[str], dictionary: Dictionary | None, lexicon: Lexicon) -> list[Label]:
    """Return the default method's label for each token string. No label depends on the other items."""
    tables = {} if dictionary is None else dictionary.tables
    return in_order(
        batches_of(tokens),
        lambda batch: label_with_places(batch, tables.get(batch.language) or TermTable.empty(), lexicon),
    )


def in_order(
    batches: Iterable[tuple[list[int], AnalysisBatch]], labels_of: Callable[[AnalysisBatch], list[Label]]
) -> list[Label]:
    """Label each batch, and return the labels in the order that the items had before they were batched."""
    found: dict[int, Label] = {}
    for positions, batch in batches:
        found.update(zip(positions, labels_of(batch), strict=True))
    return list(map(found.__getitem__, range(len(found))))


def label_with_places(batch: AnalysisBatch, table: TermTable, lexicon: Lexicon) -> list[Label]:
    """Return the default method's whole labels: the countries, and then what towns and regions add."""
    batch = without_distractions(batch, table)
    return with_places(label_batch(batch, table), batch, table, lexicon, gives_country=True)


def label_batch(batch: AnalysisBatch, table: TermTable, weights: Weights | None = None) -> list[Label]:
    """Return the default method's countries, by default with the weights of the batch's language."""
    weights = weights or shipped_weights(batch.language)
    candidates = Candidates(batch, table)
    choices = choose(candidates, weights)
    best, features = choices.best, candidates.features
    probability, placed = choices.probability[best], chance_of_place(candidates, choices, weights)
    least = _ENGLISH_THRESHOLDS if batch.language == ENGLISH else _THRESHOLDS
    is_likely = (probability >= least.country) & (placed >= least.placed)
    is_likely &= probability * placed >= least.confidence
    # "Essen" is a city or food, and in German its capital cannot tell which.
    may_be_a_word = (features["doubtful_capital"] > features["locative"])[best]
    is_likely &= ~may_be_a_word | (placed >= _LEAST_PLACED_FOR_A_WORD)
    is_likely |= _is_in_headline(candidates)[best] & (placed >= least.placed_if_named)
    is_given = (_is_settled(candidates)[best] | is_likely) & ~_is_guess(candidates)[best]
    is_wider = is_about_a_world_region(candidates)
    is_given &= ~is_wider[candidates.item[best]]

    is_label = np.zeros(candidates.size, bool)
    is_label[best[is_given]] = True
    score, has_label = np.zeros(batch.size), np.zeros(batch.size, bool)
    score[candidates.item[best]] = np.round(probability * placed, 3)
    has_label[candidates.item[is_label]] = True
    applies = (features["sure_seed"] > 0) | (choices.probability >= _APPLIES) | is_label
    is_named_in_wider = is_wider[candidates.item] & (features["sure_seed"] > 0)
    listed = np.flatnonzero((applies & has_label[candidates.item]) | is_named_in_wider)
    ranked = listed[np.argsort(-choices.probability[listed], kind="stable")]
    countries: list[list[str]] = [[] for _ in range(batch.size)]
    for item, country in zip(
        candidates.item[ranked].tolist(), candidates.country[ranked].tolist(), strict=True
    ):
        countries[item].append(candidates.learned.countries[country])
    evidence, known_names = evidence_for(candidates, is_label), candidates.learned.known_names().tolist()
    return [
        Label(codes[0], value, codes, names, value, known)
        if has_one
        else Label(None, 0.0, codes, names, value, known)
        for has_one, codes, names, value, known in zip(
            has_label.tolist(), countries, evidence, score.tolist(), known_names, strict=True
        )
    ]


def _is_in_headline(candidates: Candidates) -> Flags:
    """Return which candidates the headline names."""
    features, is_headline = candidates.features, candidates.batch.mentions.cues & Cue.HEADLINE.value > 0
    in_headline = largest(candidates.of_mention, is_headline, candidates.size)
    return np.asarray(features["sure_seed"] * in_headline + features["unsure_headline"] > 0)


def _is_settled(candidates: Candidates) -> Flags:
    """Return which candidates need no least probability: themes, datelines and taught names."""
    features = candidates.features
    # The weights know when news is placeless, not when it lacks a theme.
    is_theme = np.array([not is_country_code(key) for key in candidates.learned.countries], bool)
    has_theme = features["sure_seed"] * is_theme[candidates.country]
    return np.asarray(has_theme + features["only_dateline"] + candidates.is_taught > 0)


def _is_guess(candidates: Candidates) -> Flags:
    """Return which candidates have only unvetted seeds, and are not the one country that is surely named."""
    is_vetted = candidates.batch.mentions.cues & Cue.UNVETTED.value == 0
    features = candidates.features
    is_unvetted = features["seed"] > largest(candidates.of_mention, is_vetted, candidates.size)
    return np.asarray(is_unvetted & (features["only_country"] * features["headline"] == 0))


def labelled(item: Item, label: Label, dictionary_version: str | None) -> Labelled:
    """Return the item with its label."""
    return Labelled.model_validate(item.__dict__ | label_fields(label, dictionary_version, item.__dict__))


def label_fields(label: Label, dictionary_version: str | None, item: Mapping[str, Any]) -> dict[str, Any]:
    """Return the fields that a label adds to those of an item."""
    return {
        "country": label.country,
        "confidence": label.confidence,
        "countries": label.countries,
        "evidence": label.evidence,
        "dictionary": dictionary_version,
        **place_fields(label.places, label.country, item),
    }
