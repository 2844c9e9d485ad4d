"""Rows as an Atom feed (RFC 4287)."""

import re
from datetime import UTC, datetime
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from newsglobe_services.web.store.rows import Row

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NEVER = datetime.fromtimestamp(0, UTC)


def atom_feed(collection: str, country: str, name: str, address: str, rows: list[Row]) -> bytes:
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _add(feed, "id", _urn("country", collection, country))
    _add(feed, "title", f"Newsglobe: {name}")
    _add(feed, "updated", max(map(_updated, rows), default=_NEVER).isoformat())
    _add(SubElement(feed, "author"), "name", "Newsglobe")
    SubElement(feed, "link", rel="self", href=address)
    for row in rows:
        entry = SubElement(feed, "entry")
        # By story, so that a reader does not show a newer copy as a new entry.
        _add(entry, "id", _urn("story", collection, row.story or row.id))
        _add(entry, "title", row.title or row.excerpt or "")
        _add(entry, "updated", _updated(row).isoformat())
        _add(entry, "content", row.excerpt or row.title or "")
        SubElement(entry, "category", term=country, label=name)
        if row.source:
            _add(SubElement(entry, "author"), "name", row.source)
        if row.url:
            SubElement(entry, "link", href=row.url)
    return _NOT_XML.sub(" ", '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(feed, "unicode")).encode()


def _add(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = text


def _updated(row: Row) -> datetime:
    return min(filter(None, (row.published, row.first_seen)), default=_NEVER)


def _urn(*parts: str) -> str:
    return uuid5(NAMESPACE_URL, "/".join(("newsglobe", *parts))).urn
