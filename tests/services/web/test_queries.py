"""Searching, folding, periods and coverage."""

from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from newsglobe.errors import NotFoundError, QueryError
from newsglobe_services.web.store import coverage
from newsglobe_services.web.store.periods import collections, resolve
from tests.services.web.storing import DAY, labelled

TITLES = {
    "accent": "Élection à São Paulo",
    "phrase": "Prime minister resigns",
    "apart": "Minister praises prime cuts",
    "japanese": "東京都で地震があった",
    "hindi": "भारत में चुनाव",
    "emoji": "⚡️Breaking: AT&T is NOT for sale",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ELECTION sao", {"accent"}),
        ("prime minister", {"phrase", "apart"}),
        ('"prime minister"', {"phrase"}),
        ("“prime minister”", {"phrase"}),
        ('"prime minister" | paulo', {"phrase", "accent"}),
        ("minister resigns|paulo", {"phrase"}),
        ("resign", set()),
        ("resign* minis*", {"phrase"}),
        ("地震", {"japanese"}),
        ("震地", set()),
        ("भारत", {"hindi"}),
        ("breaking at&t", {"emoji"}),
        ('"NOT"', {"emoji"}),
        ('sale OR "prime cuts"', {"emoji", "apart"}),
    ],
)
def test_text_search(store, text, expected):
    store.put(*(labelled(id, title) for id, title in TITLES.items()))
    assert set(store.ids(text)) == expected


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from("a東 \"＂“|()*:^-+{}\0'") | st.characters(codec="utf-8"), max_size=12))
def test_any_search_is_answered_or_refused_in_words(store, text):
    try:
        assert store.ids(text) == []
    except QueryError as error:
        assert "query" in str(error)


def test_filters_combine_and_collections_never_mix(store):
    store.put(
        labelled("wanted", "Floods", source="Wire"),
        labelled("elsewhere", "Floods rise", "DE", source="Wire"),
        labelled("other source", "Floods fall", source="Wire service"),
        labelled("earlier", "Floods loom", day=-1, source="Wire"),
        labelled("wanted", "Floods of old", source="Wire", collection="archive"),
    )
    assert [row.title for row in store.rows("floods", "FR", "Wire", start=DAY)] == ["Floods"]
    assert [row.title for row in store.rows(collection="archive")] == ["Floods of old"]
    with pytest.raises(NotFoundError, match="nowhere"):
        store.rows(collection="nowhere")


@pytest.mark.parametrize("limit", [1, 2, 25])
def test_copies_fold_into_their_newest_whatever_the_page_size(store, limit):
    store.put(
        labelled("old copy", "Vote held", story="wire", day=0, source="Post"),
        labelled("between", day=1),
        labelled("middle copy", "Vote held", story="wire", day=2, source="Post"),
        labelled("later", day=3),
        labelled("new copy", "Vote held", story="wire", day=4, source="Times"),
    )
    rows = store.rows(limit=limit)
    assert [(row.id, row.copies) for row in rows] == [("new copy", 3), ("later", 1), ("between", 1)]
    assert [copy.id for copy in rows[0].other_copies] == ["middle copy", "old copy"]
    assert [(row.id, row.copies) for row in store.rows(source="Post", limit=limit)] == [("middle copy", 2)]


def test_the_excerpt_shows_where_the_search_matched(store):
    store.put(
        labelled("a", summary="The opening.", body="filler " * 500 + "a rare pangolin" + " filler" * 500)
    )
    assert store.rows()[0].excerpt == "The opening."
    excerpt = store.rows("pangolin")[0].excerpt
    assert "a rare pangolin" in excerpt
    assert len(excerpt) < 410


def test_periods_count_back_from_an_archives_newest_day_and_ignore_stray_dates(store):
    items = [labelled(f"{day}-{n}", day=-day, collection="archive") for day in range(20) for n in range(10)]
    store.put(*items, labelled("stray", day=200, collection="archive"))
    period = resolve(store.connection, days=7).period
    assert (period.collection, period.start, period.end) == ("archive", DAY - timedelta(6), DAY)
    assert store.ids()[0] == "stray"


def test_the_default_collection_is_live_once_it_has_items(store):
    assert resolve(store.connection).period.collection == "live"
    store.put(labelled("a", collection="first"), labelled("a", collection="second"))
    assert resolve(store.connection).period.collection == "second"
    store.put(labelled("a"), labelled("a", collection="third"))
    assert [found.name for found in collections(store.connection)] == ["live", "third", "second", "first"]
    store.put("a")
    assert resolve(store.connection).period.collection == "third"


def test_a_country_rises_against_its_own_usual_share(store):
    counts = {-60: {"US": 80, "PE": 2, None: 18}, 0: {"US": 70, "PE": 20, "TV": 1, None: 9}}
    for day, by_country in counts.items():
        store.put(
            *(
                labelled(f"{day}{c}{n}", country=c, day=day)
                for c, items in by_country.items()
                for n in range(items)
            )
        )
    scope = resolve(store.connection, days=1)
    usual = coverage.usual_scope(store.connection, scope)
    rows = {row.country: row for row in coverage.by_country(store.connection, scope, usual, str)}
    assert (rows["PE"].share, rows["PE"].usual_share) == (0.2, 0.02)
    g_test = chi2_contingency([[20, 80], [2, 98]], correction=False, lambda_="log-likelihood")
    assert rows["PE"].rise == pytest.approx(g_test.statistic**0.5)
    assert rows["US"].rise < 0 < rows["TV"].rise < 2
    assert coverage.usual_scope(store.connection, resolve(store.connection)) is None


def test_weeks_start_on_monday(store):
    store.put(*(labelled(str(day), day=day) for day in (-1, 0, 6)), labelled("other", country="DE"))
    points = coverage.timeline(store.connection, resolve(store.connection), "FR", "week", [])
    assert [(p.start, p.items, p.all_items) for p in points] == [(DAY - timedelta(7), 1, 1), (DAY, 2, 3)]
