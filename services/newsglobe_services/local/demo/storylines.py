"""Storylines: a theme, a country and an invented cast, in the news for some days.

Each day seeds its own storylines, so any two runs agree about the days that they share.
"""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from newsglobe_services.local.demo.material import Theme, material

_NEW_EACH_DAY = 10
_LONGEST_DAYS = 12
_SHARE_OF_OWN_THEMES = 0.75


@dataclass(frozen=True)
class Storyline:
    """Describes one invented happening, which is reported over several days."""

    theme: Theme
    slots: dict[str, str]
    first_day: date
    days: int
    peak: float

    def progress(self, day: date) -> float:
        """Return how far it has come on a day, from 0 at its start to 1 at its end."""
        return ((day - self.first_day).days + 0.5) / self.days

    def attention(self, day: date) -> float:
        """Return how many reports to expect on a day. The number rises, then fades."""
        return self.peak * math.sin(math.pi * self.progress(day)) ** 2


def running_on(day: date) -> list[Storyline]:
    """Return the storylines that are in the news on a day."""
    return [
        storyline
        for age in range(_LONGEST_DAYS)
        for storyline in _starting_on(day - timedelta(days=age))
        if age < storyline.days
    ]


def breaking_on(day: date) -> Storyline:
    """Return the day's one sudden happening. Happenings and countries take turns."""
    themes, countries = list(material().breaking.items()), material().countries
    (name, theme), country = (
        themes[day.toordinal() % len(themes)],
        countries[day.toordinal() * 7 % len(countries)],
    )
    slots = country | _cast(country, name, theme) | {"city": country["cities"].split(";")[0]}
    return Storyline(theme, slots, day, 1, 0)


@lru_cache(maxsize=2 * _LONGEST_DAYS)
def _starting_on(day: date) -> list[Storyline]:
    random = Random(f"storylines {day}")
    countries = material().countries
    usual = random.choices(countries, [int(country["weight"]) for country in countries], k=_NEW_EACH_DAY)
    storylines = [_invent(country, day, random.uniform(0.8, 2.2), random) for country in usual]
    # The countries take turns at a big story, so that some quiet one is always rising.
    turn = day.toordinal() * 17 % len(countries)
    return [*storylines, _invent(countries[turn], day, random.uniform(3, 7), random)]


def _invent(country: dict[str, str], day: date, peak: float, random: Random) -> Storyline:
    themes = material().themes
    if random.random() < _SHARE_OF_OWN_THEMES:
        theme_name = random.choice(country["themes"].split(";"))
    else:
        theme_name = random.choice([name for name, theme in themes.items() if theme.anywhere])
    theme = themes[theme_name]
    slots = (
        country | _cast(country, theme_name, theme) | {"city": random.choice(country["cities"].split(";"))}
    )
    return Storyline(theme, slots, day, random.randint(5, _LONGEST_DAYS), peak)


def _cast(country: dict[str, str], theme_name: str, theme: Theme) -> dict[str, str]:
    """A country keeps one cast for each theme, so its names recur and can be learned."""
    random = Random(f"cast {country['code']} {theme_name}")
    style = material().styles[country["naming"]]
    surname, founder, name = (_coin(random) + random.choice(style.endings) for _ in range(3))
    return {
        "person": f"{random.choice(style.given)} {surname}",
        "surname": surname,
        "organisation": f"{founder} {random.choice(theme.organisations)}",
        "name": name,
    }


def _coin(random: Random) -> str:
    return random.choice(material().onsets) + random.choice(material().middles)
