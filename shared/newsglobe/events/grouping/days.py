"""Gives each story of a day its group: a new one, or one of the days just before.

The result depends only on the day's stories, their order, and what was kept of earlier days.
"""

import io
from collections.abc import Sequence
from hashlib import blake2b
from itertools import compress
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

from newsglobe.events.digests import ItemDigest
from newsglobe.events.grouping.clustering import (
    Clusters,
    Floats,
    Integers,
    cluster,
    extend_clusters,
    membership,
    unit_rows,
)
from newsglobe.events.grouping.languages import link_languages
from newsglobe.events.grouping.terms import Terms, Vectors
from newsglobe.messages.events import DAYS_OPEN

DAYS_READ = 3
"""How many earlier days show which terms are common."""
MOST_STORIES = 25_000
"""A day with more is clustered in runs of this many, since the work grows with the square."""

# Leads share background and stock phrases, so texts that have them must be more alike than bare headlines.
_HEADLINE_THRESHOLD, _LEAD_THRESHOLD = 0.21, 0.35
# Likeness is to an event's first day, so that it cannot drift.
_NEXT_DAY_THRESHOLD = 0.55
_MOST_LATE_GROWTH = 3
_RARITY_POWER = 0.75
_USUAL_SHARE = 0.003
# A headline that its source has used this often in the days before is a fixture's, and joins nothing.
_FIXTURE_REPEATS = 2
# In a small stream, the terms of its one big event must not pass for common ones.
_IMAGINED_STORIES = 1000


class Story(NamedTuple):
    """One text, however many wire copies it has."""

    first_copy: ItemDigest
    terms: Terms
    cluster: int | None = None
    """The cluster that it is to stay in, unless a new story comes near."""


class DayMemory(NamedTuple):
    """What later days need of a day. It holds no text."""

    stories: int
    holding: NDArray[np.int32]
    """How many stories hold each term of `new_clusters`."""
    new_groups: Integers
    new_sizes: Integers
    new_clusters: Vectors
    """For each of `new_groups`, the direction of its stories."""

    def encode(self) -> bytes:
        """Return the memory as bytes, which are equal for equal memories."""
        rows, terms = self.new_clusters
        file = io.BytesIO()
        for array in (*self[:-1], terms, rows.data, rows.indices, rows.indptr):
            np.save(file, array)
        return file.getvalue()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Read what `encode` gave."""
        file = io.BytesIO(data)
        stories, holding, groups, sizes, terms, *arrays = (np.load(file) for _ in range(8))
        rows = csr_array(tuple(arrays), (len(groups), len(terms)))
        return cls(int(stories), holding, groups, sizes, Vectors(rows, terms))

    def stories_holding(self, terms: NDArray[np.uint32]) -> NDArray[Any]:
        """Return how many of the day's stories hold each of these sorted terms."""
        counts = np.zeros(len(terms))
        _, asked, own = np.intersect1d(terms, self.new_clusters.terms, True, return_indices=True)
        counts[asked] = self.holding[own]
        return counts


class GroupedDay(NamedTuple):
    """For each of a day's stories, its cluster and its group. Each is named after its first story."""

    clusters: list[int]
    groups: list[int]
    """A group is the clusters of one event, over days and languages."""
    memory: DayMemory


