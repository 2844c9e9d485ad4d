"""Writes export.csv for docs/tutorial.md: half a year of invented news from three invented papers.

A drought peaks in April. The papers differ in size, in how much they report it, and in what they say of it.
"""

import csv
import math
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple


class Paper(NamedTuple):
    name: str
    items_a_day: int
    peak_share: float
    drought_topics: list[str]


PAPERS = [
    Paper("Daily Ledger", 16, 0.2, ["prices", "exports", "insurers", "investors", "inflation"]),
    Paper("Morning Beacon", 9, 0.5, ["families", "hunger", "children", "volunteers", "clinics"]),
    Paper("Evening Courier", 12, 0.1, ["ministers", "rationing", "reservoirs", "protests", "families"]),
]
FIRST_DAY, DAYS, PEAK_DAY = date(2024, 1, 1), 180, date(2024, 4, 10)
DRY_COUNTRIES = ["Kenya", "Kenya", "Kenya", "Spain", "Spain", "Chile"]
COUNTRIES = ["Kenya", "Spain", "Chile", "Japan", "Canada", "India", "Poland", "Egypt"]
SUBJECTS = ["Election", "Rail strike", "Budget", "Court ruling", "Festival", "Merger", "School reform"]
TOPICS = ["unions", "lawyers", "tourists", "teachers", "taxes", "voters", "banks", "airlines", "museums"]
VERBS = ["raises questions over", "turns attention to", "renews debate about", "brings warnings on"]
SPEAKERS = ["A report", "A survey", "An official", "A committee", "A study", "An adviser"]


def stories(paper: Paper, day: date, random: Random) -> Iterator[tuple[str, str]]:
    """Yield the headline and the text of each of a paper's stories on a day."""
    share = 0.02 + paper.peak_share * math.exp(-(((day - PEAK_DAY).days / 24) ** 2))
    for _ in range(paper.items_a_day + random.randint(-2, 2)):
        if random.random() < share:
            subject, country, topics = "Drought", random.choice(DRY_COUNTRIES), paper.drought_topics
        else:
            subject, country, topics = random.choice(SUBJECTS), random.choice(COUNTRIES), TOPICS
        first, second = random.choice(topics), random.choice(topics + TOPICS)
        text = f"{random.choice(SPEAKERS)} in {country} gave {random.randint(3, 900)} figures on {second}."
        if random.random() < 0.2:
            text += f" {random.choice(COUNTRIES)} is watching."
        yield f"{subject} in {country} {random.choice(VERBS)} {first}", text


def main() -> None:
    """Write the same file on every run."""
    random = Random(0)
    with Path("export.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["Date", "Publication", "Headline", "Text"])
        for day in (FIRST_DAY + timedelta(number) for number in range(DAYS)):
            for paper in PAPERS:
                writer.writerows([day, paper.name, *story] for story in stories(paper, day, random))


if __name__ == "__main__":
    main()
