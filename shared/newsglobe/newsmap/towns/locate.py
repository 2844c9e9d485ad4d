"""Chooses the places that a batch's items name, and ranks them as the place where each item happened."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, Integers, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.towns.candidates import PlaceCandidates
from newsglobe.newsmap.towns.context import NamesInContext
from newsglobe.newsmap.towns.model import shipped_weights, weigh
from newsglobe.newsmap.towns.names import Known, has, name_finder
from newsglobe.places.gazetteer import gazetteer

LEAST_PROBABILITY = 0.32


class LocatedNames(NamedTuple):
    """The names that stand for places, in the order of the text. Each field has an entry for each."""

    item: Integers
    text: list[str]
    row: Integers
    """The place's row in the gazetteer."""
    probability: Floats
    salience: Floats
    """Of an item's places, it happened in the one where this is highest. At 0, it did not happen there."""
    is_located_in: Flags
    """Whether the text puts something there, as "in" and "mayor of" do."""


def locate(
    batch: AnalysisBatch, table: TermTable, lexicon: Lexicon, countries: Sequence[str | None]
) -> LocatedNames:
    """Return the places that a batch names, given each item's country. No item's depend on another item."""
    finder = name_finder(lexicon, batch.language)
    names = NamesInContext(batch, table, finder)
    candidates = PlaceCandidates(names, countries)
    probability, support = weigh(candidates, shipped_weights(finder.rules.capitals_show_names))
    chosen, chance = likeliest(candidates, probability)
    name = candidates.of[chosen]
    cues = {cue: names.features[cue][name] for cue in ("locative", "before_town", "after_town", "dateline")}
    return LocatedNames(
        names.item[name],
        list(map(names.text.__getitem__, name.tolist())),
        candidates.row[chosen],
        chance,
        _salience(candidates, chosen, cues, support["holds_others"][chosen]) * chance,
        sum(cues.values(), np.zeros(len(name))) > 0,
    )


def likeliest(candidates: PlaceCandidates, probability: Floats) -> tuple[Integers, Floats]:
    """Return the likeliest candidate of each name that is likely a place, and the chance that it is there.

    That chance includes the name's other places in the same region, such as the region named after a town.
    """
    of, region = candidates.of, gazetteer().region[candidates.row]
    best = np.flatnonzero(probability == largest(of, probability, candidates.names.size)[of])
    best = best[np.diff(of[best], prepend=-1) != 0]
    is_there = (region == region[best][of]) & (candidates.country == candidates.country[best][of])
    chance = np.asarray(np.bincount(of, probability * is_there, candidates.names.size), np.float64)
    return best[chance >= LEAST_PROBABILITY], chance[chance >= LEAST_PROBABILITY]


def _salience(candidates: PlaceCandidates, chosen: Integers, cues: Features, holds_others: Floats) -> Floats:
    """News puts its place early and after "in". A town tells more than the region that holds it."""
    names, name = candidates.names, candidates.of[chosen]
    start = names.spans.start[names.first[name]]
    cued = 2 * cues["locative"] + cues["after_town"] + (cues["before_town"] + cues["dateline"]) / 2
    earliness = names.batch.is_headline[start] + 2 / (1 + names.batch.position[start] / 30)
    is_town = ~gazetteer().is_region[candidates.row[chosen]]
    # In "Moscow denies it", a capital stands for its government.
    is_government = has(names.known[name], Known.CAPITAL) & (cued == 0) & ~names.is_struck()[name]
    # In "Manchester United", a town only lends its name.
    is_in_name = (names.features["precedes_name"][name] > 0) & (
        names.features["stands_alone"][name] + cued == 0
    )
    salience = (cued + earliness + np.log(names.uses[name]) + is_town) / (1 + 2 * holds_others)
    return np.asarray(salience * ~(is_government | is_in_name))
