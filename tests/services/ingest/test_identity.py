"""One story stays one item from poll to poll, and different stories stay apart."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.messages.feeds import FeedState, Sighting
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.identity import mark_entries
from newsglobe_services.ingest.entries.changes import find_changes
from newsglobe_services.ingest.entries.sighting_index import SightingIndex
from tests.library.reading.feeds.documents import rss, story

START = datetime(2026, 3, 4, 12, tzinfo=UTC)
DAY = timedelta(days=1)
FERRY = {
    "title": "Ferry resumes after the storm",
    "link": "https://post.example/news/1234",
    "guid": "post-1234",
    "description": "The island ferry sailed again on Wednesday after a storm kept it in port for three days.",
    "date": "2026-03-04T09:00:00Z",
}
VOTE = {
    "title": "Council votes on new bridge",
    "link": "https://post.example/news/1235",
    "guid": "post-1235",
    "description": "Councillors will decide tonight whether a crossing replaces the old swing span.",
    "date": "2026-03-04T10:00:00Z",
}
TOMORROW = "2026-03-05T09:00:00Z"


class Reader:
    """Polls in memory, keeping the records that would go to Kafka."""

    def __init__(self):
        self.memory, self.now, self.topic = SightingIndex(), START, {}

    def poll(self, *entries, feed="world", after=timedelta(minutes=5), **document):
        self.now += after
        marked = mark_entries(parse_feed(rss(*(story(**entry) for entry in entries), **document)).entries)
        state = FeedState(id=feed, first_success=START)
        news = find_changes(state, marked, self.memory, self.now, 90 * DAY)
        self.topic = {key: value for key, value in (self.topic | dict(news.records)).items() if value}
        return news.items

    def restart(self):
        self.memory = SightingIndex()
        self.memory.remember((Sighting.decode(record), record) for record in self.topic.values())


@pytest.fixture
def reader():
    return Reader()


def test_a_first_publication(reader):
    [item] = reader.poll(FERRY)
    assert (item.collection, item.revision, item.first_seen) == ("live", 1, reader.now)
    assert item.published == datetime(2026, 3, 4, 9, tzinfo=UTC)
    assert item.story


NO_NEWS = {
    "nothing": ({}, {}),
    "guid changes": ({}, {"guid": "other"}),
    "guid goes missing": ({}, {"guid": None}),
    "no guid or link": ({"guid": None, "link": None}, {}),
    "only a title": ({"guid": None, "link": None, "description": None, "date": None}, {}),
    "guid changes and there is no link": ({"link": None}, {"guid": "other"}),
    "link gains tracking": ({"guid": None}, {"link": FERRY["link"] + "?utm_source=rss&fbclid=1#ref=rss"}),
    "link gains unknown tracking": ({"guid": None}, {"link": FERRY["link"] + "?xyz=1"}),
    "link is respelled": ({"guid": None}, {"link": "http://www.post.example/news/1234/"}),
    "link moves": ({}, {"link": "https://post.example/sea/1234"}),
    "link and guid both change": ({}, {"link": FERRY["link"] + "?s=2", "guid": "other"}),
    "date is freshened": ({}, {"date": TOMORROW}),
    "date and guid are freshened": ({}, {"date": TOMORROW, "guid": "other"}),
}


@pytest.mark.parametrize(("before", "change"), NO_NEWS.values(), ids=NO_NEWS)
def test_an_item_is_not_repeated_when(reader, before, change):
    assert len(reader.poll(FERRY | before, VOTE)) == 2
    reader.restart()
    assert reader.poll(VOTE, FERRY | before | change, after=DAY) == []


EDITS = {
    "headline": ({}, {"title": "Islanders can travel again"}),
    "headline and guid": ({}, {"title": "Islanders can travel again", "guid": "other"}),
    "headline and link": ({}, {"title": "Islanders can travel", "link": "https://post.example/islanders"}),
    "headline, with no link": ({"link": None}, {"title": "Islanders can travel again"}),
    "headline, with no link or guid": ({"link": None, "guid": None}, {"title": "Islanders can travel"}),
    "headline, with no summary": ({"description": None, "guid": None}, {"title": "Islanders can travel"}),
    "headline, at a short link": ({"link": "https://post.example/a"}, {"title": "Back", "guid": "other"}),
    "summary": ({}, {"description": "Sailings are back to normal."}),
    "everything but the link": (
        {"guid": None},
        {"title": "Back", "description": "Normal.", "date": TOMORROW},
    ),
}


@pytest.mark.parametrize(("before", "change"), EDITS.values(), ids=EDITS)
def test_an_edit_is_a_higher_revision_of_the_same_item(reader, before, change):
    [first] = reader.poll(FERRY | before)
    [edit] = reader.poll(FERRY | before | change, after=DAY)
    assert (edit.id, edit.published, edit.first_seen) == (first.id, first.published, first.first_seen)
    assert edit.revision == int(reader.now.timestamp())
    assert reader.poll(FERRY | before | change) == []


def test_revisions_rise_even_within_one_second(reader):
    reader.poll(FERRY)
    [second] = reader.poll(FERRY | {"title": "Second"})
    [third] = reader.poll(FERRY | {"title": "Third"}, after=timedelta(0))
    assert third.revision == second.revision + 1


@pytest.mark.parametrize(
    "shared",
    [
        {"guid": "same"},
        {"link": "https://post.example/"},
        {"link": "https://post.example/2026/live"},
        {"guid": "same", "link": None},
        {"description": "Read all about it in the paper.", "guid": None, "link": None, "date": None},
        {"date": FERRY["date"], "guid": None, "link": None},
    ],
    ids=str,
)
def test_what_all_entries_share_joins_none_of_them(reader, shared):
    third = {"title": "Market hall reopens", "link": "https://post.example/news/1236", "guid": "post-1236"}
    assert len({item.id for item in reader.poll(FERRY | shared, VOTE | shared)}) == 2
    [new] = reader.poll(third | shared, FERRY | shared)
    assert (new.title, new.revision) == ("Market hall reopens", 1)


def test_a_guid_that_passes_to_the_next_story_hides_nothing(reader):
    [first], [second] = reader.poll(FERRY | {"guid": "1"}), reader.poll(VOTE | {"guid": "1"})
    assert first.id != second.id


def test_the_posts_of_a_live_blog_stay_apart_and_are_not_repeated(reader):
    one, two = (
        post | {"link": f"https://post.example/2026/live#post-{number}", "guid": None}
        for number, post in enumerate([FERRY, VOTE])
    )
    [first] = reader.poll(one)
    [second] = reader.poll(two, one)
    assert (second.title, second.revision) == (VOTE["title"], 1)
    assert second.id != first.id
    assert reader.poll(two) == []


@pytest.mark.parametrize(
    "fixed",
    [
        {},
        {"guid": None, "link": None},
        {"guid": "briefing"},
        {"link": "https://post.example/briefing"},
        {"link": "https://post.example/briefing", "guid": None},
        {"link": "https://post.example/briefing", "description": None},
        {"description": None},
        {"description": "What you need to know today."},
        {"description": "What you need to know today.", "guid": None},
        {"description": "What you need to know today.", "link": None},
        {"description": None, "guid": None, "link": None},
    ],
    ids=str,
)
def test_stories_under_a_recurring_title_stay_apart(reader, fixed):
    fixed = fixed | {"title": "Morning briefing"}
    [first] = reader.poll(FERRY | fixed)
    [second] = reader.poll(VOTE | fixed | {"date": TOMORROW}, after=DAY)
    assert (second.id != first.id, second.story != first.story, second.revision) == (True, True, 1)


def test_an_entry_listed_twice_is_one_item(reader):
    assert len(reader.poll(FERRY, FERRY | {"guid": "again", "link": FERRY["link"] + "?utm_medium=x"})) == 1


@pytest.mark.parametrize(
    "difference",
    [
        {},
        {"guid": "other", "link": FERRY["link"] + "?at_campaign=home", "description": "Boats sail."},
        {"link": "https://post.example/home/1234", "description": "Boats sail."},
        {"link": "https://post.example/home/1234", "guid": None},
    ],
    ids=str,
)
def test_two_feeds_of_one_publisher_give_one_item(reader, difference):
    assert len(reader.poll(FERRY)) == 1
    reader.restart()
    for _ in range(2):
        assert reader.poll(FERRY | difference, feed="home") + reader.poll(FERRY) == []


def test_an_edit_that_reaches_two_feeds_is_published_once(reader):
    edited = FERRY | {"title": "Islanders can travel again"}
    counts = [len(reader.poll(entry, feed=feed)) for entry in (FERRY, edited) for feed in ("world", "home")]
    assert counts == [1, 0, 1, 0]


def test_replicas_that_have_not_heard_of_each_other_choose_one_id():
    assert Reader().poll(FERRY)[0].id == Reader().poll(FERRY | {"guid": "x"}, feed="home")[0].id


def test_two_feeds_that_both_count_from_one_share_no_item(reader):
    assert reader.poll(FERRY | {"guid": "1"})[0].id != reader.poll(VOTE | {"guid": "1"}, feed="home")[0].id


def test_wire_copies_are_separate_items_of_one_story(reader):
    copy = FERRY | {"link": "https://bay.example/1234", "description": "OBAN (AP) — " + FERRY["description"]}
    [ours], [theirs] = reader.poll(FERRY), reader.poll(copy, feed="bay")
    assert (ours.id != theirs.id, ours.story == theirs.story) == (True, True)


def test_wire_copies_of_two_publishers_on_one_site_are_separate_items(reader):
    copy = FERRY | {"link": "https://post.example/bay/77", "guid": "bay-77"}
    assert len(reader.poll(FERRY) + reader.poll(copy, feed="bay", channel="<title>Bay TV</title>")) == 2


@pytest.mark.parametrize("date", [None, "Thu, 01 Jan 1970 00:00:00 GMT", "2036-01-01T00:00:00Z", "soon"])
def test_a_missing_1970_or_future_date_becomes_the_time_first_seen(reader, date):
    [item] = reader.poll(FERRY | {"date": date})
    assert item.published == item.first_seen == reader.now


def test_an_undated_entry_takes_a_past_day_from_its_link(reader):
    [item] = reader.poll(FERRY | {"date": None, "link": "https://post.example/2019/07/08/ferry"})
    assert item.published == datetime(2019, 7, 8, 12, tzinfo=UTC)


def test_an_old_item_arrives_with_its_old_date(reader):
    assert reader.poll(FERRY | {"date": "2013-04-05T06:00:00Z"})[0].published.year == 2013


@pytest.mark.parametrize(
    ("away", "date", "path"),
    [(60, "2026-05-03", "1234"), (300, "2026-03-04", "1234"), (300, "2026-12-29", "2026/03/04/ferry")],
)
def test_an_old_item_that_resurfaces_is_not_news(reader, away, date, path):
    old = FERRY | {"link": f"https://post.example/{path}"}
    reader.poll(old)
    reader.poll(VOTE, after=away * DAY)
    assert reader.poll(VOTE, old | {"date": date}) == []


def test_a_forgotten_item_does_not_come_back_even_when_edited(reader):
    [item] = reader.poll(FERRY)
    reader.memory.keep_forgotten(item.id)
    assert reader.poll(FERRY) + reader.poll(FERRY | {"title": "Edited"}) == []


def test_a_year_repeats_nothing_and_the_memory_stays_bounded(reader):
    pinned, published = FERRY | {"date": None}, 0
    for day in range(365):
        window = [
            {"title": f"Day {n}", "link": f"https://post.example/{n}", "date": (START + n * DAY).isoformat()}
            for n in (day, day - 1)
        ]
        published += len(reader.poll(pinned, *window, after=DAY))
    assert published == 367
    assert 90 < len(reader.topic) <= 101


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.lists(st.integers(0, 7), unique=True), st.booleans())))
def test_each_story_is_published_once_whatever_the_order_of_polls(polls):
    reader, published = Reader(), []
    for turn, (feed, numbers, restart) in enumerate(polls):
        entries = [
            {"title": f"Story {n}", "link": f"https://post.example/{n}?utm_id={turn}", "guid": f"{turn}-{n}"}
            for n in numbers
        ]
        published += [item.title for item in reader.poll(*entries, feed=feed)]
        if restart:
            reader.restart()
    assert sorted(published) == sorted({f"Story {n}" for _, numbers, _ in polls for n in numbers})
