"""A dictionary as plain JSON, in pieces that fit a Kafka message. docs/countries.md describes the fields."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.names import is_capitalised
from newsglobe.newsmap.scores import cell_scores
from newsglobe.newsmap.table import Statistic, Table

FORMAT = 1
_CHUNK_BYTES = 600_000
# Upper bounds for JSON: a row's numbers, a cell's, and a character that is escaped.
_ROW_BYTES, _CELL_BYTES, _CHARACTER_BYTES = 70, 30, 12


def chunks_of(language: str, table: Table) -> Iterator[dict[str, Any]]:
    scores = csr_array(
        (cell_scores(table).round(2), table.by_country.indices, table.by_country.indptr),
        table.by_country.shape,
    )
    text_bytes = [len(term) * (1 if term.isascii() else _CHARACTER_BYTES) for term in table.terms.tolist()]
    ends = np.cumsum(_ROW_BYTES + _CELL_BYTES * np.diff(table.by_country.indptr) + text_bytes)
    for rows in np.split(np.arange(len(ends)), np.flatnonzero(np.diff(ends // _CHUNK_BYTES)) + 1):
        part, part_scores = table.take(rows), scores[rows]
        part.by_country.sort_indices()
        part_scores.sort_indices()
        used, columns = np.unique(part.by_country.indices, return_inverse=True)
        yield {
            "version": FORMAT,
            "lang": language,
            "countries": [table.countries[column] for column in used],
            "terms": part.terms.tolist(),
            "is_name": is_capitalised(part.statistics).astype(int).tolist(),
            "statistics": {statistic.name: part.statistics[:, statistic].tolist() for statistic in Statistic},
            "scores": {
                "term": part.cell_rows.tolist(),
                "country": columns.tolist(),
                "score": part_scores.data.tolist(),
                "items": part.by_country.data.tolist(),
            },
        }


def table_in(chunk: dict[str, Any]) -> dict[str, Table]:
    """The chunk's part of its language's table."""
    if chunk.get("version") != FORMAT:
        raise NewsglobeError(f"These scores have format {chunk.get('version')}; this release reads {FORMAT}.")
    terms, countries, cells = chunk["terms"], chunk["countries"], chunk["scores"]
    statistics = np.array([chunk["statistics"][statistic.name] for statistic in Statistic]).T
    rows, columns, items = (np.array(cells[name], np.int32) for name in ("term", "country", "items"))
    by_country = csr_array((items, (rows, columns)), (len(terms), len(countries)))
    return {chunk["lang"]: Table.of(terms, statistics, countries, by_country)}
