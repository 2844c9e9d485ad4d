"""RSS and Atom, through feedparser."""

import io
import re
from collections.abc import Mapping
from typing import Any

import feedparser

from newsglobe.errors import InputError
from newsglobe.reading.feeds.formats.document import (
    MAX_DATE_LENGTH,
    RawDocument,
    RawEntry,
    RawText,
)
from newsglobe.reading.feeds.formats.sitemap import read_sitemap
from newsglobe.reading.feeds.formats.xml_repair import is_html_page, is_sitemap, mended

_PDF = re.compile(r"\.pdf(?:$|[?#])", re.IGNORECASE)


class HtmlPageError(InputError):
    """A web page came in place of a feed."""


def read_xml(text: str) -> RawDocument:
    """Read an RSS or Atom feed, or a sitemap. Raises `HtmlPageError` for a web page, or `InputError`."""
    if is_html_page(text):
        raise HtmlPageError("this is an HTML page, not a feed")
    document = mended(text)
    if document is None:
        raise InputError("this is not an RSS, Atom or JSON feed, or a news sitemap")
    if is_sitemap(text):
        return read_sitemap(document)
    try:
        parsed = feedparser.parse(io.BytesIO(document), sanitize_html=False, resolve_relative_uris=False)
    except Exception as error:
        raise InputError(f"the feed's XML is too broken to read ({type(error).__name__})") from None
    if not parsed.entries and "bozo_exception" in parsed and not parsed.feed:
        raise InputError("the feed's XML is too broken to read")
    language = parsed.feed.get("language", "")
    entries = [_xml_entry(entry, language) for entry in parsed.entries]
    return RawDocument(parsed.feed.get("title", ""), _first_alternate(parsed.feed), entries)


def _xml_entry(parsed: Mapping[str, Any], language: str) -> RawEntry:
    # A plain dict, because feedparser's own answers for one date with another.
    entry = dict(parsed)

    def text(detail: Mapping[str, str]) -> RawText:
        return RawText(detail.get("value", ""), "html" in detail.get("type", ""))

    summary = text(entry.get("summary_detail", {}))
    if "yt_videoid" in entry:
        summary = RawText(entry.get("media_owndescription", ""), False)
    contents = (text(detail) for detail in entry.get("content", ()) if re.search("text|html", detail["type"]))
    guid = entry.get("id", "")
    original, guid_link = entry.get("feedburner_origlink"), guid if "://" in guid else ""
    return RawEntry(
        guid=guid,
        link=original or _page_link(entry) or ("" if "nopermalink" in entry else guid_link),
        identity_link=original or _first_alternate(entry) or guid_link,
        title=entry.get("title", ""),
        summary=summary,
        content=max(contents, key=lambda content: len(content.value), default=RawText()),
        dates=[entry.get(name, "")[:MAX_DATE_LENGTH] for name in ("published", "created", "updated")],
        outlet=entry.get("source", {}).get("title", ""),
        lang=entry.get("language") or entry.get("title_detail", {}).get("language") or language,
    )


def _first_alternate(element: Mapping[str, Any]) -> str:
    links = (link.get("href") for link in element.get("links", ()) if link.get("rel") == "alternate")
    return next(filter(None, links), "")


def _page_link(entry: Mapping[str, Any]) -> str:
    """Return the first alternate link to a web page, else the first to anything."""
    links = [link for link in entry.get("links", ()) if link.get("rel") == "alternate" and link.get("href")]

    def is_file(link: Mapping[str, str]) -> bool:
        return "html" not in link.get("type", "html") or bool(_PDF.search(link["href"]))

    return str(min(links, key=is_file)["href"]) if links else ""
