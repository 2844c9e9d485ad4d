"""What is learned from items, as sums: they can be added in any order, and taken away again."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import orjson
from scipy.sparse import csr_array

from newsglobe.errors import InputError
from newsglobe.newsmap.learning.arrays import (
    Flags,
    Integers,
    distinct,
    is_among,
    keys_of,
    largest,
    objects,
    used_countries,
)
from newsglobe.newsmap.learning.batch import LEARNED_WORDS, LONGEST_NAME, AnalysisBatch, batches_of
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.analysis import UNSURE, Cue, MentionColumns
from newsglobe.text.languages import language_rules, stop_words
from newsglobe.text.words import fold

FORMAT = 1
_MOST_INITIALS = 3


@dataclass(frozen=True, eq=False)
class Counts:
    """Holds a table for each language. It is false if all its counts are 0."""

    tables: dict[str, TermTable] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(table.statistics.any() or table.by_country.nnz for table in self.tables.values())

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> "Counts":
        """Return the sum of the parts."""
        by_language = defaultdict(list)
        for part in parts:
            for language, table in part.tables.items():
                by_language[language].append(table)
        return cls({language: TermTable.total(tables) for language, tables in by_language.items()})

    def without(self, languages: set[str]) -> "Counts":
        """Return the counts of the other languages."""
        if not languages:
            return self
        return Counts(
            {language: table for language, table in self.tables.items() if language not in languages}
        )

    def negated(self) -> "Counts":
        """Return the counts that take these away again."""
        return Counts({language: table.times(-1) for language, table in self.tables.items()})

    def to_bytes(self) -> bytes:
        """Return a line of JSON with the terms, then 32-bit integers. One process writes equal sums alike."""
        languages, arrays = {}, []
        for language in sorted(self.tables):
            table = self.tables[language].without_zeros()
            table.by_country.sort_indices()
            if len(table.terms):
                countries, columns = used_countries(table.countries, table.by_country.indices)
                languages[language] = {"terms": table.terms.tolist(), "countries": countries}
                lengths = np.diff(table.by_country.indptr)
                arrays += [table.statistics.T.ravel(), lengths, columns, table.by_country.data]
        header = orjson.dumps({"version": FORMAT, "languages": languages})
        return zlib.compress(
            b"".join([header, b"\n", *(array.astype("<i4").tobytes() for array in arrays)]), 1
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Counts":
        """Return the counts that `to_bytes` wrote. Raises `InputError` for an unknown format."""
        line, _, body = zlib.decompress(data).partition(b"\n")
        header = orjson.loads(line)
        if header["version"] != FORMAT:
            raise InputError(f"These counts have format {header['version']}; this release reads {FORMAT}.")
        rest = np.frombuffer(body, "<i4")
        tables = {}
        for language, entry in header["languages"].items():
            terms, countries = entry["terms"], entry["countries"]
            statistics, lengths, rest = np.split(rest, np.cumsum([len(Statistic), 1]) * len(terms))
            columns, cells, rest = np.split(rest, np.cumsum([1, 1]) * lengths.sum())
            by_country = csr_array(
                (cells, columns, np.append(0, lengths.cumsum())), (len(terms), len(countries))
            )
            tables[language] = TermTable.of(
                terms, statistics.reshape(len(Statistic), -1).T, countries, by_country
            )
        return cls(tables)


def count(tokens: Sequence[str], longest_name: int = LONGEST_NAME) -> Counts:
    """Return the counts of these items. The caller has chosen one copy of each story."""
    return Counts.total(
        count_batch(batch, np.ones(batch.size, bool))[0] for _, batch in batches_of(tokens, longest_name)
    )


def count_batch(batch: AnalysisBatch, is_counted: Flags) -> dict[int, Counts]:
    """Return the counts of the batch's items that `is_counted` marks, by the lag of their day."""
    is_read = is_counted[batch.item] & (batch.position < LEARNED_WORDS)
    size = len(batch.terms)
    statistics = np.zeros((size, len(Statistic)), np.int32)

    def tally(statistic: Statistic, terms: Integers) -> None:
        statistics[:, statistic] += np.bincount(terms, minlength=size)

    in_sequence = is_read & batch.is_capital & ~batch.is_styled
    tally(Statistic.capitalised, batch.term[in_sequence & ~batch.opens_sentence])
    tally(Statistic.lower, batch.term[is_read & batch.is_lower])
    pairs = np.flatnonzero(in_sequence[:-1] & in_sequence[1:])
    tally(Statistic.followed, batch.term[pairs])
    tally(Statistic.preceded, batch.term[pairs + 1])
    # Marks have the term EVERY_ITEM, and each item starts with a mark. A day's own has the number of its lag.
    occurrences = [(batch.item * size + batch.term)[is_read]]
    tally(Statistic.uses, batch.lag[batch.item[pairs]])
    for length, (starts, terms) in enumerate(batch.phrases, 2):
        is_whole = is_read[starts + length - 1]
        starts, terms = starts[is_whole], terms[is_whole]
        tally(Statistic.uses, terms)
        tally(Statistic.capitalised, terms[~batch.opens_sentence[starts]])
        occurrences.append(batch.item[starts] * size + terms)
    line_items = batch.item[batch.lines.start]
    tally(Statistic.lower, batch.lines.term[is_counted[line_items]])
    occurrences.append((line_items * size + batch.lines.term)[is_counted[line_items]])

    items, terms = np.divmod(distinct(np.concatenate(occurrences)), size)
    terms = np.where(terms == 0, batch.lag[items], terms)
    seeded = seeded_countries(batch)
    tally(Statistic.items, terms)
    tally(Statistic.placed, terms[np.diff(seeded.indptr)[items] > 0])
    tally(Statistic.peopled, terms[has_demonym(batch)[items]])
    by_country = (incidence(items, terms, (batch.size, size)).T @ seeded).tocsr()
    unsorted = TermTable(batch.keys, objects(batch.terms), statistics, batch.countries, by_country)
    order = np.argsort(batch.keys)
    return {
        lag: Counts({batch.language: unsorted.take(order[batch.term_lag[order] == lag])})
        for lag in set(batch.lag.tolist())
    }


