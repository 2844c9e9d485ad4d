"""Gives each story of a day its event: a new one, or one of the days just before.

The result depends only on the day's stories, their order, and the results of earlier days.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array

from newsglobe.events.clustering import cluster, membership, unit_rows
from newsglobe.events.terms import Terms, Vectors

DAYS_READ = 3
"""How many earlier days show which terms are common."""
DAYS_OPEN = 2
"""For how many days after its first an event can grow. So a long crisis is a series of events."""

# Leads share background and stock phrases, so texts that have them must be more alike than bare headlines.
_HEADLINE_THRESHOLD, _LEAD_THRESHOLD = 0.18, 0.245
# Likeness is to an event's first day, so that it cannot drift.
_NEXT_DAY_THRESHOLD = 0.55
_RARITY_POWER = 0.75
# In a small stream, the terms of its one big event must not pass for common ones.
_IMAGINED_STORIES = 1000


class Story(NamedTuple):
    """One text, however many wire copies it has."""

    event_id: str
    """The id of the event if this story is its first."""
    terms: Terms


@dataclass(frozen=True)
class GroupedDay:
    """The events of one day's stories, and what later days need of it."""

    event_ids: list[str]
    """For each story."""
    stories_by_term: Counter[int]
    new_ids: list[str]
    new_events: Vectors
    """For each of `new_ids`, the direction of its stories."""


def group_day(stories: Sequence[Story], earlier: Sequence[GroupedDay | None]) -> GroupedDay:
    """Group one or more stories, oldest first.

    `earlier` has the DAYS_READ days before, from the latest back, with None for a day without news.
    """
    counts = Counter(term for story in stories for term in story.terms)
    rows, terms = Vectors.of([story.terms for story in stories])
    known = [counts, *(day.stories_by_term for day in earlier if day)]
    total = _IMAGINED_STORIES + len(stories) + sum(len(day.event_ids) for day in earlier if day)
    holding = np.sum([[day[term] for term in terms.tolist()] for day in known], axis=0)
    rows = unit_rows(csr_array(rows @ diags_array(np.log(total / (holding + 1)) ** _RARITY_POWER)))

    has_lead = [min(story.terms.values(), default=1) < 1 for story in stories]
    numbers = cluster(rows, np.where(has_lead, _LEAD_THRESHOLD, _HEADLINE_THRESHOLD))
    clusters = Vectors(unit_rows(membership(numbers) @ rows), terms)
    ids = [stories[first].event_id for first in np.unique(numbers, return_index=True)[1]]

    closest = np.full(len(ids), _NEXT_DAY_THRESHOLD)
    for day in earlier[:DAYS_OPEN]:
        if day and day.new_ids:
            likeness = clusters.similarity(day.new_events)
            best, events = likeness.max(axis=1).toarray(), likeness.argmax(axis=1)
            for number in np.flatnonzero(best > closest):
                ids[number], closest[number] = day.new_ids[events[number]], best[number]
    new = np.flatnonzero(closest == _NEXT_DAY_THRESHOLD)
    return GroupedDay(
        [ids[number] for number in numbers], counts, [ids[n] for n in new], Vectors(clusters.rows[new], terms)
    )
