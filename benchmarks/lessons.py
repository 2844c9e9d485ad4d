"""Items with known answers, each with what the stream had taught by its day, for `fit_weights`."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import newsglobe
from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.distractions import without_distractions
from newsglobe.newsmap.labelling.features import Candidates
from newsglobe.newsmap.labelling.labellers import DayTokens, DefaultLabeller
from newsglobe.newsmap.learning.batch import batches_of
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.analysis import NOWHERE, UNSURE, WORLD, Cue, decode
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.language import ENGLISH
from newsglobe.text.story import story_of

DATA = Path(__file__).with_name("data")
# A fold takes several days in a row, so that few stories are in two.
FOLDS, _DAYS_A_FOLD = 3, 10


class GoldSet(NamedTuple):
    language: str
    weight: float  # Of each of its gold items.
    # Where the gold is a label that stood above the headline, no gold headline names its own country. So that
    # the fit does not take that for a rule, items whose headline does teach too, with this weight.
    plain_weight: float = 0


# Guardian tags come closest to "where the events happen"; the other English sets often give the desk or
# bureau. The sets of other languages count about alike, whatever their size.
SETS = {
    "guardian-2025": GoldSet("en", 12.0),
    "rss-2023-spring": GoldSet("en", 1.0),
    "reuters-1987": GoldSet("en", 1.5),
    "countries-fr": GoldSet("fr", 3.0),
    "countries-ru": GoldSet("ru", 1.5),
    "countries-es": GoldSet("es", 0.4),
    "countries-de": GoldSet("de", 2.0, 0.3),
    "countries-pl": GoldSet("pl", 3.0, 0.15),
    "countries-ar": GoldSet("ar", 4.0, 0.1),
}
# The gold of other languages has little domestic news, so a heavier sample would lower their F1 on it.
ENGLISH_SAMPLE_WEIGHT, OTHER_SAMPLE_WEIGHT, TRAP_WEIGHT = 1.0, 0.5, 8.0
# Each item is also seen with no dictionary, as on an installation's first day.
NO_HISTORY_WEIGHT = 0.1


class Answer(NamedTuple):
    country: str  # Empty for a placeless item.
    part: str  # gold, sample, plain or trap
    weight: float
    item: Item


class Lesson(NamedTuple):
    name: str
    fold: int | None
    candidates: Candidates
    table: TermTable
    answers: list[Answer]


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def all_lessons(data: Path) -> list[Lesson]:
    sample = read_rows(DATA / "tuning-sample.csv")
    return [lesson for name in SETS for lesson in lessons_of(name, data, sample)]


def lessons_of(name: str, data: Path, sample: list[dict[str, str]]) -> Iterator[Lesson]:
    """For each day of a set, its items with known answers and what the stream has taught about them."""
    gold = {row["id"]: row["country"] for row in read_rows(data / "news" / f"{name}.gold.csv")}
    sampled = {row["id"]: row for row in sample if row["id"] not in gold}
    sample_weight = ENGLISH_SAMPLE_WEIGHT if SETS[name].language == ENGLISH else OTHER_SAMPLE_WEIGHT
    tokenizer, labeller = Tokenizer(load_lexicon()), DefaultLabeller(DEFAULT_WINDOW_DAYS, load_lexicon())
    items = sorted(newsglobe.read(data / "news" / f"{name}.jsonl.gz", on_bad_row=print), key=_day)
    for day, group in groupby(items, _day):
        todays = list(group)
        tokens = tokenizer.tokenize(todays)
        labeller.learn(day, DayTokens(tokens, list(map(story_of, todays))))
        asked, answers, fold = [], [], day.toordinal() // _DAYS_A_FOLD % FOLDS
        for item, token in zip(todays, tokens, strict=True):
            if item.id in gold:
                answers.append(Answer(gold[item.id], "gold", SETS[name].weight, item))
                asked.append(token)
            elif row := sampled.get(item.id):
                answers.append(Answer(row["country"], "sample", sample_weight, item))
                asked.append(token)
            elif SETS[name].plain_weight and (country := _plainly_named(token)):
                answers.append(Answer(country, "plain", SETS[name].plain_weight, item))
                asked.append(token)
        for positions, batch in batches_of(asked):
            table = labeller.table_for(batch)
            candidates = Candidates(without_distractions(batch, table), table)
            yield Lesson(name, fold, candidates, table, [answers[at] for at in positions])


def _plainly_named(token: str) -> str | None:
    """The only country that an item names, if its headline surely does."""
    mentions = [each for each in decode(token).mentions if each.place not in (WORLD, NOWHERE)]
    in_headline = any(each.cues & (Cue.HEADLINE | UNSURE) == Cue.HEADLINE for each in mentions)
    return mentions[0].place if in_headline and len({each.place for each in mentions}) == 1 else None


def _day(item: Item):
    return item.published.date()


def without_history(lessons: list[Lesson], traps: bool) -> list[Lesson]:
    """The same items with no dictionary, as on an installation's first day, and the English traps."""
    answers = [answer for lesson in lessons for answer in lesson.answers if answer.weight]
    answers = [answer._replace(weight=answer.weight * NO_HISTORY_WEIGHT) for answer in answers]
    for row in read_rows(DATA / "tuning-traps.csv") if traps else ():
        item = Item(title=row["title"], summary=row["summary"], lang="en")
        answers.append(Answer(row["country"], "trap", TRAP_WEIGHT, item))
    tokens, table = Tokenizer(load_lexicon()).tokenize([each.item for each in answers]), TermTable.empty()
    return [
        Lesson("no history", None, Candidates(batch, table), table, [answers[at] for at in positions])
        for positions, batch in batches_of(tokens)
    ]
