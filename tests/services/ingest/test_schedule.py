"""When a feed is polled next, and what `feeds list` says of its pace."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from newsglobe.messages.feeds import FeedState, Forgotten, Sighting, Subscription
from newsglobe_services.ingest.schedule import PollSchedule

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
SCHEDULE = PollSchedule(2 * MINUTE, HOUR)
FEED = Subscription(id="a", url="https://post.example/feed", changed=NOW - 9 * DAY)


def feed_with(gap, silent_for=timedelta(0), **fields):
    dates = sorted(NOW - silent_for - gap * number for number in range(50))
    return FeedState(id="a", recent=dates, first_success=NOW - 9 * DAY, last_news=NOW - DAY, **fields)


def is_about(wait, expected):
    return expected <= wait <= expected * 1.1


@pytest.mark.parametrize(("gap", "wait"), [(MINUTE, 2 * MINUTE), (HOUR, 29 * MINUTE), (DAY, HOUR)])
def test_the_interval_follows_the_feeds_pace(gap, wait):
    assert is_about(SCHEDULE.after_success(feed_with(gap), [], NOW).next_poll - NOW, wait)


def test_news_brings_the_next_poll_forward():
    assert is_about(SCHEDULE.after_success(feed_with(DAY), [NOW], NOW).next_poll - NOW, 2 * MINUTE)


def test_a_failing_feed_backs_off_is_never_dropped_and_recovers():
    state, waits = FeedState(id="a"), []
    for _ in range(2000):
        state = SCHEDULE.after_failure(state, "HTTP 410 Gone", None, NOW)
        waits.append(state.next_poll - NOW)
    assert all(map(is_about, waits[:3] + waits[-1:], [2 * MINUTE, 4 * MINUTE, 8 * MINUTE, 6 * HOUR]))
    state = SCHEDULE.after_success(state, [], NOW)
    assert (state.failures, state.last_error) == (0, "HTTP 410 Gone")


@pytest.mark.parametrize(("asked", "wait"), [(7200, 2 * HOUR), (float("inf"), DAY)])
def test_retry_after_is_honoured_up_to_a_day_even_across_a_restart(asked, wait):
    state = SCHEDULE.after_failure(FeedState(id="a"), "HTTP 429", asked, NOW)
    assert state.next_poll == SCHEDULE.first_poll(FEED, state, NOW + MINUTE) == NOW + wait


def test_a_restart_does_not_poll_a_feed_that_was_just_polled():
    state = SCHEDULE.after_success(feed_with(DAY), [], NOW)
    assert SCHEDULE.first_poll(FEED, state, NOW) == NOW + 2 * MINUTE


def test_a_restart_tries_a_failing_feed_at_once():
    assert SCHEDULE.first_poll(FEED, SCHEDULE.after_failure(feed_with(DAY), "x", None, NOW), NOW) == NOW


@pytest.mark.parametrize(("gap", "due"), [(DAY, 6 * HOUR), (MINUTE, 40 * MINUTE)])
def test_a_full_fetch_comes_now_and_then(gap, due):
    state = feed_with(gap, last_full=NOW)
    assert [SCHEDULE.wants_full_fetch(state, NOW + wait) for wait in (due - MINUTE, due)] == [False, True]


def test_items_a_day():
    assert feed_with(2 * HOUR, silent_for=2 * HOUR).items_a_day(NOW) == pytest.approx(12)


@pytest.mark.parametrize(
    ("gap", "silent_for", "quiet"),
    [(HOUR, 2 * DAY, False), (HOUR, 4 * DAY, True), (7 * DAY, 20 * DAY, False), (7 * DAY, 40 * DAY, True)],
)
def test_a_feed_is_quiet_by_its_own_standard(gap, silent_for, quiet):
    assert feed_with(gap, silent_for).is_quiet(NOW) == quiet


def test_saved_records_of_version_1_still_open():
    lines = (Path(__file__).parent / "samples" / "records-v1.jsonl").read_bytes().splitlines()
    models = (Subscription, FeedState, Sighting, Forgotten)
    feed, state, sighting, forgotten = (model.decode(line) for model, line in zip(models, lines, strict=True))
    assert feed.secret_url == "https://post.example/feed?token=sample"
    assert (state.etag, state.recent) == ('"1"', [NOW])
    assert (sighting.feed, sighting.published, sighting.item) == (feed.id, NOW, forgotten.item)
