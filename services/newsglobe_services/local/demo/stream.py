"""Writes the demo's items: reports on the running storylines, wire copies, and a few placeless pieces."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from newsglobe.messages.items import Item
from newsglobe_services.local.demo.material import Report, material
from newsglobe_services.local.demo.storylines import Storyline, breaking_on, running_on

WIRE = "Invented Wire"
PAPERS = (
    *("The Fictional Times", "Imaginary Herald", "Make-Believe Post", "Pretend Daily", "Made-Up Gazette"),
    *("Fabled Courier", "The Unreal Observer", "Mythical Mail", "Storybook Tribune", "Fanciful Radio"),
)

_HISTORY = timedelta(days=30)
_STORIES_EACH_DAY = 70
_BREAKING_REPORTS, _BREAKING_HOURS = 15, 4
_SHARE_PLACELESS = 0.06
_SHARE_FROM_THE_WIRE = 0.12
_SHARE_WITH_DATELINE = 0.7
_PLACE = re.compile(r"\{(city|country|adjective)\}")
_CHOICE = re.compile(r"\[(.*?)\]")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def demo_items(now: datetime) -> list[Item]:
    """Return some 3,000 items of the 30 days up to `now`, oldest first. A later call keeps their ids."""
    now = now.astimezone(UTC)
    start = now - _HISTORY
    days = (start.date() + timedelta(days=offset) for offset in range(_HISTORY.days + 1))
    return [item for day in days for moment, item in _news_of(day) if start < moment <= now]


def demo_trickle() -> Iterator[Item]:
    """Yield endless items on today's storylines, each dated when it is drawn. The caller sets the pace."""
    random = Random()
    while True:
        for item in _story(datetime.now(UTC), random):
            yield item.model_copy(update={"published": datetime.now(UTC)})


def _news_of(day: date) -> list[tuple[datetime, Item]]:
    random = Random(f"news {day}")
    midnight = datetime.combine(day, time(), UTC)
    news = list(_breaking_news(midnight, random))
    for second in random.sample(range(24 * 3600), _STORIES_EACH_DAY):
        moment = midnight + timedelta(seconds=second)
        news += [(moment, item) for item in _story(moment, random)]
    return sorted(news, key=lambda dated: dated[0])


def _breaking_news(midnight: datetime, random: Random) -> Iterator[tuple[datetime, Item]]:
    """Within a few hours, every paper reports the day's sudden happening in its own words."""
    storyline, papers = breaking_on(midnight.date()), random.sample(PAPERS, len(PAPERS))
    start, reports = random.uniform(0, 24 - _BREAKING_HOURS), storyline.theme.reports
    for number in range(_BREAKING_REPORTS):
        progress = (number + random.random()) / _BREAKING_REPORTS
        moment = midnight + timedelta(seconds=int(3600 * (start + _BREAKING_HOURS * progress**2)))
        headline, lead = reports[int(progress * len(reports))]
        report = headline, f"{lead} {random.choice(storyline.theme.details)}"
        for item in _items(moment, report, storyline.slots, [papers[number % len(papers)]], random):
            yield moment, item


def _story(moment: datetime, random: Random) -> Iterator[Item]:
    """One paper's own piece, or a wire story and its copies, which keep the lead and vary the headline."""
    slots: dict[str, str] = {}
    sources = [random.choice(PAPERS)]
    if random.random() < _SHARE_PLACELESS:
        headline, text = random.choice(material().placeless)
    else:
        storylines = running_on(moment.date())
        (storyline,) = random.choices(storylines, [each.attention(moment.date()) for each in storylines])
        headline, text = _report(storyline, moment.date(), random)
        slots = storyline.slots
        if random.random() < _SHARE_FROM_THE_WIRE:
            sources = [WIRE, *random.sample(PAPERS, random.randint(1, 3))]
    return _items(moment, (headline, text), slots, sources, random)


def _items(
    moment: datetime, report: Report, slots: dict[str, str], sources: list[str], random: Random
) -> Iterator[Item]:
    headline, text = report
    slots = slots | {
        "weekday": _WEEKDAYS[moment.weekday()],
        "small": str(random.randint(3, 9)),
        "number": str(random.randint(12, 95)),
        "thousands": f"{random.randint(12, 190) * 100:,}",
    }
    summary = _fill(text, slots, random)
    for source in sources:
        yield Item(
            id=f"demo-{random.getrandbits(64):016x}",
            source=source,
            published=moment,
            title=_fill(headline, slots, random),
            summary=summary,
            lang="en",
        )


def _report(storyline: Storyline, day: date, random: Random) -> Report:
    reports = storyline.theme.reports
    stage = int(random.gauss(storyline.progress(day), 0.2) * len(reports))
    headline, lead = reports[min(max(stage, 0), len(reports) - 1)]
    # The few reports left without any place show what the learned names can do.
    if not _PLACE.search(headline + lead) and random.random() < _SHARE_WITH_DATELINE:
        lead = f"{storyline.slots['city'].upper()} — {lead}"
    return headline, f"{lead} {random.choice(storyline.theme.details)}"


def _fill(template: str, slots: dict[str, str], random: Random) -> str:
    text = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template).format_map(slots)
    # "the Netherlands's" is not English.
    text = text.replace("s's ", "s' ")
    return text[0].upper() + text[1:]
