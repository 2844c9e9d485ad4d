"""The dictionary of one day: which countries each name and word points to."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import compress
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from newsglobe.newsmap.learning.arrays import Flags, is_among, keys_of
from newsglobe.newsmap.learning.batch import EVERY_ITEM, AnalysisBatch
from newsglobe.newsmap.learning.chunks import chunks_of, table_in
from newsglobe.newsmap.learning.counts import Counts, keys_of_empty_words
from newsglobe.newsmap.learning.lines import StandingLines, standing_lines, without_lines
from newsglobe.newsmap.learning.memory import source_tables
from newsglobe.newsmap.learning.names import is_capitalised, is_joined, names_among
from newsglobe.newsmap.learning.scores import ITEM_WEIGHT, cell_scores, cell_stream_shares
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.text.language import primary_language

DEFAULT_WINDOW_DAYS = 8

# What a country needs to stay in a term's row: a share of its items, and a score.
_LEAST_SHARE = 0.12
_LEAST_SCORE = 0.3
# An ordinary word also needs a number of items, and a standard score against chance.
_LEAST_WORD_ITEMS = 2.5
_LEAST_WORD_Z = 2.5
# A term that points nowhere still tells whether an item has a place, if it is in more items than this.
_FEW_ITEMS = 3
# A term that is this often part of one longer name is shown only as that name.
_FRAGMENT_SHARE = 0.85
_ENOUGH_TO_SHOW = 10


class _Name(NamedTuple):
    language: str
    term: str
    score: float
    stands_alone: bool
    is_in_window: bool


@dataclass(frozen=True, eq=False)
class Dictionary:
    """Holds, for each language, the counts that are worth keeping. Scores follow from them."""

    tables: dict[str, TermTable]
    in_window: dict[str, Flags]
    """For each row, whether the window has the term, and not the memory alone."""

    def __len__(self) -> int:
        """The number of names that point to a country."""
        return sum(
            int((names_among(table, language) & (np.diff(table.by_country.indptr) > 0)).sum())
            for language, table in self.tables.items()
        )

    @property
    def countries(self) -> list[str]:
        """These countries have at least one name."""
        return sorted(self._names)

    def top(self, country: str, n: int, lang: str | None = None) -> list[tuple[str, float]]:
        """Return the country's names with the highest scores, in capitals as in the paper.

        They are the window's names and, for a country that has been little in the news, the memory's too.
        """
        names = [
            name
            for name in self._names.get(country, ())
            if name.stands_alone and (lang is None or primary_language(lang) == name.language)
        ]
        current = [name for name in names if name.is_in_window]
        # Weak names, such as "Club", are in any window through other countries' news.
        middling = median(name.score for name in names) if names else 0
        is_in_the_news = sum(name.score >= middling for name in current) >= _ENOUGH_TO_SHOW
        best: dict[str, float] = {}
        for name in current if is_in_the_news else names:
            best[name.term.upper()] = max(name.score, best.get(name.term.upper(), name.score))
        return sorted(best.items(), key=lambda pair: (-pair[1], pair[0]))[:n]

    def to_chunks(self) -> list[dict[str, Any]]:
        """Return the dictionary as JSON values, each small enough for a Kafka message."""
        return [
            chunk
            for language in sorted(self.tables)
            for chunk in chunks_of(language, self.tables[language], self.in_window[language])
        ]

    @classmethod
    def from_chunks(cls, chunks: list[dict[str, Any]]) -> "Dictionary":
        """Return the dictionary that `to_chunks` wrote, from all its chunks in any order."""
        tables = Counts.total(Counts(table_in(chunk)) for chunk in chunks).tables
        in_window = {language: np.zeros(len(table.keys), bool) for language, table in tables.items()}
        for chunk in chunks:
            rows, _ = tables[chunk["lang"]].find(keys_of(list(compress(chunk["terms"], chunk["in_window"]))))
            in_window[chunk["lang"]][rows] = True
        return cls(tables, in_window)

    @cached_property
    def _names(self) -> dict[str, list[_Name]]:
        by_country = defaultdict(list)
        for language, table in self.tables.items():
            for country, *fields in _scored_names(language, table, self.in_window[language]):
                by_country[country].append(_Name(language, *fields))
        return by_country


def learn(days: Mapping[date, Counts], day: date, window_days: int = DEFAULT_WINDOW_DAYS) -> Dictionary:
    """Return the dictionary of `day`, from the window that ends on it and a slower memory.

    `days` are those that `memory.remembered` has kept.
    """
    dictionary = Dictionary({}, {})
    for language in sorted({language for counts in days.values() for language in counts.tables}):
        sources = source_tables(days, day, window_days, language)
        lines = standing_lines(sources)
        window = [_without_other_sentences(table, lines) for table in sources.window]
        memory = _without_other_sentences(_telling_memory(sources.memory, window), lines)
        total = TermTable.total([*window, memory], [int(weights[0]) for _, weights in sources.weighted])
        if total.statistics.any():
            table = dictionary.tables[language] = _pruned(without_lines(total, lines), language, lines)
            dictionary.in_window[language] = _is_held(table, window)
    return dictionary


def learn_for(batch: AnalysisBatch, days: Mapping[date, Counts], day: date, window_days: int) -> TermTable:
    """Return the rows of that dictionary that a batch needs, in a fraction of the time.

    An item with a lag gets the rows of its own day's, which must have the same memory.
    """
    sources = source_tables(days, day, window_days, batch.language, batch.days)
    lines, end = standing_lines(sources), batch.first_line
    keys, lag = np.append(batch.keys[:end], lines.keys), np.append(batch.term_lag[:end], lines.lag)
    total = TermTable.total_for(batch.terms[:end] + lines.terms, keys, lag, sources.weighted)
    return _pruned(without_lines(total, lines), batch.language, lines)


def _without_other_sentences(table: TermTable, lines: StandingLines) -> TermTable:
    """Most of a window's distinct terms are sentences, and only the standing lines among them are needed."""
    is_kept = np.ones(len(table.keys), bool)
    is_kept[table.line_rows] = is_among(table.keys[table.line_rows], np.sort(lines.keys))
    return table.take(np.flatnonzero(is_kept))


