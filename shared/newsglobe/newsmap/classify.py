"""Labels an archive with no servers. Each day is labelled with what that day and earlier ones teach.

Items may come in any order of dates. They wait in a temporary file, so memory follows the window.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import chain, islice
from typing import Any, Literal, TypedDict, Unpack, get_args

import orjson

from newsglobe.errors import InputError
from newsglobe.messages.items import Item, Labelled, Unit
from newsglobe.newsmap.days import Labelling, Page, past_of, spooled
from newsglobe.newsmap.labelling.label import Label, Method
from newsglobe.newsmap.labelling.labellers import recalled_counts, require_choice
from newsglobe.newsmap.learning.batch import LONGEST_NAME
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS, Dictionary, learn
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.newsmap.spool import UNDATED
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
    how = Labelling(method, _checked(window_days), lexicon or load_lexicon(), learn_from)
    pages = (
        (page, page if unit == "item" else [part for item in page for part in _parts(item, unit)])
        for page in _pages(items)
    )
    with spooled(pages, how.lexicon, how) as spool:
        yield from spool.labelled_items()
        _note_uncovered(spool.languages(), how.lexicon, note)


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
    how = Labelling(method, _checked(window_days), lexicon or load_lexicon(), learn_from, frozen_on)
    learned = _pages(items if asked is None or method != "seeds" else [])
    pages: Iterable[Page] = chain(
        ((page, page if asked is None else []) for page in learned),
        (([], page) for page in _pages(asked or [])),
    )
    with spooled(pages, how.lexicon, how) as spool:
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
    _checked(window_days)
    lexicon = lexicon or load_lexicon()
    with spooled(((page, []) for page in _pages(items)), lexicon) as spool:
        days = spool.days()
        day = day or max(days, default=UNDATED)
        past = past_of(spool, (other for other in days if other <= day))
        counts = recalled_counts(past, day, window_days, LONGEST_NAME)
        _note_uncovered(spool.languages(), lexicon, note)
    return learn(counts, day, window_days)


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
