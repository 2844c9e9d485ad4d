"""Items with known answers, each with what the stream had taught by its day, for `fit_weights`."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import newsglobe
from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.labellers import DayTokens, DefaultLabeller
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of

DATA = Path(__file__).with_name("data")
# Guardian tags come closest to "where the events happen"; the other two sets often give the desk or bureau.
GOLD_WEIGHT = {"guardian-2025": 5.5, "rss-2023-spring": 0.6, "reuters-1987": 0.4}
SAMPLE_WEIGHT, TRAP_WEIGHT = 1.0, 8.0
# Each item is also seen with no dictionary, as on an installation's first day.
NO_HISTORY_WEIGHT = 0.1


class Answer(NamedTuple):
    country: str  # Empty for a placeless item.
    part: str  # tune, check, sample or trap
    weight: float
    item: Item


class Lesson(NamedTuple):
    name: str
    tokens: list[str]
    table: TermTable
    answers: list[Answer]


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def lessons_of(name: str, data: Path, sample: list[dict[str, str]]) -> Iterator[Lesson]:
    """For each day of a set, its items with known answers and what the stream has taught about them."""
    gold = {row["id"]: row["country"] for row in read_rows(data / "news" / f"{name}.gold.csv")}
    sampled = {row["id"]: row for row in sample if row["id"] not in gold}
    tokenizer, labeller = Tokenizer(load_lexicon()), DefaultLabeller(DEFAULT_WINDOW_DAYS)
    items = sorted(newsglobe.read(data / "news" / f"{name}.jsonl.gz", on_bad_row=print), key=_day)
    for day, group in groupby(items, _day):
        todays = list(group)
        tokens = tokenizer.tokenize(todays)
        labeller.learn(day, DayTokens(tokens, list(map(story_of, todays))))
        asked, answers = [], []
        for item, token in zip(todays, tokens, strict=True):
            if item.id in gold:
                tuned = day.toordinal() % 2 == 0
                answers.append(
                    Answer(gold[item.id], "tune" if tuned else "check", GOLD_WEIGHT[name] * tuned, item)
                )
                asked.append(token)
            elif row := sampled.get(item.id):
                answers.append(Answer(row["country"], "sample", SAMPLE_WEIGHT, item))
                asked.append(token)
        if asked:
            yield Lesson(name, asked, labeller.table_for(AnalysisBatch(asked)), answers)


def _day(item: Item):
    return item.published.date()


def without_history(lessons: list[Lesson]) -> Iterator[Lesson]:
    answers = [answer for lesson in lessons for answer in lesson.answers if answer.weight]
    answers = [answer._replace(weight=answer.weight * NO_HISTORY_WEIGHT) for answer in answers]
    for row in read_rows(DATA / "tuning-traps.csv"):
        item = Item(title=row["title"], summary=row["summary"], lang="en")
        answers.append(Answer(row["country"], "trap", TRAP_WEIGHT, item))
    yield Lesson(
        "no history",
        Tokenizer(load_lexicon()).tokenize([answer.item for answer in answers]),
        TermTable.empty(),
        answers,
    )
