"""Items or alerts as an Atom feed (RFC 4287)."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import starmap
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from fastapi import Response

from newsglobe.attention.item_rows import ItemRow
from newsglobe.messages.alerts import Alert
from newsglobe.notifying.wording import alert_text, link_of

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NEVER = datetime.fromtimestamp(0, UTC)


class AtomResponse(Response):
    """This response is an Atom document."""

    media_type = "application/atom+xml"


def atom_feed(
    collection: str,
    identity: str,
    title: str,
    address: str,
    entries: list[tuple[ItemRow, datetime]],
    name_of: Callable[[str], str],
) -> bytes:
    """Return an Atom document of rows, each with when it was last labelled.

    Its id depends on the collection and `identity` alone, and an entry's on its item's id: edits keep both.
    """
    feed = _start_feed(_urn("country", collection, identity), title, address, starmap(_updated, entries))
    for row, labelled in entries:
        entry = SubElement(feed, "entry")
        _add(entry, "id", _urn("item", collection, row.id))
        _add(entry, "title", row.title or row.excerpt or "")
        _add(entry, "updated", _updated(row, labelled).isoformat())
        if row.published:  # Atom requires `updated` even of an undated item.
            _add(entry, "published", _appeared(row).isoformat())
        _add(entry, "content", row.excerpt or row.title or "")
        if row.country:
            SubElement(entry, "category", term=row.country, label=name_of(row.country))
        if row.source:
            _add(SubElement(entry, "author"), "name", row.source)
        if row.url:
            SubElement(entry, "link", href=row.url)
    return _document(feed)


def alert_feed(rule: str | None, address: str, alerts: list[Alert]) -> bytes:
    """Return an Atom document of the alerts of one rule, or of all."""
    title = f"alerts of {alerts[0].rule_name}" if rule and alerts else "alerts"
    feed = _start_feed(_urn("alerts", rule or ""), title, address, (alert.time for alert in alerts))
    for alert in alerts:
        entry = SubElement(feed, "entry")
        _add(entry, "id", _urn("alert", alert.id))
        _add(entry, "title", alert.title)
        _add(entry, "updated", alert.time.isoformat())
        _add(entry, "content", alert_text(alert))
        for place, link in enumerate(filter(None, map(link_of, alert.headlines))):
            SubElement(entry, "link", rel="related" if place else "alternate", href=link)
    return _document(feed)


def _start_feed(urn: str, title: str, address: str, times: Iterable[datetime]) -> Element:
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _add(feed, "id", urn)
    _add(feed, "title", f"Newsglobe: {title}")
    _add(feed, "updated", max(times, default=_NEVER).isoformat())
    _add(SubElement(feed, "author"), "name", "Newsglobe")
    SubElement(feed, "link", rel="self", href=address)
    return feed


def _document(feed: Element) -> bytes:
    return _NOT_XML.sub(" ", '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(feed, "unicode")).encode()


def _add(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = text


def _updated(row: ItemRow, labelled: datetime) -> datetime:
    return labelled if row.revision > 1 else _appeared(row)


def _appeared(row: ItemRow) -> datetime:
    return min(filter(None, (row.published, row.first_seen)), default=_NEVER)


def _urn(*parts: str) -> str:
    return uuid5(NAMESPACE_URL, "/".join(("newsglobe", *parts))).urn
