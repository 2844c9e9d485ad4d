"""Whether each kind of trigger fires, and what its alert then says."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from newsglobe.alerts.history import GROWTH, AlertHistory, mark_of
from newsglobe.alerts.surges import Surge, SurgeDetector
from newsglobe.events.typical import most_typical_first, telling_words
from newsglobe.messages.alerts import Alert, Headline, Rule
from newsglobe.messages.events import Event, source_key
from newsglobe.messages.items import Item, Labelled
from newsglobe.query.fields import time_of
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from newsglobe.results.rows import country_name
from newsglobe.text.quoting import one_line, title_or_opening

DAY = timedelta(days=1)

_MOST_HEADLINES, _MOST_IN_SUMMARY, _MOST_ITEMS_MARKED = 5, 10, 50
_KEY_WORDS, _ONE_STORY_SHARE = 8, 0.67
_TITLE_CHARACTERS, _SOURCE_CHARACTERS, _URL_CHARACTERS = 240, 200, 2048


class Finding(NamedTuple):
    """An alert, and when the news that fired it came out; None if the news has no date."""

    alert: Alert
    occurred: datetime | None


def headline_for(item: Item) -> Headline:
    """Return what an alert quotes of an item."""
    return Headline(
        id=item.id,
        title=title_or_opening(item, _TITLE_CHARACTERS),
        source=item.source and one_line(item.source, _SOURCE_CHARACTERS),
        url=item.url if len(item.url or "") <= _URL_CHARACTERS else None,
        time=time_of(item),
    )


def item_alert(rule: Rule, item: Labelled, quoted: Headline, marks: Sequence[str], now: datetime) -> Alert:
    """Return the alert for one matching item."""
    reason = f"A new item matches {rule.query}." if rule.query else "A new item has come."
    fields = {"country": item.country, "item_count": 1, "source_count": 1, "headlines": [quoted]}
    return _alert(rule, marks[0], now, quoted.title, reason, dict.fromkeys(marks, 1), **fields)


def event_finding(rule: Rule, event: Event, history: AlertHistory, now: datetime) -> Finding | None:
    """Return the alert for an event that has enough sources, and is new or has grown severalfold."""
    # By its items too, since an event that takes over another has a new id.
    marks = [mark_of("event", event.id), *(mark_of(item.id) for item in event.items[:_MOST_ITEMS_MARKED])]
    told = history.size_told(rule.id, marks, now)
    needed = max(rule.sources, told * GROWTH)
    if event.source_count < needed:
        return None
    while needed * GROWTH <= event.source_count:
        needed *= GROWTH
    firsts: dict[str, datetime | None] = {}
    for item in event.items:
        if not item.is_copy:
            firsts.setdefault(source_key(item.source), item.time)
    reached = [*firsts.values()][:needed][-1] if firsts else None

    reason = f"{_count(event.source_count, 'independent source')} on one event"
    reason += f", up from {told} at the last alert." if told else f"; the rule asks for {rule.sources}."
    lead = _event_headline(event)
    others = [_report_headline(event, report.id) for report in event.reports if report.id != lead.id]
    alert = _alert(
        rule,
        (event.id, needed),
        now,
        title=lead.title,
        reason=reason,
        covers=dict.fromkeys(marks, event.source_count),
        country=event.country,
        event=event.id,
        item_count=event.item_count,
        source_count=event.source_count,
        headlines=[lead, *others][:_MOST_HEADLINES],
    )
    return Finding(alert, reached)


def surge_finding(
    rule: Rule, country: str | None, detector: SurgeDetector, history: AlertHistory, now: datetime
) -> Finding | None:
    """Return the alert for a surge that is new, has grown severalfold, or is larger than on its first day."""
    surge = detector.surge(country, now)
    if surge and (finding := _surge_finding(rule, country, surge, history, now)):
        return finding
    if told := history.time_told(rule.id, mark_of("surge", country), now):
        wave = detector.second_wave(country, told, now)
        return _surge_finding(rule, country, wave, history, now, is_second_wave=True) if wave else None
    slow = detector.slow_surge(country, now)
    return _surge_finding(rule, country, slow, history, now) if slow and _is_one_story(slow) else None


def _key_words(surge: Surge) -> list[tuple[str, int]]:
    """Return the words that most headlines have, each with their number."""
    words = Counter(word for story in surge.stories for word in sorted(telling_words(story.title)))
    return words.most_common(_KEY_WORDS)


def _is_one_story(surge: Surge) -> bool:
    """It takes two words that most headlines have, since one is often the country's name."""
    return sum(uses >= _ONE_STORY_SHARE * len(surge.stories) for _, uses in _key_words(surge)) >= 2


