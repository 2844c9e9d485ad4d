"""What each trigger sends, and what it keeps back."""

from datetime import UTC, datetime

import pytest
from scipy.stats import nbinom

from newsglobe.alerts.history import AlertHistory
from newsglobe.alerts.monitor import Monitor
from newsglobe.alerts.preview import past_alerts, preview_alerts
from newsglobe.alerts.rules import SHIPPED_RULE, rule_options
from newsglobe.alerts.surges import _STEADINESS, surprise
from newsglobe.alerts.triggers import digest_times, health_alerts, problem_mark
from newsglobe.client.alerts.sent import without_items
from newsglobe.errors import InputError
from newsglobe.events.digests import ItemDigest
from newsglobe.events.summary import summarise
from tests.library.alerts.news import DAY, HOUR, MINUTE, NOW, PAPERS, burst, item, quiet_week, rule

OUTLETS = [f"Outlet {number}" for number in range(40)]


def sent(rules, items, now=NOW, before=()):
    """The alerts of a service that takes in all the items at once, and then waits a minute."""
    monitor = Monitor(rules, AlertHistory(before))
    for each in items:
        monitor.add_item(each, now, now)
    return monitor.due(now) + monitor.due(now + MINUTE)


def event(event_id, items):
    return summarise("live", event_id, [ItemDigest.of(each, each.published) for each in items])


def test_each_matching_item_alerts_once_with_its_headline_source_and_link():
    items = [
        item(1),
        item(2, "Sunny day"),
        item(3, story="story 1"),
        item(1, revision=2, story="edited"),
        item(4),
    ]
    first, second = alerts = sent([rule(query="flood")], items)
    assert (first.title, first.reason, first.country) == (items[0].title, "A new item matches flood.", "CL")
    assert [(h.source, h.url) for h in second.headlines] == [("Paper A", "https://example.org/4")]
    assert sent([rule(query="flood")], items, before=alerts) == []
    assert [alert.id for alert in sent([rule(query="flood")], items, NOW + MINUTE)] == [first.id, second.id]


def test_old_news_is_dropped_and_late_news_is_told_in_one_alert():
    late = [item(n, published=NOW - 2 * HOUR - n * MINUTE) for n in range(40)]
    old = [item(f"old{n}", published=NOW - 2 * DAY) for n in range(40)]
    undated = [item(f"undated{n}", first_seen=NOW) for n in range(10)]
    fresh, summary = alerts = sent([rule(query="flood")], [*old, *late, *undated, item("new")])
    assert [headline.id for headline in fresh.headlines] == ["new"]
    assert (summary.title, summary.item_count, len(summary.headlines)) == ("50 earlier items: flood", 50, 10)
    assert sent([rule(query="flood")], [*late, *undated], before=alerts) == []


def test_a_new_rule_does_not_fire_on_what_came_before_it():
    assert sent([rule(NOW + MINUTE, query="flood")], [item(1)]) == []
    assert sent([rule(NOW - HOUR, query="flood")], [item(1, published=NOW - 2 * HOUR)]) == []


def test_an_event_alerts_once_even_after_a_merge_and_again_at_four_times_the_sources():
    monitor, reports = Monitor([rule(sources=3)], AlertHistory()), burst(13, sources=OUTLETS)
    told = []
    for size in range(2, 14):
        now = reports[size - 1].published
        monitor.add_event("a" if size < 6 else "b", event("a" if size < 6 else "b", reports[:size]), now)
        told += monitor.due(now)
    assert [(alert.event, alert.source_count) for alert in told] == [("a", 3), ("b", 12)]
    assert told[1].reason == "12 independent sources on one event, up from 3 at the last alert."


@pytest.mark.parametrize(("query", "age", "fires"), [("country:CL", 0, 1), ("country:PE", 0, 0), ("", 30, 0)])
def test_an_event_must_match_and_be_new(query, age, fires):
    monitor, reports = Monitor([rule(query=query, sources=3)], AlertHistory()), burst(3, NOW - age * HOUR)
    for report in reports:
        monitor.add_item(report, NOW, NOW + 5 * MINUTE)
    monitor.add_event("a", event("a", reports), NOW + 5 * MINUTE)
    assert len(monitor.due(NOW + 5 * MINUTE, is_last=True)) == fires


@pytest.mark.parametrize(("stories", "usual"), [(4, 0.05), (12, 2.0), (150, 60.0), (3, 2.9)])
def test_surprise_is_the_tail_of_the_negative_binomial(stories, usual):
    chance = nbinom.sf(stories - 1, _STEADINESS, _STEADINESS / (_STEADINESS + usual))
    assert 10 ** -surprise(stories, usual) == pytest.approx(chance, rel=0.01)