def _telling_memory(memory: TermTable | None, window: list[TermTable]) -> TermTable:
    """Most of the memory's terms are in one item and not in the window, which is too rare to be kept."""
    memory = memory or TermTable.empty()
    is_telling = memory.statistics[:, Statistic.items] > 1
    is_telling[memory.totals_rows] = True
    for table in window:
        rows, is_known = memory.find(table.keys)
        is_telling[rows[is_known]] = True
    return memory.take(np.flatnonzero(is_telling))


def _pruned(table: TermTable, language: str, lines: StandingLines) -> TermTable:
    """Drops weak cells, sequences that are not names, and terms too rare to tell anything."""
    statistics, is_total = table.statistics, np.zeros(len(table.keys), bool)
    is_total[table.totals_rows] = True
    # The cheapest test comes first, as it drops most cells.
    least = _LEAST_SHARE * statistics[:, Statistic.placed] * ~is_total
    empty_words = np.add.outer(keys_of_empty_words(language), np.arange(len(table.totals_rows)))
    empty_rows, is_known = table.find(np.append(empty_words, lines.keys + lines.lag))
    least[empty_rows[is_known]] = np.inf
    table = table.with_cells(
        np.flatnonzero(table.by_country.data >= np.repeat(least, np.diff(table.by_country.indptr)))
    )

    rows, items = table.cell_rows, table.by_country.data / ITEM_WEIGHT
    stream_share = cell_stream_shares(table)
    expected = statistics[rows, Statistic.placed] * stream_share / ITEM_WEIGHT
    z = (items - expected) / np.sqrt(expected * (1 - stream_share) + 0.5)
    is_telling = is_capitalised(statistics)[rows] | ((items >= _LEAST_WORD_ITEMS) & (z > _LEAST_WORD_Z))
    table = table.with_cells(
        np.flatnonzero((is_telling & (cell_scores(table) > _LEAST_SCORE)) | is_total[rows])
    )

    points = np.diff(table.by_country.indptr) > 0
    all_items, is_word = statistics[:, Statistic.items], statistics[:, Statistic.uses] == 0
    is_seen = np.where(is_word, all_items >= ITEM_WEIGHT, all_items > ITEM_WEIGHT)
    is_kept = (all_items > _FEW_ITEMS * ITEM_WEIGHT) | (points & is_seen) | is_total
    sequences = np.flatnonzero(is_kept & ~is_word & ~is_total)
    is_kept[sequences] = is_joined(table, sequences, ITEM_WEIGHT)
    return table.take(np.flatnonzero(is_kept))


def _is_held(table: TermTable, parts: list[TermTable]) -> Flags:
    """For each row, whether an item of these parts holds its term."""
    is_held = np.zeros(len(table.keys), bool)
    for part in parts:
        rows, is_known = part.find(table.keys)
        is_held |= is_known & (part.statistics[rows, Statistic.items] > 0)
    return is_held


def _scored_names(language: str, table: TermTable, in_window: Flags) -> list[tuple[Any, ...]]:
    """For each name and country that it points to: the country, then the fields of `_Name`."""
    rows = table.cell_rows
    columns = (
        np.array(table.countries, object)[table.by_country.indices],
        table.terms[rows],
        cell_scores(table).round(2),
        _stands_alone(table)[rows],
        in_window[rows],
    )
    is_name = names_among(table, language)[rows]
    return list(zip(*(column[is_name].tolist() for column in columns), strict=True))


def _stands_alone(table: TermTable) -> Flags:
    capitalised, uses, items = (
        table.statistics[:, statistic]
        for statistic in (Statistic.capitalised, Statistic.uses, Statistic.items)
    )
    # "The Pentagon" has its first capital only at the start of a sentence.
    stands_alone = capitalised >= (1 - _FRAGMENT_SHARE) * uses
    wholes = np.flatnonzero(stands_alone & (uses > 0) & (table.terms != EVERY_ITEM))
    sequences = table.terms[wholes].tolist()
    for parts in (
        [name.rpartition(" ")[0] for name in sequences],
        [name.partition(" ")[2] for name in sequences],
    ):
        rows, is_known = table.find(keys_of(parts))
        stands_alone[rows[is_known & (items[wholes] >= _FRAGMENT_SHARE * items[rows])]] = False
    return np.asarray(stands_alone)
