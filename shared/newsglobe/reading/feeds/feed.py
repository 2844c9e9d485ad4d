"""RSS, Atom, JSON Feed and news sitemap documents into entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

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
from newsglobe.reading.feeds.entry import Entry
from newsglobe.reading.feeds.formats.document import MAX_DATE_LENGTH, ListedSitemap, RawEntry, RawText
from newsglobe.reading.feeds.formats.json_feed import read_json
from newsglobe.reading.feeds.formats.xml_feed import read_xml
from newsglobe.reading.feeds.identity import distinct_entries
from newsglobe.reading.feeds.links import clean_link, site_of
from newsglobe.reading.plain_text import line_of
from newsglobe.text.quoting import shortened

_MAX_NAME = 200
_MAX_TITLE = 1000
# A description longer than this is the story itself.
_MAX_SUMMARY = 1000
_MAX_MARKUP = 2**20
_LANGUAGE = re.compile(r"([a-zA-Z]{2,3})(?:[-_]([a-zA-Z\d]{2,8}))?(?![a-zA-Z])")
# What a zero or unset timestamp prints as lies before this.
_EARLIEST = datetime(1971, 1, 1, tzinfo=UTC)
_GARBLED = (
    "some bytes are not in the feed's encoding, and show as \ufffd: add it again with its true encoding "
    "after the address, as in #encoding=windows-1252"
)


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
    document = read_json(text, scrub) if text[0] in "{[" else read_xml(scrub(text))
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
            moment = parse_date(text[:MAX_DATE_LENGTH], day_first=day_first)
        except ValueError:
            continue
        if moment >= _EARLIEST:
            yield moment


def _language_tag(language: str, variant: str | None) -> str:
    if variant is None:
        return language.lower()
    return f"{language.lower()}-{variant.title() if len(variant) == 4 else variant.upper()}"
