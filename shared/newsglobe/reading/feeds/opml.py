"""OPML lists of feeds, with their titles and folders."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from lxml import etree

from newsglobe.messages.feeds import GROUP_SEPARATOR, MAX_NAME_LENGTH, FeedOptions
from newsglobe.reading.plain_text import line_of, unescape

_NAMESPACE = "urn:newsglobe:opml"
_SWITCHES = ("paused", "fetch_articles")
_DEEPEST_FOLDER = 10
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

# Exported OPML is often not XML: its titles have bare ampersands, quotes and markup. So a tag runs to the
# next outline, and a value to the quote that another attribute or the tag's end follows.
_TAG = re.compile(r"<!--(?:.*?-->|.*)|</?(?:outline|body)\b|\Z", re.IGNORECASE | re.DOTALL)
_NAME = re.compile(
    r"""\s(text|title)\s*=\s*(["'])(.{0,2000}?)\2(?=\s*[\w:]{1,40}\s*=|\s*/?>)""", re.IGNORECASE | re.DOTALL
)
_XML_URL = re.compile(r"""\bxmlUrl\s*=\s*(?:"([^"]*)"|'([^']*)'|(http[^\s>]+))""", re.IGNORECASE)


def read_opml(text: str) -> Iterator[tuple[int, str, FeedOptions]]:
    """Yield each feed's line number, address and options."""
    # The open outlines: a folder's name, or None for a feed.
    outlines: list[str | None] = []
    line, counted = 1, 0
    for start, end in pairwise(_TAG.finditer(text)):
        kind, tag = start[0].lower(), text[start.end() : end.start()]
        if kind == "</outline":
            del outlines[-1:]
        if kind != "<outline":
            continue
        if outlines[-1:] == [None]:
            outlines.pop()
        found = _XML_URL.search(tag)
        if url := found and (found[1] or found[2] or found[3] or "").strip():
            line, counted = line + text.count("\n", counted, start.end()), start.end()
            yield line, unescape(unescape(url)), _options(tag, outlines)
        if not tag.rstrip().endswith("/>"):
            outlines.append(None if found else _name_in(tag))


def to_opml(feeds: Iterable[tuple[str, FeedOptions]]) -> str:
    """Return an OPML document of these addresses, with a folder for each group."""
    root = etree.Element("opml", version="2.0", nsmap={"newsglobe": _NAMESPACE})
    etree.SubElement(etree.SubElement(root, "head"), "title").text = "Newsglobe feeds"
    folders = {(): etree.SubElement(root, "body")}

    def folder(path: Any) -> Any:
        if path not in folders:
            folders[path] = etree.SubElement(folder(path[:-1]), "outline", text=path[-1], title=path[-1])
        return folders[path]

    for url, options in feeds:
        title = _NOT_XML.sub("", options.title or url)
        switches = {f"{{{_NAMESPACE}}}{name}": "true" for name in _SWITCHES if getattr(options, name)}
        for path in [tuple(group.split(GROUP_SEPARATOR)) for group in options.groups or ()] or [()]:
            etree.SubElement(
                folder(path), "outline", switches, type="rss", text=title, title=title, xmlUrl=url
            )
    document: str = etree.tostring(root, encoding="unicode", pretty_print=True)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}'


def _options(tag: str, folders: list[str | None]) -> FeedOptions:
    title, group = _name_in(tag), GROUP_SEPARATOR.join(filter(None, folders[:_DEEPEST_FOLDER]))
    return FeedOptions(
        # A list names a feed by its address where it knows no title.
        title=title if title and not re.fullmatch(r"\w+://\S+", title) else None,
        groups=[group[:MAX_NAME_LENGTH]] if group else None,
        paused='newsglobe:paused="true"' in tag or None,
        fetch_articles='newsglobe:fetch_articles="true"' in tag or None,
    )


def _name_in(tag: str) -> str:
    names = {name.lower(): value for name, _, value in reversed(_NAME.findall(tag))}
    return line_of(names.get("text") or names.get("title", ""))[:MAX_NAME_LENGTH]
