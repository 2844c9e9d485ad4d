"""Headlines that a careful reader places at a glance, each labelled with no stream to learn from."""

import json

import pytest

from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import classify
from tests.library.newsmap.stream import DEEDS, item, news
from tests.shared_data import SHARED, needs_shared

KINDS = {
    "abbreviated region": [
        ("Fire closes a school in Peru, Ind., for a week", "US"),
        ("Paris, Ont., gets a new bridge", "CA"),
        ("Storm cuts power in Athens, Ga.", "US"),
        ("Smith, Miss Universe and the art of losing well", None),
    ],
    "a country's name as a town's": [
        ("Voters in Mexico, Missouri, reject a new tax", "US"),
        ("Talks bring Mexico, Texas and Arizona together in Monterrey", "MX"),
    ],
    "lower case": [
        ("floods close roads around jakarta", "ID"),
        ("uk rents rise again", "GB"),
        ("tell us how you roast a turkey", None),
    ],
    "bare Korea": [
        ("Korea's birth rate falls again", "KR"),
        ("Korea tests a missile, Pyongyang says", "KP"),
    ],
    "common word": [
        ("Turkey sandwiches are the best part of the holidays", None),
        ("Polish your shoes the night before", None),
        ("Turkey jails three more mayors", "TR"),
        ("Christmas markets open in Turkey", "TR"),
    ],
    "actor and origin": [
        ("Spain to buy more wheat from Canada", "ES"),
        ("US to import fewer cars from Japan", "US"),
    ],
    "match": [("Wales edge past Malta at Wembley", "GB"), ("Hungary v Portugal: qualifier – live", "HU")],
    "institution": [("Amtrak cancels dozens of trains", "US"), ("Tesco cuts the price of milk", "GB")],
    "world region as an actor or a topic": [
        ("EU sends more generators to Moldova", "MD"),
        ("Middle East crisis: minister resigns after blast in Beirut", "LB"),
    ],
}


@pytest.mark.parametrize(("title", "expected"), [case for cases in KINDS.values() for case in cases])
def test_headline(title, expected):
    assert classify([item(title)])[0].country == expected


@pytest.mark.parametrize(
    ("title", "summary", "countries"),
    [
        ("Asian shares slide as Japan raises rates", None, {"JP"}),
        ("Heat records fall across Europe", "Spain, Italy and Greece closed schools.", {"ES", "IT", "GR"}),
    ],
)
def test_news_of_a_world_region_has_countries_but_no_country(title, summary, countries):
    (found,) = classify([item(title, summary=summary)])
    assert (found.country, found.confidence, set(found.countries)) == (None, 0, countries)


def test_evidence_is_whole_names_without_titles_or_weekdays():
    told = [
        item(f"On Tuesday, the court heard that Prime Minister Ingrid Solvang {deed} in Norway", day)
        for day in range(2)
        for deed in DEEDS
    ]
    asked = item("Voters jeer Prime Minister Ingrid Solvang on Tuesday", 1)
    assert classify([*news(0), *news(1), *told, asked])[-1].evidence == ["Ingrid Solvang"]


@needs_shared
def test_reference_cases():
    lines = (SHARED / "cases/countries-more.jsonl").read_text("utf-8").splitlines()
    for case in map(json.loads, lines):
        (found,) = classify([Item(title=case["title"], summary=case.get("summary"))])
        assert found.country == case["expected"], case["trap"]
