"""Each kind of trap, with no history. The weights were fitted on none of these sentences."""

import json

import pytest

from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import classify
from tests.shared_data import SHARED, needs_shared

TRAPS = {
    "shared name": [
        ("Tornado damages homes in Savannah, Georgia", "US"),
        ("Storm closes the port of Darwin, NT", "AU"),
        ("Georgia jails opposition leader after Batumi rally", "GE"),
        ("Car bomb in Tripoli shakes Libya's truce", "LY"),
        ("Floods close schools in Hyderabad, southern Pakistan", "PK"),
        ("Steel plant closes in Birmingham, Alabama", "US"),
        ("Paris, Texas, elects a new mayor", "US"),
        ("Factory to close in London, Ontario", "CA"),
    ],
    "personal name": [
        ("Senator Chad Whitlow visits Ohio farms", "US"),
        ("Painter Ellen Jordan opens a studio in Lisbon", "PT"),
        ("Drummer Sam Jordan announces a new album", None),
        ("Chad expels aid workers", "TD"),
        ("Drought empties reservoirs in Jordan", "JO"),
    ],
    "nested name": [
        ("Equatorial Guinea frees jailed reporters", "GQ"),
        ("Guinea-Bissau swears in a president", "GW"),
        ("Wildfires spread in British Columbia", "CA"),
        ("New South Wales bans plastic straws", "AU"),
        ("Dominican Republic closes its border", "DO"),
        ("South Korea raises its minimum wage", "KR"),
        ("Ebola returns to DR Congo", "CD"),
        ("Republic of the Congo holds a census", "CG"),
        ("Spanish town bans scooters from its square", "ES"),
        ("Curfew ends in Spanish Town", "JM"),
        ("Indian wells run dry before the monsoon", "IN"),
    ],
    "wildcard": [("Indianapolis closes three libraries", "US"), ("Malice and malaria: a memoir", None)],
    "common word": [
        ("Let us polish the china before we carve the turkey", None),
        ("Nice weather makes people kinder", None),
        ("Why A Long Bath Helps You Sleep", None),
        ("Why guinea pigs need company", None),
        ("Polish miners go on strike", "PL"),
        ("Two hurt as balcony falls in Nice", "FR"),
        ("COME AND JOIN US FOR LUNCH", None),
    ],
    "abbreviation": [
        ("U.K. house prices fall", "GB"),
        ("USA swimmers break a record", "US"),
        ("U.S.S.R. grain imports rise", "RU"),
        ("US INFLATION SLOWS", "US"),
        ("Ferry sinks off St. Lucia", "LC"),
    ],
    "style": [("NEW ZEALAND RAISES MILK PRICES", "NZ"), ("Farmers Block Roads In Bolivia Again", "BO")],
    "possessive": [
        ("Ghana's cocoa board borrows again", "GH"),
        ("The Philippines’ rice harvest shrinks", "PH"),
    ],
    "publisher": [
        ("Nepal reopens mountain trails - The Japan Times", "NP"),
        ("Coffee may help the heart | The Irish Independent", None),
        ("Laos opens a railway, the Washington Post reports", "LA"),
    ],
    "region": [
        ("South American glaciers are shrinking", None),
        ("Indian Ocean warms faster than thought", None),
    ],
    "currency": [("Malaysia sells bonds worth US$3bn", "MY"), ("Start-up raises HK$40m", None)],
    "actor and place": [
        ("Fire at Chinese consulate in Sydney", "AU"),
        ("Dutch tourist rescued from volcano in Indonesia", "ID"),
        ("US-backed forces take a town in Syria", "SY"),
    ],
    "accents": [
        ("Sao Paulo metro workers strike", "BR"),
        ("São Tomé and Príncipe holds a vote", "ST"),
        ("Cote d'Ivoire raises cocoa prices", "CI"),
        ("Tu\u0308rkiye cuts interest rates", "TR"),
    ],
    "institution": [("Pentagon delays a contract", "US"), ("Bundestag passes the budget", "DE")],
    "no place": [("Ten ways to sleep better", None), ("12345 !!!", None)],
}


@pytest.mark.parametrize(("title", "expected"), [case for cases in TRAPS.values() for case in cases])
def test_headline(title, expected):
    assert classify([Item(title=title)])[0].country == expected


@pytest.mark.parametrize(
    ("title", "summary", "expected"),
    [
        ("Measles spreads in Chile", "GENEVA (AP) — Doctors say that too few children are vaccinated.", "CL"),
        (
            "Miners trapped after collapse",
            "LONDON, March 3 (Reuters) - Rescuers in Zambia dug all night.",
            "ZM",
        ),
        ("Bus drivers end their strike", "HELSINKI (Reuters) - Services resume on Monday.", "FI"),
        (None, "GENEVA (AP) - Fighting has closed the last road in Mali. Trucks are waiting.", "ML"),
    ],
)
def test_a_dateline_counts_only_when_nothing_else_does(title, summary, expected):
    assert classify([Item(title=title, summary=summary)])[0].country == expected


@needs_shared
def test_reference_cases():
    cases = [json.loads(line) for line in (SHARED / "cases/countries.jsonl").read_text("utf-8").splitlines()]
    expected = [case["expected"] for case in cases]
    assert [classify([Item(**case)])[0].country for case in cases] == expected
    assert [found.country for found in classify([Item(**case) for case in cases])] == expected