def _surge_finding(
    rule: Rule,
    country: str | None,
    surge: Surge,
    history: AlertHistory,
    now: datetime,
    is_second_wave: bool = False,
) -> Finding | None:
    mark = mark_of("surge", country)
    word_marks = [mark_of("surge", country, word) for word, _ in _key_words(surge)]
    # After a day, it is the same happening only if it shares two key words: one is often the country's name.
    sizes = sorted(history.size_told(rule.id, [word_mark], now) for word_mark in word_marks)
    told = max(history.size_told(rule.id, [mark], now, DAY), *sizes[-2:-1], 0)
    if surge.size < told * GROWTH and not is_second_wave:
        return None
    headlines, sources = _most_typical(surge.stories), len({story.source for story in surge.stories})
    name = country_name(country)
    reason = (
        f"{len(surge.stories)} stories{f' on {name}' if name else ''}"
        f"{f' that match {rule.query}' if rule.query else ''} from {_count(sources, 'source')} "
        f"in {surge.window / timedelta(hours=1):.0f} hours, where {_rounded(surge.usual)} would be usual."
    )
    if is_second_wave:
        reason += " That is more than on the day of the last alert."
    elif told:
        reason += " It has grown severalfold since the last alert."
    title = f"{name}: {headlines[0].title}" if name else headlines[0].title
    alert = _alert(
        rule,
        (country, now.date(), told),
        now,
        title=title,
        reason=reason,
        covers=dict.fromkeys([mark, *word_marks], surge.size),
        country=country,
        item_count=len(surge.stories),
        source_count=sources,
        headlines=headlines,
    )
    return Finding(alert, max(story.time or now for story in surge.stories))


def digest_times(rule: Rule, now: datetime) -> tuple[datetime, datetime]:
    """Return the rule's last set hour up to now, and its next."""
    zone, at = ZoneInfo(rule.zone), time.fromisoformat(rule.at)
    today = now.astimezone(zone).date()
    moments = [datetime.combine(today + days * DAY, at, zone).astimezone(UTC) for days in (-1, 0, 1)]
    return (moments[1], moments[2]) if moments[1] <= now else (moments[0], moments[1])


def digest_alert(
    rule: Rule, events: Iterable[Event], due: datetime, history: AlertHistory, now: datetime
) -> Alert | None:
    """Return the digest of the day up to `due`, unless it was sent or would be empty."""
    mark = mark_of("digest", due.timestamp())
    if due < rule.created or history.size_told(rule.id, [mark], now):
        return None
    from newsglobe.events.index import EventFilter, EventIndex  # It brings in the numeric libraries.

    with closing(EventIndex()) as index:
        for event in events:
            index.put(rule.collection, event.id, event)
        top = list(
            index.ranked(rule.collection, EventFilter(digest_times(rule, due - DAY / 2)[0], due), rule.top)
        )
    if not top:
        return None
    local = due.astimezone(ZoneInfo(rule.zone))
    reason = (
        f"The events{f' that match {rule.query}' if rule.query else ''} with most sources "
        f"in the day up to {rule.at} {rule.zone}."
    )
    return _alert(
        rule,
        mark,
        now,
        title=f"Top events, {local.day} {local:%B %Y}",
        reason=reason,
        covers={mark: 1},
        item_count=sum(event.period_items for event in top),
        headlines=[_event_headline(e).model_copy(update={"sources": e.period_sources}) for e in top],
    )


