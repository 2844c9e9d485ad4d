"""RSS, Atom, JSON Feed and news sitemap documents into entries."""

import io
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import feedparser

from newsglobe.errors import InputError
from newsglobe.messages.items import Item
from newsglobe.reading.dates import parse_date, shows_day_first
from newsglobe.reading.decoding import XML_DECLARATION, decode
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.boilerplate import (
    lists_headlines,
    publisher_in,
    story_paragraphs,
    without_publisher,
)
from newsglobe.reading.feeds.document import ListedSitemap, RawDocument, RawEntry, RawText
from newsglobe.reading.feeds.entry import Entry
from newsglobe.reading.feeds.feed_xml import is_html_page, is_sitemap, mended
from newsglobe.reading.feeds.identity import distinct_entries
from newsglobe.reading.feeds.links import clean_link, site_of
from newsglobe.reading.feeds.sitemap import read_sitemap
from newsglobe.reading.plain_text import line_of
from newsglobe.text.quoting import shortened

_MAX_NAME = 200
_MAX_TITLE = 1000
# A description longer than this is the story itself.
_MAX_SUMMARY = 1000
_MAX_MARKUP = 2**20
_LANGUAGE = re.compile(r"([a-zA-Z]{2,3})(?:[-_]([a-zA-Z\d]{2,8}))?(?![a-zA-Z])")
_PDF = re.compile(r"\.pdf(?:$|[?#])", re.IGNORECASE)
# What a zero or unset timestamp prints as lies before this.
_EARLIEST = datetime(1971, 1, 1, tzinfo=UTC)
_GARBLED = (
    "some bytes are not in the feed's encoding, and show as \ufffd: add it again with its true encoding "
    "after the address, as in #encoding=windows-1252"
)


class HtmlPageError(InputError):
    """A web page came in place of a feed."""


@dataclass(frozen=True)
class Feed:
    """Holds a feed's title and the entries that have some text or, for a sitemap index, its sitemaps."""

    title: str | None
    entries: list[Entry]
    sitemaps: Sequence[ListedSitemap] = ()
    warning: str | None = None

    def items(self) -> list[Item]:
        """Return a saved feed's items. A file has no time of first sight, so a false date becomes none."""
        if self.sitemaps:
            raise InputError("this is an index of sitemaps; give the news sitemaps that it lists")
        latest = datetime.now(UTC) + timedelta(days=1)
        return [
            entry.item(item_id, entry.stated if entry.stated and entry.stated < latest else None)
            for item_id, entry in distinct_entries(self.entries).items()
        ]


class _Context(NamedTuple):
    name: str | None
    base: str | None
    identity_base: str | None
    site: str
    day_first: bool | None


def parse_feed(
    body: bytes,
    *,
    address: FeedAddress | None = None,
    charset: str | None = None,
    served_at: str | None = None,
    errors: str = "replace",
) -> Feed:
    """Read a feed, or raise InputError.

    `address` was requested, `served_at` is where its redirects led, and `charset` is the response's.
    `errors` is as for `bytes.decode`.
    """
    scrub = address.scrub if address else str
    text = decode(body, (address and address.encoding) or charset, XML_DECLARATION, errors).lstrip()
    # The mark for bytes that do not decode stays in sight. A publisher's own marks are past mending.
    is_garbled = text.count("\ufffd") > body.count("\ufffd".encode())
    text = text if is_garbled else text.replace("\ufffd", "")
    if not text:
        raise InputError("the document is empty, not a feed")
    document = _read_json(text, scrub) if text[0] in "{[" else _read_xml(scrub(text))
    base = clean_link(address.shown) if address else None
    home = clean_link(document.link, base) if document.link else base
    title = shortened(line_of(document.title), _MAX_NAME) or None
    # One date such as 31/01 settles how to read 01/02.
    orders = {shows_day_first(date) for raw in document.entries for date in raw.dates if date} - {None}
    site = site_of(home) if home else ""
    context = _Context(
        name=title and publisher_in(title, site),
        base=(_redirected(address, served_at) if address and served_at else None) or base or home,
        identity_base=base or home,
        site=site,
        day_first=orders.pop() if len(orders) == 1 else None,
    )
    entries = (_clean(raw, context) for raw in document.entries)
    with_text = [entry for entry in entries if entry.title or entry.summary or entry.body]
    return Feed(title, with_text, document.sitemaps, _GARBLED if is_garbled else None)


