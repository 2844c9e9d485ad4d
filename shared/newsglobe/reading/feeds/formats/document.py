"""A feed as its document has it, whatever the format, before any text is cleaned."""

from collections.abc import Sequence
from typing import NamedTuple

MAX_DATE_LENGTH = 200


class RawText(NamedTuple):
    """Holds a text, and whether the document calls it markup."""

    value: str = ""
    is_html: bool = False


class RawEntry(NamedTuple):
    """Holds an entry's fields. `identity_link` is as `Entry` describes it."""

    guid: str
    link: str
    identity_link: str
    title: str
    summary: RawText
    content: RawText
    dates: list[str]
    outlet: str
    lang: str


class ListedSitemap(NamedTuple):
    """Names one sitemap of an index, with the date of its last change as the index writes it."""

    link: str
    changed: str


class RawDocument(NamedTuple):
    """Holds a document's entries or, for a sitemap index, its sitemaps."""

    title: str
    link: str
    entries: list[RawEntry]
    sitemaps: Sequence[ListedSitemap] = ()
