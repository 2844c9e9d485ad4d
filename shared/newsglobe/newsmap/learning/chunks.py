"""A dictionary as plain JSON, in pieces that fit a Kafka message. docs/topics.md describes the fields."""

from array import array
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from newsglobe.errors import InputError
from newsglobe.newsmap.learning.arrays import Flags, used_countries
from newsglobe.newsmap.learning.names import names_among
from newsglobe.newsmap.learning.scores import cell_scores
from newsglobe.newsmap.learning.table import Statistic, TermTable

FORMAT = 1
_CHUNK_BYTES = 600_000
# Upper bounds for JSON: a row's numbers, a cell's, and a character that is escaped.
_ROW_BYTES, _CELL_BYTES, _CHARACTER_BYTES = 90, 30, 12


def chunks_of(language: str, table: TermTable, in_window: Flags) -> Iterator[dict[str, Any]]:
    """Yield the contents of the chunks that carry one language's table."""
    scores, cell_rows, cell_starts = cell_scores(table).round(2), table.cell_rows, table.by_country.indptr
    terms, is_name = table.terms.tolist(), names_among(table, language).astype(int)
    characters = np.fromiter(map(len, terms), np.int64, len(terms))
    is_plain = np.fromiter(map(str.isascii, terms), bool, len(terms))
    text_bytes = characters * np.where(is_plain, 1, _CHARACTER_BYTES)
    ends = np.cumsum(_ROW_BYTES + _CELL_BYTES * np.diff(cell_starts) + text_bytes)
    for first, end in pairwise([0, *(np.flatnonzero(np.diff(ends // _CHUNK_BYTES)) + 1), len(terms)]):
        cells = np.arange(cell_starts[first], cell_starts[end])
        countries = table.by_country.indices[cells]
        cells = cells[np.argsort(cell_rows[cells] * len(table.countries) + countries, kind="stable")]
        used, columns = used_countries(table.countries, table.by_country.indices[cells])
        yield {
            "version": FORMAT,
            "lang": language,
            "countries": used,
            "terms": terms[first:end],
            "is_name": is_name[first:end].tolist(),
            "in_window": in_window[first:end].astype(int).tolist(),
            "statistics": {
                statistic.name: table.statistics[first:end, statistic].tolist() for statistic in Statistic
            },
            "scores": {
                "term": (cell_rows[cells] - first).tolist(),
                "country": columns.tolist(),
                "score": scores[cells].tolist(),
                "items": table.by_country.data[cells].tolist(),
            },
        }


def table_in(chunk: dict[str, Any]) -> dict[str, TermTable]:
    """Return the chunk's part of its language's table. Raises `InputError` for an unknown format."""
    if chunk.get("version") != FORMAT:
        raise InputError(f"These scores have format {chunk.get('version')}; this release reads {FORMAT}.")
    terms, countries, cells = chunk["terms"], chunk["countries"], chunk["scores"]
    statistics = np.zeros((len(terms), len(Statistic)), np.int32)
    for statistic in Statistic:
        # Stored scores may lack `followed` and `preceded`.
        statistics[:, statistic] = _integers(chunk["statistics"].get(statistic.name, [0]))
    rows, columns, items = (_integers(cells[name]) for name in ("term", "country", "items"))
    by_country = csr_array((items, (rows, columns)), (len(terms), len(countries)))
    return {chunk["lang"]: TermTable.of(terms, statistics, countries, by_country)}


def _integers(numbers: list[int]) -> NDArray[np.int32]:
    """Faster than `np.array`, which first looks at each number's type."""
    return np.frombuffer(array("i", numbers), np.int32)
