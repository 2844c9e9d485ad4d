"""Which entries are the same item, although guids, links and headlines all change."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from hashlib import blake2b
from itertools import count
from zlib import crc32

from newsglobe.messages.feeds import Marks
from newsglobe.reading.feeds.entry import Entry
from newsglobe.reading.feeds.links import is_permalink, link_identity

# Two editions of a recurring title lie at least this far apart.
_EDITION_GAP = timedelta(hours=6)
_WORDS_COMPARED = 20
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|[^\s!-/:-@\[-`{-~\u2010-\u2027«»]+")


@dataclass(frozen=True, slots=True)
class MarkedEntry:
    """Holds an entry with the marks that tell it from the others in its document."""

    entry: Entry
    marks: Marks
    has_permalink: bool

    def ids(self) -> Iterator[str]:
        """Yield ids for a new item, best first. They depend on the entry alone, so that replicas agree."""
        marks = self.marks
        day = marks.stated and marks.stated.date()
        if marks.link:
            basis = (marks.link, None if self.has_permalink else day)
        else:
            basis = (marks.guid or marks.title or marks.content, day)
        yield _mark(*basis, size=10)
        for attempt in count():
            yield _mark(*basis, marks.content, marks.stated, attempt, size=10)


def mark_entries(entries: Sequence[Entry]) -> list[MarkedEntry]:
    """Return a document's entries, each once. A link, guid or lead that stories share marks none."""
    titles = [_words(entry.title) for entry in entries]
    leads = [_words(entry.summary or entry.body) for entry in entries]
    stories = [(title or lead) for title, lead in zip(titles, leads, strict=True)]
    editions = list(zip(stories, leads, strict=True))
    pages = _unshared(
        [entry.identity_link and link_identity(entry.identity_link) for entry in entries], editions
    )
    # The posts of a live blog differ in the fragment alone.
    anchors = [
        page or (entry.identity_link and link_identity(entry.identity_link, with_fragment=True))
        for page, entry in zip(pages, entries, strict=True)
    ]
    links = _unshared(anchors, editions)
    guids = _unshared(
        [entry.guid and link_identity(entry.guid) for entry in entries], zip(links, editions, strict=True)
    )
    marked: dict[object, MarkedEntry] = {}
    for entry, link, guid, title, lead in zip(
        entries, links, guids, titles, _unshared(leads, stories), strict=True
    ):
        marks = Marks(
            link=_mark(link) if link else None,
            # A guid that repeats the link adds no evidence.
            guid=_mark(entry.publisher, guid) if guid and guid != link else None,
            title=_mark(entry.publisher, title) if title else None,
            lead=_mark(entry.publisher, lead) if lead else None,
            source=_mark(entry.source, size=4),
            title_words=_word_bits(title),
            lead_words=_word_bits(lead or ""),
            content=_mark(entry.title, entry.summary, entry.body),
            stated=entry.stated,
        )
        same = marks.link or marks.guid or (marks.content, marks.stated)
        marked.setdefault(same, MarkedEntry(entry, marks, bool(link and is_permalink(link))))
    return list(marked.values())


def distinct_entries(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Return one document's entries by item id, for when nothing is remembered."""
    by_id: dict[str, Entry] = {}
    for marked in mark_entries(entries):
        by_id[next(item_id for item_id in marked.ids() if item_id not in by_id)] = marked.entry
    return by_id


def likeness(marked: MarkedEntry, old: Marks, *, same_feed: bool) -> int:
    """Return zero if the entry is another item than the one with the `old` marks. Higher is surer."""
    new = marked.marks
    same_link, same_guid = _equal(new.link, old.link), _equal(new.guid, old.guid)
    same_title, same_lead = _equal(new.title, old.title), _equal(new.lead, old.lead)
    same_date = _equal(new.stated, old.stated)
    like_title, like_lead = _alike(new.title_words, old.title_words), _alike(new.lead_words, old.lead_words)
    later = bool(new.stated and old.stated and abs(new.stated - old.stated) >= _EDITION_GAP)
    other_guid = bool(new.guid and old.guid) and not same_guid
    other_lead = bool(new.lead and old.lead) and not like_lead

    if same_link and marked.has_permalink:
        same = not (other_guid and other_lead and later and same_title)
    elif same_link:
        # One address, such as /briefing, may show another story every day.
        retold = other_lead or not (like_title or like_lead)
        rewritten = other_lead and not like_title
        is_next = (later and (retold or (other_guid and not like_lead))) or (rewritten and not same_date)
        same = same_guid or not (is_next or (other_guid and retold and not same_date and not new.stated))
    elif same_guid:
        # Guids are reused, and two feeds may both count from 1, so one needs a second witness.
        if same_feed:
            same = same_date or (like_lead if later else like_title or like_lead)
        else:
            same = (same_title and not later) or (same_lead and like_title)
    elif not same_feed and new.source != old.source:
        # One site may host several publishers, each with its copy of a wire story.
        same = False
    elif new.link and old.link:
        same = same_title and same_lead and not later
    else:
        undated = not (new.stated or old.stated)
        same = (
            (same_title and same_lead and not (later and other_guid))
            or (new.content == old.content and not later)
            or (same_date and (same_lead or (same_title and not (other_guid and other_lead))))
            or (undated and same_lead and not other_guid)
        )
    witnesses = 8 * same_link + 4 * same_guid + 2 * (new.content == old.content) + same_date
    return 1 + witnesses if same else 0


def _unshared(values: Sequence[str | None], owners: Iterable[object]) -> list[str | None]:
    holders = Counter(value for value, _ in set(zip(values, owners, strict=True)))
    return [value if value and holders[value] == 1 else None for value in values]


def _words(text: str | None) -> str:
    return " ".join(_WORD.findall(text[:1000].casefold())) if text else ""


def _word_bits(words: str) -> str:
    bits = 0
    for word in words.encode().split(None, _WORDS_COMPARED)[:_WORDS_COMPARED]:
        bits |= 1 << (crc32(word) % 251)
    return f"{bits:x}"


def _alike(word_bits: str, other_word_bits: str) -> bool:
    bits, other = int(word_bits, 16), int(other_word_bits, 16)
    return (bits & other).bit_count() * 2 >= (bits | other).bit_count() > 0


def _equal(value: object, other: object) -> bool:
    return value is not None and value == other


def _mark(*parts: object, size: int = 8) -> str:
    return blake2b("\n".join(map(str, parts)).encode(errors="replace"), digest_size=size).hexdigest()
