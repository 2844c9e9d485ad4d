"""News sitemaps, and the indexes that list them."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

from lxml import etree

from newsglobe.errors import InputError
from newsglobe.reading.dates import parse_date
from newsglobe.reading.feeds.formats.document import ListedSitemap, RawDocument, RawEntry, RawText

_NEWS = re.compile(r"news|noticias|nachrichten|actualit|latest|recent", re.IGNORECASE)


def read_sitemap(document: bytes) -> RawDocument:
    """Read a news sitemap or an index, or raise InputError. A page with no headline is left out."""
    root = etree.fromstring(document, etree.XMLParser(recover=True, resolve_entities=False))
    if root is None:
        raise InputError("the sitemap's XML is too broken to read")
    # Publishers misspell the namespaces, or leave them undeclared.
    for element in root.iter(etree.Element):
        element.tag = re.sub(r"\W", "_", re.split("[}:]", element.tag)[-1]).lower() or "_"
    pages = root.findall("url")
    entries = [_entry(page) for page in pages if _text(page, "news/title")]
    if pages and not entries:
        raise InputError("this sitemap has no headlines; only a news sitemap has them")
    listed = [ListedSitemap(_text(each, "loc"), _text(each, "lastmod")) for each in root.findall("sitemap")]
    return RawDocument(entries[0].outlet if entries else "", "", entries, [s for s in listed if s.link])


def likeliest_news(sitemaps: Sequence[ListedSitemap]) -> list[ListedSitemap]:
    """Return the sitemaps with those named for news first, and then those that changed last."""

    def rank(sitemap: ListedSitemap) -> tuple[bool, datetime, list[str]]:
        try:
            changed = parse_date(sitemap.changed)
        except ValueError:
            changed = datetime.min.replace(tzinfo=UTC)
        path = _path(sitemap.link)
        return is_named_for_news(sitemap), changed, re.findall(r"(?<!\d)20\d\d[\d/_-]*", path)

    return sorted(sitemaps, key=rank, reverse=True)


def is_named_for_news(sitemap: ListedSitemap) -> bool:
    """Return whether a sitemap's path suggests that it is a news sitemap."""
    return bool(_NEWS.search(_path(sitemap.link)))


def _path(link: str) -> str:
    try:
        return "?".join(urlsplit(link)[2:4])
    except ValueError:
        return ""


def _entry(page: Any) -> RawEntry:
    return RawEntry(
        guid="",
        link=_text(page, "loc"),
        identity_link=_text(page, "loc"),
        title=_text(page, "news/title"),
        summary=RawText(),
        content=RawText(),
        dates=[_text(page, "news/publication_date"), _text(page, "lastmod")],
        outlet=_text(page, "news/publication/name"),
        lang=_text(page, "news/publication/language"),
    )


def _text(element: Any, path: str) -> str:
    found = element.find(path)
    return "" if found is None else "".join(found.itertext()).strip()