def test_a_surge_alerts_once_and_again_when_it_has_grown_severalfold():
    first, second = past_alerts([*quiet_week(), *burst(30)], SHIPPED_RULE)
    assert first.title.startswith("Chile: Strong earthquake")
    assert first.reason == "4 stories on Chile from 4 sources in 3 hours, where under 0.1 would be usual."
    assert (first.time, second.item_count) == (NOW + 3 * MINUTE, 16)


@pytest.mark.parametrize(
    ("title", "alerts"), [("Earthquake shakes Chile again", 1), ("Chile's president resigns", 2)]
)
def test_two_days_later_only_another_happening_is_a_new_surge(title, alerts):
    later = [item(f"later{n}", title, NOW + 2 * DAY + n * MINUTE, PAPERS[n]) for n in range(8)]
    assert len(list(past_alerts([*quiet_week(NOW + 2 * DAY), *burst(7), *later], SHIPPED_RULE))) == alerts


@pytest.mark.parametrize(("size", "told_at"), [(7, []), (14, [8])])
def test_a_story_is_told_again_once_a_later_day_outgrows_its_first(size, told_at):
    # One story an hour is too slow to be a surge of its own.
    later = [
        item(f"later{n}", "Strong earthquake in Valparaiso", NOW + DAY + n * HOUR, PAPERS[n % 8])
        for n in range(1, size + 1)
    ]
    news = [*quiet_week(NOW + 2 * DAY), *burst(6), *later]
    first, *again = past_alerts(news, SHIPPED_RULE)
    assert [alert.item_count for alert in again] == told_at
    assert all(alert.reason.endswith("more than on the day of the last alert.") for alert in again)
    assert sent([SHIPPED_RULE], news, later[-1].published, before=[first, *again]) == []


@pytest.mark.parametrize(("subjects", "alerts"), [(["earthquake"], 1), (["wine", "copper", "football"], 0)])
def test_a_day_of_slow_news_is_a_surge_only_if_it_is_about_one_thing(subjects, alerts):
    # One story in four hours is too slow for the short windows.
    slow = [
        item(f"slow{n}", f"Chile {subjects[n % len(subjects)]}", NOW + n * 4 * HOUR, PAPERS[n])
        for n in range(7)
    ]
    found = list(past_alerts([*quiet_week(NOW + DAY), *slow], SHIPPED_RULE))
    assert ["in 24 hours" in alert.reason for alert in found] == [True] * alerts


@pytest.mark.parametrize(
    "news",
    [
        burst(3),
        burst(30, sources=["Paper A"]),
        burst(30, sources=["A new feed", "Another new feed"]),
        burst(30, story="one wire story"),
        [item(n, source=PAPERS[n % 8], country=["US", "FR", "DE"][n % 3]) for n in range(300)],
    ],
    ids=["three stories", "one source", "new feeds", "wire copies", "a busy hour"],
)
def test_what_is_no_surge(news):
    assert list(past_alerts([*quiet_week(), *news], SHIPPED_RULE)) == []


def test_a_surge_needs_a_past_and_a_replayed_one_is_old_news():
    assert sent([SHIPPED_RULE], burst(30), NOW + HOUR) == []
    assert len(sent([SHIPPED_RULE], [*quiet_week(), *burst(30)], NOW + HOUR)) == 1
    assert sent([SHIPPED_RULE], [*quiet_week(), *burst(30)], NOW + DAY + HOUR) == []


def test_a_corrected_item_counts_under_its_new_country_alone():
    monitor, now = Monitor([SHIPPED_RULE], AlertHistory()), NOW + HOUR
    for each in [*quiet_week(), *burst(6)]:
        monitor.add_item(each, now, now)
    for each in burst(6, country="PE", revision=2):
        monitor.add_item(each, now, now, is_edit=True)
    assert [(alert.country, alert.item_count) for alert in monitor.due(now, is_last=True)] == [("PE", 6)]


@pytest.mark.parametrize(
    "options", [{"query": "quake|earthquake"}, {"sources": 4}, {"trigger": "surge", "query": "earthquake"}]
)
def test_a_preview_does_not_look_ahead(options):
    news = [*quiet_week()[-300:], *burst(20), *burst(20, NOW + 4 * DAY, name="later")]
    whole, cut = list(past_alerts(news[::-1], rule(**options))), NOW + DAY
    assert whole[0].time < cut
    assert all(headline.time <= alert.time for alert in whole for headline in alert.headlines)
    before = past_alerts([each for each in news if each.published < cut], rule(**options))
    assert list(before) == [alert for alert in whole if alert.time < cut]


