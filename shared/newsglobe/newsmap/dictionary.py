"""The dictionary of one day: which countries each name and word points to."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.counts import Counts
from newsglobe.newsmap.table import Statistic, Table

DEFAULT_WINDOW_DAYS = 8
MEMORY_DAYS = 49


def history_days(window_days: int) -> int:
    """How many days of counts `learn` reads, the day itself included."""
    return max(window_days, MEMORY_DAYS + 7)


@dataclass(frozen=True, eq=False)
class Dictionary:
    tables: dict[str, Table]

    def __len__(self) -> int:
        return sum(len(table.terms) - 1 for table in self.tables.values())

    @property
    def countries(self) -> list[str]:
        return sorted({country for table in self.tables.values() for country in table.countries})

    def top(self, country: str, n: int, lang: str | None = None) -> list[tuple[str, float]]:
        found = []
        for language, table in self.tables.items():
            if lang in (None, language) and country in table.countries:
                counts = table.by_country[:, [table.countries.index(country)]].toarray().ravel()
                statistics = table.statistics
                score = counts / (statistics[:, Statistic.items] + 10) * (statistics[:, Statistic.lower] == 0)
                found += [
                    (table.terms[row], float(score[row])) for row in np.flatnonzero(score) if table.terms[row]
                ]
        return sorted(found, key=lambda pair: (-pair[1], pair[0]))[:n]

    def to_chunks(self) -> list[dict[str, Any]]:
        chunks = []
        for language, table in self.tables.items():
            for start in range(0, len(table.terms), 2000):
                part = table.take(np.arange(start, min(start + 2000, len(table.terms))))
                matrix = part.by_country
                chunks.append({
                    "version": 1, "lang": language, "countries": table.countries, "terms": part.terms.tolist(),
                    "statistics": part.statistics.tolist(), "starts": matrix.indptr.tolist(),
                    "country": matrix.indices.tolist(), "count": matrix.data.tolist(),
                })  # fmt: skip
        return chunks

    @classmethod
    def from_chunks(cls, chunks: list[dict[str, Any]]) -> "Dictionary":
        parts = []
        for chunk in chunks:
            if chunk["version"] != 1:
                raise NewsglobeError("These scores have an unknown format.")
            shape = len(chunk["terms"]), len(chunk["countries"])
            matrix = csr_array((chunk["count"], chunk["country"], chunk["starts"]), shape, np.int32)
            table = Table.of(chunk["terms"], np.array(chunk["statistics"]), chunk["countries"], matrix)
            parts.append(Counts({chunk["lang"]: table}))
        return cls(Counts.total(parts).tables)


def learn(days: Mapping[date, Counts], day: date, window_days: int = DEFAULT_WINDOW_DAYS) -> Dictionary:
    total = Counts.total(counts for other, counts in days.items() if 0 <= (day - other).days < window_days)
    tables = {language: table.without_zeros() for language, table in total.tables.items()}
    return Dictionary({language: table for language, table in tables.items() if len(table.terms)})