def group_day(stories: Sequence[Story], earlier: Sequence[DayMemory | None]) -> GroupedDay:
    """Group one or more stories, oldest first.

    `earlier` has the DAYS_READ days before, from the latest back, with None for a day without news.
    """
    rows, terms = Vectors.of([story.terms for story in stories])
    holding = np.bincount(rows.indices, minlength=len(terms)).astype(np.int32)
    total = _IMAGINED_STORIES + len(stories) + sum(day.stories for day in earlier if day)
    held_before = sum((day.stories_holding(terms) for day in earlier if day), np.zeros(len(terms)))
    rarity = (np.log(total / (holding + held_before + 1)) ** _RARITY_POWER).astype(np.float32)
    is_news = held_before[rows.indices[rows.indptr[1:] - 1]] < _FIXTURE_REPEATS
    rows = unit_rows(csr_array(diags_array(is_news.astype(np.float32)) @ rows @ diags_array(rarity)))

    numbers = _cluster(stories, rows)
    clusters = Vectors(unit_rows(membership(numbers) @ rows), terms)
    _, firsts, sizes = np.unique(numbers, return_index=True, return_counts=True)
    names = np.array([_name_after(stories[first].first_copy.id) for first in firsts])

    groups = _earlier_groups(clusters, names, sizes, earlier[:DAYS_OPEN])
    is_new = groups == names
    reports = [story.first_copy for story in stories]
    usual = set(terms[held_before > _USUAL_SHARE * (total - len(stories))].tolist())
    for linked in link_languages(list(compress(reports, is_news)), numbers[is_news].tolist(), usual):
        leader = min(linked, key=lambda number: (is_new[number], firsts[number]))
        joining = [number for number in linked if is_new[number]]
        groups[joining], is_new[joining] = groups[leader], is_new[leader]
    new = np.flatnonzero(is_new)
    memory = DayMemory(len(stories), holding, groups[new], sizes[new], Vectors(clusters.rows[new], terms))
    return GroupedDay(names[numbers].tolist(), groups[numbers].tolist(), memory)


def _cluster(stories: Sequence[Story], rows: csr_array) -> Integers:
    items = [story.first_copy for story in stories]
    codes = np.unique([item.country or "" for item in items], return_inverse=True)[1]
    confidence = [item.confidence if item.country else 0.0 for item in items]
    thresholds = np.array([_LEAD_THRESHOLD if item.lead else _HEADLINE_THRESHOLD for item in items])
    countries = csr_array((confidence, codes, np.arange(len(items) + 1)), dtype=np.float32)
    lone = Clusters(rows, countries, thresholds, np.ones(len(items)))
    known = np.array([-1 if story.cluster is None else story.cluster for story in stories])
    if (known >= 0).any():
        known[known >= 0] = np.unique(known[known >= 0], return_inverse=True)[1]
        return extend_clusters(lone, known)
    runs = [slice(start, start + MOST_STORIES) for start in range(0, len(stories), MOST_STORIES)]
    numbers = np.concatenate([run.start + cluster(lone.rows(run)) for run in runs])
    return np.unique(numbers, return_inverse=True)[1]


def _earlier_groups(
    clusters: Vectors, names: Integers, sizes: Integers, earlier: Sequence[DayMemory | None]
) -> Integers:
    """Return for each cluster the group of earlier days that it carries on, or else its own name."""
    groups, closest = names.copy(), np.full(len(names), _NEXT_DAY_THRESHOLD)
    for back, day in enumerate(earlier):
        if day and len(day.new_groups):
            own, others, likeness = _close_pairs(clusters, day.new_clusters)
            is_closer = likeness > closest[own]
            if back:  # What far outgrows an older story is a new happening, which that only foretold.
                is_closer &= sizes[own] <= _MOST_LATE_GROWTH * day.new_sizes[others]
            groups[own[is_closer]] = day.new_groups[others[is_closer]]
            closest[own[is_closer]] = likeness[is_closer]
    return groups


def _close_pairs(today: Vectors, earlier: Vectors) -> tuple[Integers, Integers, Floats]:
    """Return the rows of each pair that is alike enough, and their likeness, the closest pair last."""
    pairs = today.similarity(earlier).tocoo()
    close = np.flatnonzero(pairs.data > _NEXT_DAY_THRESHOLD)
    close = close[np.argsort(pairs.data[close], kind="stable")]
    return pairs.row[close], pairs.col[close], pairs.data[close]


def _name_after(item_id: str) -> int:
    return int.from_bytes(blake2b(item_id.encode(), digest_size=6).digest())
