"""What is new or edited in a feed's document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from newsglobe.messages.feeds import FeedState, Sighting
from newsglobe.messages.items import Item
from newsglobe.reading.feeds.entry import Entry
from newsglobe.reading.feeds.identity import MarkedEntry, likeness
from newsglobe_services.ingest.entries.sighting_index import SightingIndex

# An entry that stays in its feed is written again this often, so that it does not expire.
_RELIST_AFTER = timedelta(days=7)


@dataclass
class FeedChanges:
    """Holds what must be written after one document was read."""

    items: list[Item] = field(default_factory=list)
    # Records for `feed-entries`; one without a value drops an expired sighting.
    records: list[tuple[bytes, bytes | None]] = field(default_factory=list)
    # Of the entries that this feed had not shown before, even if another feed had.
    new_dates: list[datetime] = field(default_factory=list)
    # Every entry of the document, by the id of its item.
    entries: dict[str, MarkedEntry] = field(default_factory=dict)
    # The sightings that each edited item had before, and each item that only other feeds had shown.
    earlier: dict[str, list[Sighting]] = field(default_factory=dict)


def next_revision(revision: int, now: datetime) -> int:
    """Return the revision of an edit. It is the time, so that replicas' edits rank in their order."""
    return max(revision + 1, int(now.timestamp()))


def find_changes(
    state: FeedState,
    entries: Sequence[MarkedEntry],
    index: SightingIndex,
    now: datetime,
    remembered_for: timedelta,
) -> FeedChanges:
    """Return a document's new and edited items, and bring the index up to date."""
    changes = FeedChanges()
    horizon = now - remembered_for
    taken = _recognise(state.id, entries, index)
    ids = {place: item_id for item_id, place in taken.items()}
    sightings = []
    for place, marked in enumerate(entries):
        item_id = ids.get(place) or next(i for i in marked.ids() if i not in taken and not index.of_item(i))
        known = index.of_item(item_id) if item_id in taken else []
        taken[item_id], changes.entries[item_id] = place, marked
        own = next((seen for seen in known if seen.feed == state.id), None)
        if own and own.marks == marked.marks and now - own.listed < _RELIST_AFTER:
            continue
        first = min(known, key=lambda seen: seen.first_seen, default=None)
        sighting = Sighting(
            feed=state.id,
            item=item_id,
            marks=marked.marks,
            # An item keeps its first date, however often the publisher freshens it.
            published=first.published if first else marked.entry.published(now),
            first_seen=first.first_seen if first else now,
            revision=max((seen.revision for seen in known), default=1),
            listed=now,
            article_sought=bool(own and own.article_sought and own.marks.content == marked.marks.content),
            has_article=any(seen.has_article for seen in known),
        )
        edited = own is not None and all(seen.marks.content != marked.marks.content for seen in known)
        if edited:
            sighting.revision = next_revision(sighting.revision, now)
        if edited or (known and own is None):
            changes.earlier[item_id] = known
        is_new = not (known or _has_resurfaced(marked.entry, state, horizon))
        if (edited or is_new) and not index.is_forgotten(item_id):
            changes.items.append(
                marked.entry.item(item_id, sighting.published, sighting.first_seen, sighting.revision)
            )
        # Undated entries of a first poll say nothing of the feed's pace.
        if own is None and (marked.entry.stated or state.first_success):
            changes.new_dates.append(sighting.published)
        sightings.append((sighting, sighting.encode()))
    index.remember(sightings)
    changes.records += [(sighting.key, record) for sighting, record in sightings]
    changes.records += [(key, None) for key in index.expire(state.id, horizon - _RELIST_AFTER)]
    return changes


def _has_resurfaced(entry: Entry, state: FeedState, horizon: datetime) -> bool:
    """Whether an entry is older than the index of a feed that was already followed then."""
    if state.first_success is None or state.first_success >= horizon:
        return False
    return any(date and date < horizon for date in (entry.stated, entry.day_in_link()))


def _recognise(feed: str, entries: Sequence[MarkedEntry], index: SightingIndex) -> dict[str, int]:
    """For each remembered item in the document, its entry's place. The surest matches are made first."""
    matches = [
        (score, seen.feed == feed, seen.first_seen, seen.item, place)
        for place, marked in enumerate(entries)
        for seen in index.sharing_marks(marked.marks, feed)
        if (score := likeness(marked, seen.marks, same_feed=seen.feed == feed))
    ]
    places: dict[str, int] = {}
    matched: set[int] = set()
    for *_, item_id, place in sorted(matches, reverse=True):
        if item_id not in places and place not in matched:
            places[item_id] = place
            matched.add(place)
    return places