def seeded_countries(batch: AnalysisBatch) -> csr_array:
    """Return a matrix of items by countries, with 1 where the item is counted for the country.

    Those are the countries of its sure seeds. An item with none is counted for the one country of its hints,
    its unsure institutions and the unsure places where it happens, if they agree.
    """
    mentions, hints, width = batch.mentions, batch.hints, max(len(batch.countries), 1)
    pairs = mentions.item * width + batch.mention_country
    sure = pairs[_teaches(batch)]
    is_weak = (mentions.cues & (UNSURE | Cue.UNVETTED.value) == Cue.DOUBTFUL) & _may_teach(batch, mentions)
    is_weak &= _is_located(mentions) | (mentions.kind == Kind.institutions)
    is_own_hint = (hints.cues & Cue.SHARED.value == 0) & _may_teach(batch, hints)
    weak = distinct(np.append(pairs[is_weak], (hints.item * width + batch.hint_country)[is_own_hint]))
    is_alone = np.bincount(np.append(sure, weak) // width)[weak // width] == 1
    items, countries = np.divmod(distinct(np.append(sure, weak[is_alone])), width)
    return incidence(items, countries, (batch.size, len(batch.countries)))


def has_demonym(batch: AnalysisBatch) -> Flags:
    """Return which items have a sure demonym."""
    mentions = batch.mentions
    return np.bincount(mentions.item, _teaches(batch) & (mentions.kind == Kind.demonyms), batch.size) > 0


def _teaches(batch: AnalysisBatch) -> Flags:
    """Which mentions are counted as their item's countries.

    A place's name inside a longer one is not, so that other seeds place the longer name. Nor is one that
    recalls the past beside one that does not, or a name would stay with the country that it has left.
    """
    mentions = batch.mentions
    is_sure = (mentions.cues & (UNSURE | Cue.UNVETTED.value) == 0) & ~_is_inside_a_name(batch)
    is_past = mentions.cues & Cue.PAST.value > 0
    has_present = largest(mentions.item, is_sure & ~is_past, batch.size)[mentions.item] > 0
    return np.asarray(is_sure & ~(is_past & has_present) & _may_teach(batch, mentions))


def _may_teach(batch: AnalysisBatch, mentions: MentionColumns) -> Flags:
    """Which mentions stand early enough, and in a closing line only where something happens.

    That line may be the publisher's, and no sum could take its country from the item's names again.
    """
    is_closing = mentions.start >= (batch.closing_start - batch.item_start)[mentions.item]
    return np.asarray((mentions.start < LEARNED_WORDS) & (~is_closing | _is_located(mentions)))


def _is_located(mentions: MentionColumns) -> Flags:
    return np.asarray(mentions.cues & (Cue.LOCATIVE | Cue.IN_NAME).value == Cue.LOCATIVE)


def _is_inside_a_name(batch: AnalysisBatch) -> Flags:
    """Which mentions may be namesakes, and pair with a neighbour that their item's prose capitalises too."""
    start, prose, size = batch.mention_start, batch.phrases[0], len(batch.terms)
    pair = batch.item[start] * size + batch.pair_at[[start - 1, start]]
    is_in_prose = is_among(pair, np.sort(batch.item[prose.start] * size + prose.term))
    neighbour = batch.keys[batch.term[[start - 1, start + 1]]]
    is_name = is_in_prose & ~is_among(neighbour, keys_of_empty_words(batch.language))
    return np.asarray(is_name.any(axis=0) & may_be_namesake(batch))


@cache
def keys_of_empty_words(language: str) -> Integers:
    """Return the sorted keys of function words, weekdays and months, which point to no country."""
    return np.sort(keys_of([*stop_words(language), *map(fold, language_rules(language).calendar)]))


def may_be_namesake(batch: AnalysisBatch) -> Flags:
    """Return which mentions are one word that may be another thing's name: a country, or a town as a surname.

    Initials are not, since "US Senate" and the like always belong to their country. Nor is any name in a
    language with case endings, where "Минобороны России" is the usual way to say whose ministry it is.
    """
    mentions, start, rules = batch.mentions, batch.mention_start, language_rules(batch.language)
    if rules.endings or not rules.capitals_show_names:
        return np.zeros(len(start), bool)
    letters = np.strings.str_len(batch.written[batch.spelling[start]].astype("U4"))
    is_surname = (mentions.kind == Kind.cities) & batch.is_capital[start - 1]
    is_one_word = (mentions.length == 1) & (letters > _MOST_INITIALS)
    return np.asarray(is_one_word & ((mentions.kind == Kind.names) | is_surname))


def incidence(rows: Integers, columns: Integers, shape: tuple[int, int]) -> csr_array:
    """Return a matrix with a 1 for each pair, from pairs in the order of their rows."""
    return csr_array(
        (np.ones(len(rows), np.int32), columns, np.searchsorted(rows, np.arange(shape[0] + 1))), shape
    )
