import pytest

from newsglobe import Item
from newsglobe.attention.peaks import find_peaks, typical_headline


def peaks(counts, totals=None, measure="count"):
    rows = [
        {"period": place, "items": items, "total": total, "share": items / total if total else None}
        for place, (items, total) in enumerate(zip(counts, totals or [100] * len(counts), strict=True))
    ]
    return [row["period"] for row in find_peaks(rows, measure)]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([5, 5, 6, 5, 5], []),
        ([0, 0, 2, 0, 0], []),
        ([1, 1, 20, 30, 20, 1, 1, 1, 1], [3]),
        ([1, 9, 9, 1, 1], [1]),
        ([9, 1, 1, 8, 1, 1, 7, 1, 1, 10], [0, 3, 9]),
        ([], []),
    ],
)
def test_a_peak_is_one_of_the_three_highest_summits_that_stand_out(counts, expected):
    assert peaks(counts) == expected


def test_a_period_with_hardly_any_news_has_no_peak_of_share():
    assert peaks([5, 3, 5, 5, 20, 5], [100, 3, 100, 100, 100, 100], "share") == [4]


def test_the_typical_headline_shares_most_with_the_others():
    titles = [
        "Gaza film wins a prize",
        "Gaza ceasefire talks stall",
        "Gaza talks resume",
        "Ceasefire holds in Gaza",
    ]
    assert typical_headline(Item(title=title) for title in titles) == "Gaza ceasefire talks stall"
