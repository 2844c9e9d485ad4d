"""How strongly a term points to a country."""

import numpy as np

from newsglobe.newsmap.learning.arrays import Floats, columns_in
from newsglobe.newsmap.learning.table import Statistic, TermTable

# A dictionary counts an item of the window three times, and one of the slower memory twice.
ITEM_WEIGHT, MEMORY_WEIGHT = 3, 2
# Each term starts with this many made-up items, spread over the countries as the stream's items are. Unlike
# adding n to every count, that suits thin and dense streams alike.
PRIOR_ITEMS = 3.0


def stream_shares(table: TermTable, countries: list[str] | None = None) -> Floats:
    """Return, by lag and by country, the share of the items with a seed that have one of the country's.

    It is near 0 in a stream that has just begun. `countries` may add to the table's own.
    """
    countries, rows = countries or table.countries, table.totals_rows
    sizes, cells = table.cells_of(rows, np.ones(len(rows), bool))
    items = np.zeros((len(rows), len(countries)))
    columns = columns_in(table.countries, countries)[table.by_country.indices[cells]]
    items[np.repeat(np.arange(len(rows)), sizes), columns] = table.by_country.data[cells]
    placed = table.totals(Statistic.placed)[:, None]
    return (items / ITEM_WEIGHT + 0.2) / (placed / ITEM_WEIGHT + 50)


def cell_stream_shares(table: TermTable) -> Floats:
    """Return the `stream_shares` of each cell's day and country."""
    return np.asarray(stream_shares(table)[table.lag_of(table.cell_rows), table.by_country.indices])


def term_share(items: Floats, placed: Floats, stream_share: Floats) -> Floats:
    """Return the chance that an item with the term and some seed has a seed of the country."""
    return (items + PRIOR_ITEMS * stream_share) / (placed + PRIOR_ITEMS)


def log_ratio(share: Floats, stream_share: Floats) -> Floats:
    """Return Newsmap's score: the log of the term's rate in a country's items over that in the others."""
    return np.asarray(np.log(share * (1 - stream_share) / ((1 - share) * stream_share)))


def excess(share: Floats, stream_share: Floats) -> Floats:
    """Return a term's share on a scale from the country's share of the stream, 0, to all items, 1."""
    return (share - stream_share) / (1 - stream_share)


def cell_scores(table: TermTable) -> Floats:
    """Return the score of each cell of a dictionary's table."""
    return log_ratio(*_cell_shares(table))


def cell_excess(table: TermTable) -> Floats:
    """Return the `excess` of each cell of a dictionary's table."""
    return excess(*_cell_shares(table))


def _cell_shares(table: TermTable) -> tuple[Floats, Floats]:
    stream_share = cell_stream_shares(table)
    placed = table.statistics[table.cell_rows, Statistic.placed]
    return term_share(table.by_country.data / ITEM_WEIGHT, placed / ITEM_WEIGHT, stream_share), stream_share
