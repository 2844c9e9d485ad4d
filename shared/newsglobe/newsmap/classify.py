"""Labels an archive with no servers. Each day is labelled with what that day and earlier ones teach.

Items may come in any order of dates. They wait in a temporary file, so memory follows the window.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from itertools import islice, takewhile
from typing import Any, Literal, TypedDict, Unpack, get_args

import orjson

from newsglobe.errors import InputError
from newsglobe.messages.items import Item, Labelled, Unit
from newsglobe.newsmap.labelling.label import Label, Method, in_order
from newsglobe.newsmap.labelling.labellers import Labeller, labeller_for, require_choice
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS, Dictionary, learn
from newsglobe.newsmap.learning.memory import history_days, remembered
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.newsmap.spool import UNDATED, ArchiveSpool, SpooledDay
from newsglobe.provenance import recorded
from newsglobe.reading.archives.archive import ArchiveReader, DateOrder
from newsglobe.reading.inputs import News
from newsglobe.results.labelled_table import label_news
from newsglobe.text.language import UNKNOWN
from newsglobe.text.units import split_units

_PAGE_ITEMS = 2000


class ClassifyOptions(TypedDict, total=False):
    """These are the options of `classify`, and a function that is told what the user should know."""

    method: Method
    unit: Unit
    window_days: int
    lexicon: Lexicon | None
    learn_from: Literal["today", "yesterday"]
    """From "yesterday", a label sees nothing of its own day."""
    note: Callable[[str], None]


@recorded
def classify(
    items: News,
    *,
    method: Method = "default",
    unit: Unit = "item",
    window_days: int = DEFAULT_WINDOW_DAYS,
    lexicon: Lexicon | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
) -> Any:
    """Return the news with its labels, in input order. Undated items count as of the newest day.

    A frame comes back as a frame of its kind with more columns, and other input as a list of `Labelled`.
    With a `unit` of paragraph or sentence, each part is an item with the id `ID#1`, `ID#2` and so on.
    `columns` and `date_order` are those of `read`.
    """
    label = partial(classify_days, method=method, unit=unit, window_days=window_days, lexicon=lexicon)
    return label_news(items, ArchiveReader(columns or {}, date_order=date_order), unit, label)


def classify_days(items: Iterable[Item], **options: Unpack[ClassifyOptions]) -> Iterator[Labelled]:
    """Yield the items with their labels, one at a time. All input is read before the first."""
    return map(Labelled.model_validate, _labelled_fields(items, **options))


def classify_json(items: Iterable[Item], **options: Unpack[ClassifyOptions]) -> Iterator[bytes]:
    """Yield what `classify_days` does, with each item as JSON."""
    return map(orjson.dumps, _labelled_fields(items, **options))


def _labelled_fields(
    items: Iterable[Item],
    *,
    method: Method = "default",
    unit: Unit = "item",
    window_days: int = DEFAULT_WINDOW_DAYS,
    lexicon: Lexicon | None = None,
    learn_from: Literal["today", "yesterday"] = "today",
    note: Callable[[str], None] = lambda _: None,
) -> Iterator[dict[str, Any]]:
    require_choice("unit", unit, get_args(Unit))
    lexicon = lexicon or load_lexicon()
    labeller = labeller_for(method, _checked(window_days), lexicon)
    with closing(ArchiveSpool(lexicon)) as spool:
        for page in _pages(items):
            spool.add(
                page, page if unit == "item" else [part for item in page for part in _parts(item, unit)]
            )
        for day in spool.days():
            if learn_from == "yesterday":
                _label_day(spool, day, labeller)
            labeller.learn(day.date, day.learned)
            if learn_from == "today":
                _label_day(spool, day, labeller)
        yield from spool.labelled_items()
        _note_uncovered(spool.languages, lexicon, note)


def label_items(
    items: Iterable[Item],
    *,
    asked: Sequence[Item] | None = None,
    method: Method = "default",
    window_days: int = DEFAULT_WINDOW_DAYS,
    lexicon: Lexicon | None = None,
    learn_from: Literal["today", "yesterday"] = "today",
    frozen_on: date | None = None,
) -> list[Label]:
    """Learn from `items`, and return their labels or else those of `asked`, for experiments.

    From "yesterday", a label sees nothing of its own day. With `frozen_on`, all use that day's dictionary.
    """
    lexicon = lexicon or load_lexicon()
    labeller = labeller_for(method, _checked(window_days), lexicon)
    with closing(ArchiveSpool(lexicon)) as spool:
        for page in _pages(items):
            if asked is None or method != "seeds":
                spool.add(page, page if asked is None else [])
        for page in _pages(asked or []):
            spool.add([], page)
        if frozen_on:
            for day in takewhile(lambda day: day.date <= frozen_on, spool.days()):
                labeller.learn(day.date, day.learned)
        for day in spool.days():
            if frozen_on or learn_from == "yesterday":
                _label_day(spool, day, labeller)
            if not frozen_on:
                labeller.learn(day.date, day.learned)
                if learn_from == "today":
                    _label_day(spool, day, labeller)
        return list(spool.labels())


def dictionary_for(
    items: Iterable[Item],
    day: date | None = None,
    *,
    window_days: int = DEFAULT_WINDOW_DAYS,
    lexicon: Lexicon | None = None,
    note: Callable[[str], None] = lambda _: None,
) -> Dictionary:
    """Return the dictionary of a day, by default the newest in the items."""
    history = history_days(_checked(window_days))
    lexicon = lexicon or load_lexicon()
    with closing(ArchiveSpool(lexicon)) as spool:
        for page in _pages(items):
            spool.add(page, [])
        day = day or spool.newest_day()
        counts = {
            old.date: count(old.learned.least_copies())
            for old in spool.days()
            if 0 <= (day - old.date).days < history
        }
    _note_uncovered(spool.languages, lexicon, note)
    return learn(remembered(counts, day, window_days), day, window_days)


def _label_day(spool: ArchiveSpool, day: SpooledDay, labeller: Labeller) -> None:
    version = None
    if labeller.day:
        version = "undated" if labeller.day == UNDATED else labeller.day.isoformat()
    spool.keep_labels(day, in_order(day.asked.batches(), labeller.label), version)


def _note_uncovered(languages: Counter[str], lexicon: Lexicon, note: Callable[[str], None]) -> None:
    uncovered = [
        (language, items) for language, items in languages.most_common() if not lexicon.covers(language)
    ]
    if total := sum(items for _, items in uncovered):
        listed = ", ".join(
            f"{'unknown' if language == UNKNOWN else language} {items:,}" for language, items in uncovered[:5]
        )
        note(
            f"Items in languages that have no seeds: {total:,} of {languages.total():,} ({listed}). "
            "Few of them get a label. A lexicon that names its language can add seeds."
        )


def _checked(window_days: int) -> int:
    if window_days < 1:
        raise InputError(f"The window must be at least 1 day long, not {window_days}.")
    return window_days


def _pages(items: Iterable[Item]) -> Iterator[list[Item]]:
    rest = iter(items)
    while page := list(islice(rest, _PAGE_ITEMS)):
        yield page


def _parts(item: Item, unit: Unit) -> list[Item]:
    if unit == "headline":
        headlines = split_units(item, unit)
        return [item.model_copy(update={"summary": None, "body": None})] if headlines else []
    return [
        item.model_copy(update={"id": f"{item.id}#{number}", "title": None, "summary": text, "body": None})
        for number, text in enumerate(split_units(item, unit), 1)
    ]
