"""Lists of feeds: OPML, or one address a line."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from xml.sax.saxutils import quoteattr

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.plain_text import unescape

MAX_LIST_BYTES = 16 * 2**20

# Exported OPML is often not XML (bare ampersands, quotes and markup in titles), so only addresses are read.
_XML_URL = re.compile(
    r"""<!--(?:.*?-->|.*)|\bxmlUrl\s*=\s*(?:"([^"]*)"|'([^']*)'|(http[^\s>]+))""", re.IGNORECASE | re.DOTALL
)
_IS_OPML = re.compile(r"<(?:opml|outline)\b", re.IGNORECASE)
# A line from a spreadsheet may quote the address and have other cells around it.
_QUOTED = re.compile(r'"(\w+://[^"]+)"')
_IN_LINE = re.compile(r"\w+://\S+")
_IN_ROW = re.compile(r"\w+://[^\s,;]+")
_QUOTES = {'"': "&quot;", "'": "&apos;"}
_HEADER = re.compile(r"(?:(?:feed|rss|xml)[ _]?)?(?:url|feed|address|link)s?", re.IGNORECASE)


@dataclass
class FeedList:
    """Holds a list's addresses, and a message for each line that gave none."""

    addresses: list[FeedAddress] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_feed_list(path: Path) -> FeedList:
    """Return the distinct addresses in a file. Raises InputError if the file is no list of feeds."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the feed list {path}: {error.strerror}") from None
    if len(data) > MAX_LIST_BYTES:
        raise InputError(f"{path} is over {MAX_LIST_BYTES >> 20} MiB, too large for a list of feeds")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    is_opml = _IS_OPML.search(text)
    if not is_opml and text.lstrip().startswith(("<", "{")):
        raise InputError(f"{path} is not a list of feeds: give OPML, or one address a line")
    listed = FeedList()
    for line, address in _outlines(text) if is_opml else _lines(text, path.suffix.lower() == ".csv"):
        try:
            if "\ufffd" in address:
                raise InputError("the address is not UTF-8; save the file as UTF-8")
            listed.addresses.append(FeedAddress.parse(address))
        except NewsglobeError as error:
            listed.faults.append(f"{path}, line {line}: {error}")
    listed.addresses = list({address.id: address for address in listed.addresses}.values())
    return listed


def to_opml(titles_and_urls: Iterable[tuple[str, str]]) -> str:
    """Return an OPML document that lists these feeds."""
    outlines = "".join(
        f'    <outline type="rss" text={quoteattr(title, _QUOTES)} xmlUrl={quoteattr(url)}/>\n'
        for title, url in titles_and_urls
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<opml version="2.0">\n'
        f"  <head><title>Newsglobe feeds</title></head>\n  <body>\n{outlines}  </body>\n</opml>\n"
    )


def _outlines(text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for found in _XML_URL.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if address := (found[1] or found[2] or found[3] or "").strip():
            yield line, unescape(unescape(address))


def _lines(text: str, is_table: bool) -> Iterator[tuple[int, str]]:
    lines = [line.strip().strip(",;\t") for line in text.splitlines()]
    # A header, and any title above it, comes before the first address.
    opening = takewhile(lambda line: "://" not in line, lines)
    header = max((place for place, line in enumerate(opening, start=1) if _is_header(line)), default=0)
    is_table = is_table or (header > 0 and bool(re.search("[,;]", lines[header - 1])))
    for number, line in enumerate(lines[header:], start=header + 1):
        if not line or line.startswith("#"):
            continue
        if quoted := _QUOTED.search(line):
            yield number, quoted[1]
        elif found := (_IN_ROW if is_table else _IN_LINE).search(line):
            yield number, found[0]
        else:
            yield number, line.split()[0]


def _is_header(line: str) -> bool:
    return any(_HEADER.fullmatch(cell.strip('" ')) for cell in re.split("[,;\t]", line))
