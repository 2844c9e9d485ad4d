"""Says what an event is, from its items."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from newsglobe.events.digests import ItemDigest
from newsglobe.events.grouping.terms import term_numbers
from newsglobe.events.names import key_names
from newsglobe.events.typical import typicality
from newsglobe.messages.events import Event, source_key

_MOST_REPORTS = 10
# The share of an event's stories that must give a country, and a place within it.
_COUNTRY_SHARE, _PLACE_SHARE = 0.25, 0.2


def summarise(collection: str, event_id: str, items: Sequence[ItemDigest]) -> Event:
    """Return the event that these items make, given oldest first."""
    first_copies: dict[str, ItemDigest] = {}
    by_source: dict[str, ItemDigest] = {}
    for item in items:
        if first_copies.setdefault(item.story, item) is item:
            by_source.setdefault(source_key(item.source), item)
    stories = list(first_copies.values())
    country = country_of(stories)
    typical = _most_typical([story for story in stories if not country or story.country in (country, None)])
    listed = [_listed(item) | {"is_copy": first_copies[item.story] is not item} for item in items]
    reports = [
        _listed(item) | {"title": item.title or item.lead, "url": item.url}
        for item in islice(by_source.values(), _MOST_REPORTS)
    ]
    return Event.model_validate(
        {
            "id": event_id,
            "collection": collection,
            "headline": typical.title or typical.lead,
            "headline_item": typical.id,
            "names": key_names([story for story in stories if story.language == typical.language]),
            "country": country,
            "place": _place([story for story in stories if story.country == country]),
            "languages": [name for name, _ in Counter(item.language for item in items).most_common()],
            "first": items[0].moment,
            "last": items[-1].moment,
            "item_count": len(items),
            "source_count": len(by_source),
            "reports": reports,
            "items": listed,
        }
    )


def _listed(item: ItemDigest) -> dict[str, Any]:
    return {"id": item.id, "source": item.source, "time": item.moment}


def _most_typical(stories: Sequence[ItemDigest]) -> ItemDigest:
    """Return the story whose headline shares most with the others, for its length."""
    headlines = [set(term_numbers(story.title or story.lead, story.language)) for story in stories]
    # A source counts once for each word, or its house style would pass for typical.
    by_source: defaultdict[str, set[int]] = defaultdict(set)
    for story, terms in zip(stories, headlines, strict=True):
        by_source[source_key(story.source)] |= terms
    scores = typicality(headlines, by_source.values() if len(by_source) > 1 else ())
    return stories[scores.index(max(scores))]


def country_of(stories: Sequence[ItemDigest]) -> str | None:
    """Return the country that the stories are surest of, if enough of them give it."""
    votes = Counter(story.country for story in stories if story.country)
    sureness = {code: sum(s.confidence for s in stories if s.country == code) for code in votes}
    country = max(votes, key=sureness.__getitem__, default=None)
    return country if country and votes[country] >= _COUNTRY_SHARE * len(stories) else None


def _place(stories: Sequence[ItemDigest]) -> dict[str, Any] | None:
    """Return the place that most stories give, and a town rather than a region where enough give one."""
    places = [story.place for story in stories if story.place]
    votes = Counter(place["id"] for place in places)
    agreed = [place for place in places if votes[place["id"]] >= _PLACE_SHARE * len(stories)]
    return max(agreed, key=lambda place: (place["kind"] == "town", votes[place["id"]]), default=None)
