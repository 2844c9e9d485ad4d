"""Lists of feeds: OPML, or one address a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.messages.feeds import MAX_GROUPS, FeedOptions
from newsglobe.reading.decoding import XML_DECLARATION, decode
from newsglobe.reading.feeds.address import FeedAddress

MAX_LIST_BYTES = 16 * 2**20

_IS_OPML = re.compile(r"<(?:opml|outline)\b", re.IGNORECASE)
# A line from a spreadsheet may quote the address and have other cells around it.
_QUOTED = re.compile(r'"(\w+://[^"]+)"')
_IN_LINE = re.compile(r"\w+://\S+")
_IN_ROW = re.compile(r"\w+://[^\s,;]+")
_HEADER = re.compile(r"(?:(?:feed|rss|xml)[ _]?)?(?:url|feed|address|link)s?", re.IGNORECASE)


@dataclass
class FeedList:
    """Holds a list's addresses, their options by `FeedAddress.id`, and a message for each bad line."""

    addresses: list[FeedAddress] = field(default_factory=list)
    options: dict[str, FeedOptions] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def read_feed_list(path: Path) -> FeedList:
    """Return the distinct addresses in a file. Raises InputError if the file is no list of feeds."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the feed list {path}: {error.strerror}") from None
    return parse_feed_list(data, str(path))


def parse_feed_list(data: bytes, name: str = "the list") -> FeedList:
    """Return the distinct addresses in a file's content, or raise InputError. Messages call it `name`."""
    # It brings in lxml, which an idle web service has no use for.
    from newsglobe.reading.feeds.opml import read_opml

    if len(data) > MAX_LIST_BYTES:
        raise InputError(f"{name} is over {MAX_LIST_BYTES >> 20} MiB, too large for a list of feeds")
    text = decode(data, None, XML_DECLARATION)
    is_opml = _IS_OPML.search(text)
    if not is_opml and text.lstrip().startswith(("<", "{")):
        raise InputError(f"{name} is not a list of feeds: give OPML, or one address a line")
    lines = ((line, url, FeedOptions()) for line, url in _lines(text, name.lower().endswith(".csv")))
    listed = FeedList()
    for line, url, options in read_opml(text) if is_opml else lines:
        try:
            if "\ufffd" in url:
                raise InputError("the address is not UTF-8; save the file as UTF-8")
            listed.addresses.append(address := FeedAddress.parse(url))
        except NewsglobeError as error:
            listed.faults.append(f"{name}, line {line}: {error}")
            continue
        # A feed that stands in several folders is in all of them.
        first = listed.options.setdefault(address.id, options)
        first.groups = sorted({*(first.groups or ()), *(options.groups or ())})[:MAX_GROUPS] or None
    listed.addresses = list({address.id: address for address in listed.addresses}.values())
    return listed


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