def problem_mark(problem: str) -> str:
    """Return what stays the same of a problem in `status` while its figures and details change."""
    return mark_of("health", re.sub(r"\d+", "", re.split(r": | \(", problem)[0]))


def health_alerts(
    rule: Rule, problems: Sequence[str], lasting: set[str], history: AlertHistory, now: datetime
) -> Iterator[Alert]:
    """Yield an alert for each new problem whose mark is `lasting`, and one once all told are over."""
    query = parse_query(rule.query)
    own = {problem_mark(problem): problem for problem in problems if matches(query, Item(title=problem))}
    for mark, problem in own.items():
        if mark in lasting and not history.size_told(rule.id, [mark], now):
            title = f"Newsglobe: {one_line(problem, 2 * _TITLE_CHARACTERS)}"
            yield _alert(rule, (mark, now), now, title, "`newsglobe status` reports this problem.", {mark: 1})
    if not own and (told := history.open_marks(rule.id)):
        reason = "The problems that this rule told of are over."
        yield _alert(rule, max(told.values()), now, "Newsglobe is well again", reason, dict.fromkeys(told, 0))


def summary_alert(rule: Rule, findings: Sequence[Finding], now: datetime) -> Alert:
    """Return one alert in place of many whose news came late."""
    alerts = [alert for alert, _ in sorted(findings, key=lambda found: found.occurred or now, reverse=True)]
    covers = {mark: size for alert in alerts for mark, size in alert.covers.items()}
    countries = {alert.country for alert in alerts}
    return _alert(
        rule,
        sorted(covers),
        now,
        title=f"{len(alerts):,} earlier {rule.trigger}s: {rule.name}",
        reason="This news came late or undated, as after a pause or from a new feed, so one alert covers it.",
        covers=covers,
        country=countries.pop() if len(countries) == 1 else None,
        item_count=sum(alert.item_count for alert in alerts),
        source_count=len({headline.source for alert in alerts for headline in alert.headlines}),
        headlines=[alert.headlines[0] for alert in alerts[:_MOST_IN_SUMMARY]],
    )


def _alert(
    rule: Rule, identity: object, now: datetime, title: str, reason: str, covers: dict[str, int], **rest: Any
) -> Alert:
    """Return a rule's alert. The same `identity` gives the same id, by which a repeat is known."""
    return Alert(
        id=mark_of(rule.id, identity),
        rule=rule.id,
        rule_name=rule.name,
        trigger=rule.trigger,
        collection=rule.collection,
        time=now,
        title=title,
        reason=reason,
        covers=covers,
        **rest,
    )


def _event_headline(event: Event) -> Headline:
    """Return the event's own headline if its link is known, and else the most typical one that has a link."""
    if any(report.id == event.headline_item for report in event.reports):
        return _report_headline(event, event.headline_item)
    return _most_typical([_report_headline(event, report.id) for report in event.reports])[0]


def _report_headline(event: Event, item_id: str | None) -> Headline:
    report = next(report for report in event.reports if report.id == item_id)
    title = one_line(report.title, _TITLE_CHARACTERS)
    return Headline(**report.model_dump(include={"id", "source", "url", "time"}), title=title, event=event.id)


def _most_typical(stories: Sequence[Headline]) -> list[Headline]:
    """Return the headlines that share most words with the others, with each source's best one first."""
    ranked = [stories[position] for position in most_typical_first([story.title for story in stories])]
    best = {story.source: story.id for story in reversed(ranked)}
    return sorted(ranked, key=lambda story: best[story.source] != story.id)[:_MOST_HEADLINES]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _rounded(number: float) -> str:
    return f"{number:.0f}" if number >= 10 else f"{number:.1f}" if number >= 0.1 else "under 0.1"
