"""Merging an archive with what is stored."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import newsglobe
from newsglobe.client.replay.edits import is_edit
from newsglobe.client.replay.plan import RunPlan
from newsglobe.errors import ConflictError
from newsglobe.messages.items import Item
from newsglobe.messages.replays import Replay, label_revision
from tests.shared_data import SHARED, needs_shared

FLOODS = Item(id="1", published="2025-01-05", title="Floods close roads around Nairobi")
VOTE = Item(id="1", published="2025-02-05", title="Peru counts the votes")


def changed(item, **fields):
    return Item.model_validate(item.model_dump() | fields)


def planned(archive, stored=(), on_conflict="refuse"):
    plan = RunPlan(archive)
    plan.merge(stored, on_conflict)
    return {item.id: item for _, items in plan.days(plan.undated_day()) for item, _ in items}


def test_days_are_sorted_and_undated_items_join_the_newest_without_a_date():
    dates = {"a": "2025-03-02", "b": None, "c": "2025-03-01T23:00Z", "d": "2025-03-02T00:30+01:00"}
    plan = RunPlan(Item(id=name, published=day, title="News") for name, day in dates.items())
    plan.merge(())
    days = [(day, [item for item, _ in items]) for day, items in plan.days(plan.undated_day())]
    assert [(day, "".join(item.id for item in items)) for day, items in days] == [
        (date(2025, 3, 1), "cd"),
        (date(2025, 3, 2), "ab"),
    ]
    assert days[1][1][1].published is None


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"title": "Floods close 12 roads around Nairobi (corrected)"}, True),
        ({"summary": "Police said that the airport road would stay shut until the weekend."}, True),
        ({"published": "2025-01-06"}, True),
        ({"published": None}, True),
        ({"title": "Peru counts the votes"}, False),
        ({"title": "Floods close roads around Lima", "published": "2025-02-05"}, False),
    ],
)
def test_an_edit_is_told_from_another_item(fields, expected):
    assert is_edit(FLOODS, changed(FLOODS, **fields)) == expected


def test_a_link_vouches_for_a_rewrite_on_the_same_day_only():
    old = changed(FLOODS, url="https://news.example/a")
    assert is_edit(old, changed(old, title="Kenya's capital is cut off"))
    assert not is_edit(old, changed(VOTE, url=old.url))


def test_a_script_without_spaces_is_compared_too():
    old = changed(FLOODS, title="ナイロビ周辺で洪水、主要な道路が通行止めに")
    assert is_edit(old, changed(old, title="ナイロビ周辺で洪水、主要な道路が通行止め続く"))
    assert not is_edit(old, changed(old, title="ペルー大統領選の開票作業が始まる"))


def test_a_conflict_is_refused_added_or_replaced():
    with pytest.raises(ConflictError, match=r"'1' belongs to 'Floods.*'Peru.*--add.*--replace"):
        planned([VOTE], [FLOODS])
    with pytest.raises(ConflictError):
        planned([FLOODS, VOTE])
    assert planned([VOTE], [FLOODS], "replace") == {"1": VOTE}
    both = planned([VOTE], [FLOODS], "add")
    assert both == {"1": FLOODS, "1~2": changed(VOTE, id="1~2")}
    assert planned([VOTE], both.values()) == planned([VOTE], both.values(), "add") == both


def test_adding_keeps_a_recurring_headline_of_another_day():
    briefing = Item(id="2", published="2025-01-01", title="Morning briefing")
    assert len(planned([VOTE, changed(briefing, published="2025-02-01")], [FLOODS, briefing], "add")) == 4


def test_a_replayed_edit_is_not_outranked_by_the_stored_revision():
    assert planned([FLOODS], [changed(FLOODS, revision=7)])["1"].revision == 7


@needs_shared
def test_real_news_under_reused_row_numbers_is_all_kept():
    items = list(newsglobe.read(SHARED / "news/guardian-2025.jsonl.gz"))
    first, second = (
        [changed(item, id=str(row)) for row, item in enumerate(part)]
        for part in (items[:2000], items[-2000:])
    )
    assert len(planned(second, first, "add")) == 4000


@settings(derandomize=True)
@given(st.integers(0, 2**40), st.integers(0, 50), st.integers(0, 50))
def test_an_edit_outranks_every_earlier_label_and_so_does_a_later_run(revision, run, later):
    assert label_revision(revision + 1, run + later) > label_revision(revision, run)
    assert label_revision(revision, max(run, 1) + later + 1) > label_revision(revision, run)


def test_the_first_claim_to_a_run_wins():
    first, second = (Replay(collection="c", run=2, owner=owner) for owner in "ab")
    assert (first.follows(first), second.follows(first)) == (True, False)
    assert Replay(collection="c", run=3, owner="b").follows(first)