def test_a_digest_has_the_top_events_of_the_day_up_to_its_local_hour():
    strike = [item(f"s{n}", f"Nairobi doctors strike over pay {n}", NOW, PAPERS[n], "KE") for n in range(3)]
    [digest] = past_alerts([*strike, *burst(6)], rule(at="7:30", zone="Asia/Tokyo"))
    assert (digest.time, digest.title) == (NOW.replace(hour=22, minute=30), "Top events, 11 March 2026")
    assert [(headline.title.split()[0], headline.sources) for headline in digest.headlines] == [
        ("Strong", 6),
        ("Nairobi", 3),
    ]


def test_the_digests_that_were_missed_are_sent_once_however_late_in_the_day():
    def digests(before=()):
        monitor = Monitor([rule(at="13")], AlertHistory(before))
        for back in range(3):
            reports = [item(f"{back}{n}", published=NOW - back * DAY, source=PAPERS[n]) for n in range(2)]
            monitor.add_event(str(back), event(str(back), reports), NOW + 20 * HOUR)
        return monitor.due(NOW + 20 * HOUR)

    missed = digests()
    assert [alert.title for alert in missed] == [f"Top events, {day} March 2026" for day in (8, 9, 10)]
    assert digests(missed) == []


def test_items_with_no_source_count_by_their_site_or_else_as_one_source():
    bare = [each.model_copy(update={"source": None, "url": None}) for each in burst(6)]
    assert event("a", bare).source_count == 1
    assert list(past_alerts(bare, rule(sources=2))) == []
    earlier = [
        each.model_copy(update={"source": None}) if n % 2 else each for n, each in enumerate(quiet_week())
    ]
    assert list(past_alerts([*earlier, *bare], SHIPPED_RULE)) == []
    for number, each in enumerate(bare):
        each.url = f"https://{'www.' * (number % 2)}paper{number // 2}.example/{number}"
    assert [report.source for report in event("a", bare).reports] == [f"paper{n}.example" for n in range(3)]


def test_a_digest_keeps_its_hour_when_the_clocks_change():
    last, following = digest_times(rule(at="8", zone="Europe/Paris"), datetime(2026, 3, 28, 12, tzinfo=UTC))
    assert (last.hour, following.hour, following.day) == (7, 6, 29)


def test_a_health_rule_tells_a_lasting_problem_once_and_then_its_end():
    watching, history, told = rule(trigger="health", query="feed"), AlertHistory(), []
    failing, seen = ["every feed is failing: see `newsglobe feeds list`", "dead letters: 3"], set()
    for minute, problems in enumerate([failing, [], failing, failing, failing, [], []]):
        for alert in list(health_alerts(watching, problems, seen, history, NOW + minute * MINUTE)):
            history.add(alert)
            told.append((minute, alert.title))
        seen = set(map(problem_mark, problems))
    assert told == [(3, f"Newsglobe: {failing[0]}"), (5, "Newsglobe is well again")]


def test_a_deleted_item_leaves_no_text_in_an_alert():
    alert = next(past_alerts([*quiet_week(), *burst(4)], SHIPPED_RULE))
    gone, kept = alert.headlines[:2]
    erased = without_items(alert, {f"live/{gone.id}".encode()})
    assert erased.title == f"Chile: {kept.title}"
    assert gone.title.encode() not in erased.encode()
    assert without_items(alert, {f"other/{gone.id}".encode()}) is alert


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"trigger": "item", "sources": 3}, "sources belongs to the trigger event"),
        ({"at": "25:00"}, "time of day"),
        ({"zone": "Paris"}, "no such time zone"),
        ({"zone": "../etc"}, "no such time zone"),
        ({"surces": 3}, "unknown option: surces"),
        ({"query": "(flood"}, "bracket|\\("),
        ({"query": "event:0123456789ab"}, "cannot watch one event"),
    ],
)
def test_a_wrong_rule_is_refused_with_the_reason(options, reason):
    with pytest.raises(InputError, match=reason):
        rule(**options)


def test_a_mistyped_country_is_refused_but_a_source_may_be_yet_to_come():
    with pytest.raises(InputError, match="Did you mean Sudan"):
        preview_alerts([item(1)], query="country:Sudann")
    assert preview_alerts([item(1)], query="source:Tribune") == []
    assert len(preview_alerts([item(1)], query='source:"Paper A"')) == 1


def test_an_option_implies_its_trigger():
    assert [rule_options(**given).trigger for given in ({}, {"sources": 2}, {"at": "9"})] == [
        "item",
        "event",
        "digest",
    ]
