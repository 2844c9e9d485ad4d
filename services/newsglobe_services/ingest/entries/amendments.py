"""Gives items what their entries do not say: the groups of their feeds, and the text of their pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from newsglobe.messages.feeds import Sighting
from newsglobe.messages.items import Item
from newsglobe.reading.feeds.entry import cut_to_fit
from newsglobe.reading.feeds.identity import MarkedEntry
from newsglobe_services.ingest.entries.changes import FeedChanges, next_revision
from newsglobe_services.ingest.entries.sighting_index import SightingIndex

# Of two records of a sighting, the index keeps the one that was listed later.
_TICK = timedelta(milliseconds=1)


class WantedArticle(NamedTuple):
    """Names an item whose page is to be fetched."""

    feed: str
    item: str
    marked: MarkedEntry


class Amender:
    """Decides the edits that change an item's groups or body alone. `groups` gives each feed's."""

    def __init__(self, index: SightingIndex, find_sent: Callable[[Sequence[Sighting]], Item | None]) -> None:
        self._index, self._find_sent = index, find_sent
        self.groups: Mapping[str, list[str]] = {}

    def complete(self, feed: str, changes: FeedChanges) -> FeedChanges:
        """Give a document's items their groups, and add the feed's groups to items that others had shown."""
        for item in changes.items:
            earlier = changes.earlier.pop(item.id, [])
            sent = self._find_sent(earlier) if any(seen.has_article for seen in earlier) else None
            # An edit of the headline must not take away the text that came from the page.
            if sent and len(sent.body or "") > len(item.body or ""):
                item.body = sent.body
            self._set_groups(item, [feed, *(seen.feed for seen in earlier)])
        for item_id, earlier in changes.earlier.items():
            is_new_group = not self._groups_of([feed]) <= self._groups_of(seen.feed for seen in earlier)
            if is_new_group and not self._index.is_forgotten(item_id) and (sent := self._find_sent(earlier)):
                self._amend(sent, sent.body, changes)
        return changes

    def wanted_articles(self, feed: str, entries: Mapping[str, MarkedEntry]) -> list[WantedArticle]:
        """Return the entries whose page has not been tried since they last changed."""
        return [
            WantedArticle(feed, item_id, marked)
            for item_id, marked in entries.items()
            if marked.entry.link
            and not self._index.is_forgotten(item_id)
            and any(seen.feed == feed and not seen.article_sought for seen in self._index.of_item(item_id))
        ]

    def add_article(self, article: WantedArticle, body: str | None) -> FeedChanges:
        """Return the edit that gives an item its page's text, if any, and the note that it was tried."""
        changes, known = FeedChanges(), self._index.of_item(article.item)
        if not known or self._index.is_forgotten(article.item):
            return changes
        if body and (sent := self._find_sent(known)):
            self._amend(sent, body, changes)
        for own in (seen for seen in self._index.of_item(article.item) if seen.feed == article.feed):
            own.article_sought = own.marks.content == article.marked.marks.content
            own.has_article |= bool(body)
            self._save(own, changes)
        return changes

    def regroup(self, stored: Iterable[Item]) -> FeedChanges:
        """Return an edit of each of these items whose groups are no longer those of its feeds."""
        changes = FeedChanges()
        for item in stored:
            # An item that was edited since it was read got its new groups then.
            is_outdated = any(seen.revision > item.revision for seen in self._index.of_item(item.id))
            if not (is_outdated or self._index.is_forgotten(item.id)):
                self._amend(item, item.body, changes)
        return changes

    def _amend(self, item: Item, body: str | None, changes: FeedChanges) -> None:
        known, before = self._index.of_item(item.id), (item.groups, item.body)
        item.body = body
        item.revision = next_revision(item.revision, datetime.now(UTC))
        self._set_groups(item, [seen.feed for seen in known])
        if (item.groups, item.body) != before:
            changes.items.append(item)
            for seen in known:
                seen.revision = item.revision
                self._save(seen, changes)

    def _set_groups(self, item: Item, feeds: Iterable[str]) -> None:
        item.feeds = sorted({*item.feeds, *feeds})
        item.groups = sorted(self._groups_of(item.feeds))
        cut_to_fit(item)

    def _groups_of(self, feeds: Iterable[str]) -> set[str]:
        return {group for feed in feeds for group in self.groups.get(feed, ())}

    def _save(self, sighting: Sighting, changes: FeedChanges) -> None:
        sighting.listed += _TICK
        self._index.remember([(sighting, record := sighting.encode())])
        changes.records.append((sighting.key, record))
