"""What a batch of entries changes in a window: a pure decision, so that a redelivery changes nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from newsglobe.messages.tokens import Countable


class CountedItem(NamedTuple):
    """The day and story under which an item is counted, and its revision."""

    revision: int
    day: date
    story: str


StoryKey = tuple[date, str]
Copies = dict[str, str]
"""The tokens of each item of a story, by id."""


@dataclass
class CountChanges:
    """The records to write, and the tokens to add to and take from each day's sums."""

    places: dict[str, CountedItem | None] = field(default_factory=dict)
    stories: dict[StoryKey, Copies] = field(default_factory=dict)
    added: dict[date, list[str]] = field(default_factory=dict)
    removed: dict[date, list[str]] = field(default_factory=dict)


def decide(
    entries: Iterable[Countable],
    places: Mapping[str, CountedItem],
    stories: Mapping[StoryKey, Copies],
    first_day: date,
) -> CountChanges:
    """Return what the entries change, given what is stored of them. Days before `first_day` are settled."""
    changes = CountChanges()

    def copies_at(place: CountedItem) -> Copies:
        key = (place.day, place.story)
        if key not in changes.stories:
            changes.stories[key] = dict(stories.get(key, {}))
        return changes.stories[key]

    for entry in entries:
        old = changes.places[entry.id] if entry.id in changes.places else places.get(entry.id)
        if old and (old.day < first_day or (entry.day and entry.revision < old.revision)):
            continue
        if old:
            copies_at(old).pop(entry.id, None)
            changes.places[entry.id] = None
        if entry.day and entry.day >= first_day and entry.tokens is not None:
            changes.places[entry.id] = new = CountedItem(entry.revision, entry.day, entry.story)
            copies_at(new)[entry.id] = entry.tokens

    for key, copies in changes.stories.items():
        # One copy stands for a story, and the least is the same one in any order of arrival.
        before, after = min(stories.get(key, {}).values(), default=None), min(copies.values(), default=None)
        if before != after:
            if before is not None:
                changes.removed.setdefault(key[0], []).append(before)
            if after is not None:
                changes.added.setdefault(key[0], []).append(after)
    return changes
