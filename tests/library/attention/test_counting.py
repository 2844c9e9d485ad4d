"""Attention and search on items in memory."""

import json
from datetime import UTC, datetime, timedelta

import pandas as pd
import polars as pl
import pytest

import newsglobe
from newsglobe import Corpus, Item, Labelled, count_attention, search
from newsglobe.attention import counting
from newsglobe.errors import InputError, QueryError


def item(title, day, source="Post", countries=(), **fields):
    published = day and datetime.fromisoformat(f"2024-{day}").replace(tzinfo=UTC)
    country = next(iter(countries), None)
    fields |= {"title": title, "source": source, "published": published, "countries": list(countries)}
    return Labelled(id=f"{title} {day}", country=country, **fields)


@pytest.fixture(scope="module")
def news():
    return Corpus(
        [
            item("Floods rise", "01-10", countries=["UA", "RU"], groups=["Dailies", "Wires"]),
            item("Talks open", "01-11", countries=["RU"], groups=["Wires"]),
            item("Prices fall", "01-12", summary="Markets are calm. The floods had no effect."),
            item("Floods return", "01-31T23:59:59", "Times", ["NA"]),
            item("Talks end", "03-01", "Times", ["UA", "RU"]),
            item("Floods recede", "03-31"),
            item("Floods of old", None),
        ]
    )


def cells(result, *names):
    return [tuple(row[name] for name in names) for row in result.rows]


def test_empty_periods_are_zeros_and_part_periods_are_marked(news):
    result = count_attention(news, "floods", by="month")
    assert cells(result, "period", "items", "total", "share", "partial") == [
        ("2024-01", 3, 4, 0.75, True),
        ("2024-02", 0, 0, None, False),
        ("2024-03", 1, 2, 0.5, False),
    ]
    assert (result.queries[0].items, result.queries[0].undated) == (4, 1)


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("floods", {"since": "2024-01-11", "until": "2024-04-30"}),
        ("floods since:2024-01-11 until:2024-04-30", {}),
    ],
)
def test_dates_cut_both_the_matches_and_their_total(news, query, options):
    result = count_attention(news, query, by="month", **options)
    assert cells(result, "items", "total", "partial") == [
        (2, 3, True),
        (0, 0, False),
        (1, 2, False),
        (0, 0, True),
    ]
    assert result.queries[0].undated == 0


@pytest.mark.parametrize(
    ("by", "first", "periods"),
    [
        ("hour", "2024-01-10 00:00", 82 * 24),
        ("day", "2024-01-10", 82),
        ("week", "2024-W02", 12),
        ("year", "2024", 1),
    ],
)
def test_every_step_holds_each_dated_item_once(news, by, first, periods):
    rows = count_attention(news, by=by).rows
    assert (rows[0]["period"], len(rows), sum(row["items"] for row in rows)) == (first, periods, 6)


def test_today_is_a_part_period():
    now = datetime.now(UTC)
    items = [Item(title=f"Floods {days}", published=now - timedelta(days)) for days in (0, 2)]
    assert cells(count_attention(items, "floods"), "items", "partial") == [(1, False), (0, False), (1, True)]


def test_an_outlets_share_is_of_its_own_items_however_it_is_named(news):
    split = count_attention(news, "floods", by="year", split="source")
    assert cells(split, "source", "items", "total") == [("Post", 3, 4), ("Times", 1, 2)]
    assert cells(count_attention(news, "floods", by="year", sources="times"), "items", "total") == [(1, 2)]
    compared = count_attention(news, "floods source:Post", by="year", compare="floods -source:Post")
    assert cells(compared, "items", "total") == [(3, 4), (1, 2)]


def test_a_country_has_its_label_or_every_mention(news):
    def countries(**options):
        return cells(
            count_attention(news, by="year", split="country", **options), "country", "items", "total"
        )

    assert countries() == [("UA", 2, 6), ("NA", 1, 6), ("RU", 1, 6), (None, 2, 6)]
    assert countries(mentions=True, top=2) == [("RU", 3, 6), ("UA", 2, 6)]
    assert count_attention(news, "country:Russia", mentions=True).queries[0].items == 3


def test_the_table_of_country_month_and_outlet_is_whole(news):
    frame = count_attention(news, by="month", split=["country", "source"], mentions=True).to_pandas()
    table = frame.dropna(subset="country").set_index(["country_name", "period", "source"])
    assert len(table) == 3 * 3 * 2
    assert table.loc["Russia", "2024-01", "Post"][["items", "total"]].tolist() == [2, 3]
    assert table.loc["Namibia", "2024-03", "Post"][["items", "total"]].tolist() == [0, 1]


def test_an_item_counts_in_each_of_its_groups(news):
    result = count_attention(news, "floods", by="year", split="group")
    assert cells(result, "group", "items", "total") == [("Dailies", 1, 1), ("Wires", 1, 2), (None, 3, 4)]


def test_search_gives_the_newest_first_with_the_match_in_context(news):
    found = search(news, "flood*", limit=3)
    assert found.total == 5
    assert [(row["before"], row["match"], row["after"]) for row in found.table_rows()] == [
        ("", "Floods", " recede"),
        ("", "Floods", " return"),
        ("Markets are calm. The ", "floods", " had no effect."),
    ]
    assert search(news, "floods", unit="headline").total == 4
    assert search(news, "floods markets", unit="sentence").total == 0


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, list])
def test_frames_go_in_and_the_result_says_how_it_was_made(make, tmp_path):
    rows = [{"date": "2024-01-01", "title": "Floods in Kenya"}, {"date": "2024-01-02", "title": "Rain stops"}]
    result = count_attention(make(rows), "floods", split="country")
    assert result.to_polars()["country_name"].to_list() == ["Kenya", "Kenya"]
    assert search(make(rows), "country:KE").to_pandas()["title"].tolist() == ["Floods in Kenya"]
    result.plot(tmp_path / "floods.svg")
    record = json.loads((tmp_path / "floods.svg.provenance.json").read_text())
    assert "Kenya" in (tmp_path / "floods.svg").read_text()
    assert record["options"]["split"] == ["country"]
    assert record["inputs"] == newsglobe.provenance_of(result)["inputs"] != []


def test_news_with_no_dates_has_no_periods():
    result = count_attention(["Floods rise", "Talks open"], "floods", split="source")
    assert (result.rows, result.queries[0].undated) == ([], 1)


@pytest.mark.parametrize(
    ("options", "error", "reason"),
    [
        ({"sources": "Tims"}, QueryError, "Did you mean"),
        ({"spilt": "source"}, InputError, "unknown option: spilt"),
        ({"since": "2024-02-01", "until": "2024-01-01"}, InputError, "after its end"),
        ({"compare": list("abcde")}, InputError, "at most 4"),
        ({"since": "1900-01-01", "by": "hour"}, InputError, "more than 50,000 hours"),
        ({"by": "hour", "split": "source"}, InputError, "pass the limit"),
    ],
)
def test_a_request_that_cannot_be_answered_says_why(news, options, error, reason, monkeypatch):
    monkeypatch.setattr(counting, "MAX_ROWS", 2000)
    with pytest.raises(error, match=reason):
        count_attention(news, "floods", **options)
