"""Invented reports of a few happenings, among unrelated items."""

import random
from datetime import UTC, datetime, timedelta

from newsglobe.messages.items import Labelled

START = datetime(2024, 5, 6, 8, tzinfo=UTC)
HAPPENINGS = {
    "ferry": (
        "GR",
        [
            "Ferry capsizes off Crete with 140 aboard",
            "Dozens missing after ferry capsizes near Crete",
            "Coastguard searches for survivors of the Crete ferry",
            "Crete ferry disaster: survivors tell how it capsized",
            "Captain of capsized ferry is questioned in Crete",
        ],
    ),
    "strike": (
        "KE",
        [
            "Doctors in Nairobi begin a strike over pay",
            "Hospitals in Nairobi close as doctors strike",
            "Striking doctors march through Nairobi for better pay",
        ],
    ),
    "quake": (
        "PE",
        [
            "Strong earthquake shakes Arequipa",
            "Earthquake damages the cathedral of Arequipa",
        ],
    ),
}


def report(item_id, title, minutes=0, **fields):
    defaults = {"source": f"Outlet {item_id}", "published": START + timedelta(minutes=minutes), "lang": "en"}
    return Labelled(id=item_id, title=title, **defaults | fields)


def reports(happening, day=0, **fields):
    """Their ids are such as `ferry0`, with the day before them if it is a later one."""
    country, titles = HAPPENINGS[happening]
    fields = {"country": country, "confidence": 0.9} | fields
    return [
        report(f"{day or ''}{happening}{number}", title, day * 1440 + number * 10, **fields)
        for number, title in enumerate(titles)
    ]


def unrelated(count, day=0, **fields):
    """Items that share no word with any other."""
    chance = random.Random(day)
    titles = (
        " ".join("".join(chance.choices("bcdfglmnprtaiou", k=9)) for _ in range(6)) for _ in range(count)
    )
    return [report(f"other{day}-{n}", t, day * 1440 + n % 600, **fields) for n, t in enumerate(titles)]


def a_day(**fields):
    return [item for name in HAPPENINGS for item in reports(name, **fields)] + unrelated(20, **fields)
