"""Attention in the store, against counts made one item at a time and against Search."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from newsglobe.attention.counting import count_over_time
from newsglobe.attention.models import AttentionRequest
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from newsglobe_services.web.store.attention import StoreColumns, columns_for
from newsglobe_services.web.store.periods import resolve
from tests.services.web.storing import Store, labelled

QUERIES = ["", "flood", "flood -vote", "vot* | lang:fr", "flood source:Post", "oil | since:2025-03-20"]
VALUES = {
    "source": lambda item: [item.source],
    "country": lambda item: [item.country],
    "lang": lambda item: [item.lang],
    "group": lambda item: item.groups or [None],
}


def invented(draw, number):
    countries = draw.sample(["FR", "NA", "RU", "UA"], draw.randrange(3))
    moment = datetime(2025, 2, 26, tzinfo=UTC) + timedelta(minutes=draw.randrange(40 * 24 * 60))
    return labelled(
        str(number),
        " ".join(draw.sample(["flood", "vote", "oil", "talks"], 2)),
        next(iter(countries), None),
        summary=draw.choice(["Oil rose.", "The vote is near.", None]),
        countries=countries,
        collection="old",
        published=moment if draw.random() < 0.95 else None,
        source=draw.choice(["Post", "Le Télégramme", None]),
        lang=draw.choice(["en", "fr"]),
        groups=draw.sample(["Wires", "Dailies"], draw.randrange(3)),
    )


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A store in which many items were replaced by others, and the items that it ends with."""
    draw, held = random.Random(0), {}
    with Store(tmp_path_factory.mktemp("attention")) as store:
        for _ in range(8):
            batch = [invented(draw, draw.randrange(300)) for _ in range(80)]
            store.put(*batch)
            held |= {item.id: item for item in batch}
        yield store, list(held.values())


def count(store, query, rows=columns_for, **options):
    request = AttentionRequest.build(query, **options)
    with store.database.snapshot() as db:
        days = resolve(db, start=request.since, end=request.until)
        return count_over_time(rows(db, days, request), request, None)


@pytest.mark.parametrize("query", [*QUERIES, "flood until:2025-03-09", "nothing"])
@pytest.mark.parametrize(
    "options", [{}, {"by": "week", "since": "2025-03-05", "until": "2025-05-01"}, {"unit": "sentence"}]
)
def test_counting_whole_days_gives_what_counting_items_does(stored, query, options):
    by_item = count(stored[0], query, lambda db, days, _: StoreColumns(db, days), **options)
    assert by_item.rows
    assert count(stored[0], query, **options) == by_item


@pytest.mark.parametrize("query", QUERIES)
@pytest.mark.parametrize("split", [[], ["source"], ["group"], ["country", "source"], ["lang", "group"]])
def test_each_cell_is_what_counting_items_one_by_one_gives(stored, query, split):
    store, items = stored

    def cells(items, fields):
        found = Counter()
        for item in filter(lambda item: item.published, items):
            keys = [(f"{item.published:%Y-%m}",)]
            for field in fields:
                keys = [(*key, value) for key in keys for value in VALUES[field](item)]
            found.update(keys)
        return found

    result, own = count(store, query, by="month", split=split), [name for name in split if name != "country"]
    expected = cells([item for item in items if matches(parse_query(query), item)], split)
    totals = cells([item for item in items if "source:" not in query or item.source == "Post"], own)
    found = {(row["period"], *map(row.get, split)): row["items"] for row in result.rows if row["items"]}
    assert found == expected
    assert all(row["total"] == totals[row["period"], *map(row.get, own)] for row in result.rows)


@pytest.mark.parametrize("query", QUERIES)
@pytest.mark.parametrize("unit", ["item", "headline", "sentence"])
def test_the_periods_and_the_undated_add_up_to_what_search_lists(stored, query, unit):
    result = count(stored[0], query, by="hour", unit=unit)
    listed = stored[0].rows(query, fold=False, unit=unit, limit=200)
    assert sum(row["items"] for row in result.rows) == sum(1 for row in listed if row.published) > 0
    assert result.queries[0].items + result.queries[0].undated == len(listed)


def test_forgetting_an_outlets_items_leaves_no_trace_of_it(tmp_path):
    with Store(tmp_path) as store:
        store.put(labelled("a", source="Secret Gazette"), labelled("b", source="Post", day=1))
        store.put("a")
        assert [(row["source"], row["items"]) for row in count(store, "", split="source").rows] == [
            ("Post", 1)
        ]
        sources = store.connection.execute("SELECT value FROM column_values WHERE field = ?", ["source"])
        assert sources.fetchall() == [("post",)]
        store.put("b")
        assert count(store, "").rows == []
        assert store.connection.execute("SELECT * FROM column_blocks").fetchall() == []
