from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import islice
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import find_events
from newsglobe_services.local.demo import demo_items, demo_trickle
from newsglobe_services.local.demo.material import material
from newsglobe_services.local.demo.storylines import breaking_on, running_on
from newsglobe_services.local.demo.stream import PAPERS, WIRE

NOW = datetime(2026, 3, 14, 9, 30, tzinfo=UTC)


@pytest.fixture(scope="module")
def items():
    return demo_items(NOW)


@settings(derandomize=True, max_examples=5, deadline=None)
@given(st.datetimes(NOW.replace(tzinfo=None), NOW.replace(year=2090, tzinfo=None)), st.integers(-12, 14))
def test_any_moment_has_a_full_month_of_finished_text_behind_it(moment, hours):
    now = moment.replace(tzinfo=timezone(timedelta(hours=hours)))
    items = demo_items(now)
    times = [item.published for item in items]
    assert 2700 < len({item.id for item in items}) == len(items) < 3300
    assert times == sorted(times)
    assert now - timedelta(days=30) < times[0] < now - timedelta(days=29)
    assert now - timedelta(hours=4) < times[-1] <= now
    assert not set("[]{}|") & set("".join(item.title + item.summary for item in items))


def test_every_source_says_that_it_is_invented(items):
    assert {item.source for item in items} == {WIRE, *PAPERS}


def test_a_later_run_repeats_the_shared_days_exactly(items):
    later = [item for item in demo_items(NOW + timedelta(days=3)) if item.published <= NOW]
    assert len(later) > 2400
    assert later == items[-len(later) :]


def test_wire_stories_have_copies_in_other_papers(items):
    sources = defaultdict(set)
    for item in items:
        sources[item.summary].add(item.source)
    copies = [len(names) for names in sources.values() if WIRE in names]
    assert len(copies) > 200
    assert min(copies) >= 2


def test_a_month_covers_many_countries_unevenly():
    attention = Counter()
    for day in (NOW.date() - timedelta(days=age) for age in range(30)):
        for storyline in running_on(day):
            attention[storyline.slots["code"]] += storyline.attention(day)
    ranked = [weight for _, weight in attention.most_common()]
    assert len(ranked) >= 55
    assert ranked[0] > 3 * ranked[len(ranked) // 2]


def test_each_days_top_event_is_its_breaking_story_whole(items):
    week = [item for item in items if item.published > NOW - timedelta(days=7)]
    events = find_events(week)
    for day in (NOW.date() - timedelta(days=age) for age in range(1, 6)):
        top = next(event for event in events if event.first.date() == day)
        assert (top.country, top.source_count >= 9) == (breaking_on(day).slots["code"], True)
        assert 13 <= top.item_count <= 17


def test_a_storyline_rises_and_fades():
    storyline = running_on(date(2026, 3, 14))[0]
    curve = [storyline.attention(storyline.first_day + timedelta(days=age)) for age in range(storyline.days)]
    assert curve[len(curve) // 2] > 5 * max(curve[0], curve[-1])


def test_every_theme_and_slot_that_the_material_names_exists():
    themes = material().themes
    assert {name for country in material().countries for name in country["themes"].split(";")} == set(themes)
    texts = [
        text for theme in themes.values() for report in [*theme.reports, theme.details] for text in report
    ]
    used = {slot for text in texts for _, slot, _, _ in Formatter().parse(text) if slot}
    assert used - set(running_on(NOW.date())[0].slots) == {"weekday", "small", "number", "thousands"}


def test_the_trickle_gives_new_items_of_this_moment():
    before = datetime.now(UTC)
    fresh = [*islice(demo_trickle(), 100), *islice(demo_trickle(), 100)]
    assert len({item.id for item in fresh}) == 200
    assert all(before <= item.published <= datetime.now(UTC) for item in fresh)