def _redirected(address: FeedAddress, served_at: str) -> str | None:
    """Return where a redirect led, without secrets."""
    served, asked, shown = urlsplit(served_at), urlsplit(address.whole), urlsplit(address.shown)
    path = shown.path if served.path == asked.path else address.scrub(served.path)
    return clean_link(served._replace(path=path, query=shown.query).geturl())


def _read_xml(text: str) -> RawDocument:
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
        dates=[entry.get(name, "")[:_MAX_NAME] for name in ("published", "created", "updated")],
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


def _read_json(text: str, scrub: Callable[[str], str]) -> RawDocument:
    try:
        feed = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the feed's JSON is broken: {error}") from None
    if not (isinstance(feed, dict) and isinstance(feed.get("items"), list)):
        raise InputError("this JSON is not a JSON Feed: it has no list of `items`")

    def field(record: Mapping[str, object], *names: str) -> str:
        values = (str(value) for name in names if isinstance(value := record.get(name), str | int))
        return scrub(next(filter(None, values), ""))

    entries = [
        RawEntry(
            guid=field(item, "id"),
            link=field(item, "url", "external_url"),
            identity_link=field(item, "url", "external_url"),
            title=field(item, "title"),
            summary=RawText(field(item, "summary"), False),
            content=RawText(field(item, "content_html", "content_text"), bool(field(item, "content_html"))),
            dates=[field(item, name)[:_MAX_NAME] for name in ("date_published", "date_modified")],
            outlet="",
            lang=field(item, "language") or field(feed, "language"),
        )
        for item in feed["items"]
        if isinstance(item, dict)
    ]
    return RawDocument(field(feed, "title"), field(feed, "home_page_url"), entries)


def _clean(raw: RawEntry, feed: _Context) -> Entry:
    link = identity_link = clean_link(raw.identity_link, feed.identity_base) if raw.identity_link else None
    if (raw.link, feed.base) != (raw.identity_link, feed.identity_base):
        link = clean_link(raw.link, feed.base) if raw.link else None
    site = site_of(identity_link) if identity_link else feed.site
    outlet = shortened(line_of(raw.outlet), _MAX_NAME)
    source = outlet or feed.name or site or None
    title = shortened(line_of(raw.title[:_MAX_MARKUP]), _MAX_TITLE)
    title = without_publisher(title, source) if source else title
    summary, body = _summary_and_body(raw, identity_link)
    language = _LANGUAGE.match(raw.lang.strip())
    return Entry(
        guid=raw.guid.strip() or None,
        link=link,
        identity_link=identity_link,
        title=title or None,
        summary=summary if summary and summary != title else None,
        body=body or None,
        stated=next(_believable(raw.dates, feed.day_first), None),
        source=source,
        lang=_language_tag(*language.groups()) if language else None,
        publisher=f"{site or feed.name} {outlet}",
    )


def _summary_and_body(raw: RawEntry, link: str | None) -> tuple[str, str]:
    def read(text: RawText) -> list[str]:
        if not text.value or lists_headlines(text.value):
            return []
        return story_paragraphs(text.value[:_MAX_MARKUP], is_html=text.is_html, link=link)

    described = read(raw.summary)
    content = described if raw.content.value == raw.summary.value else read(raw.content)
    summary = " ".join(described)
    if len(summary) > _MAX_SUMMARY or not summary:
        content = max(content, described, key=lambda paragraphs: sum(map(len, paragraphs)))
        summary = _opening(described or content)
    body = "\n\n".join(content)
    return summary, body if body != summary and (content is not described or len(body) > _MAX_SUMMARY) else ""


def _opening(paragraphs: list[str]) -> str:
    """Enough of a story's first paragraphs to say what it is about."""
    opening = ""
    for paragraph in paragraphs:
        opening = f"{opening} {paragraph}".lstrip()
        if len(opening) >= 100:
            break
    return shortened(opening, _MAX_SUMMARY)


def _believable(dates: list[str], day_first: bool | None) -> Iterator[datetime]:
    for text in filter(None, dates):
        try:
            moment = parse_date(text[:_MAX_NAME], day_first=day_first)
        except ValueError:
            continue
        if moment >= _EARLIEST:
            yield moment


def _language_tag(language: str, variant: str | None) -> str:
    if variant is None:
        return language.lower()
    return f"{language.lower()}-{variant.title() if len(variant) == 4 else variant.upper()}"
