"""JSON Feed."""

import json
from collections.abc import Callable, Mapping

from newsglobe.errors import InputError
from newsglobe.reading.feeds.formats.document import (
    MAX_DATE_LENGTH,
    RawDocument,
    RawEntry,
    RawText,
)


def read_json(text: str, scrub: Callable[[str], str]) -> RawDocument:
    """Read a JSON Feed, with every text passed through `scrub`, or raise `InputError`."""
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
            dates=[field(item, name)[:MAX_DATE_LENGTH] for name in ("date_published", "date_modified")],
            outlet="",
            lang=field(item, "language") or field(feed, "language"),
        )
        for item in feed["items"]
        if isinstance(item, dict)
    ]
    return RawDocument(field(feed, "title"), field(feed, "home_page_url"), entries)
