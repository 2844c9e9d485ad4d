"""Standing lines and namesakes, which only a stream can show."""

import pytest

from newsglobe.newsmap.classify import classify, dictionary_for
from newsglobe.newsmap.labelling.distractions import without_distractions
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.lexicon import load_lexicon
from tests.library.newsmap.stream import DEEDS, START, item, news, tokens_of

THINGS = ["school", "harbour", "market", "clinic", "library", "stadium", "museum", "prison"]


def paper(ending, days=3):
    """A Norwegian paper that ends each summary alike."""
    return [
        item(f"A new {thing} opens in Norway", day, summary=f"The {thing} was {day + 2} years late{ending}")
        for day in range(days)
        for thing in THINGS
    ]


def stream(*more):
    return [*(each for day in range(3) for each in news(day)), *more]


ENDINGS = [". Read more at Avisa Fjordheim.", ". Fjordheim", "… Fjordheim har mer", " Fjordheim har mer"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_standing_line_is_no_name_and_gives_no_label(ending):
    items = stream(*paper(ending), item("How to sleep well", 2, summary=f"Go to bed early{ending}"))
    found = classify(items)
    assert found[-1].country is None
    after_first_day = [each for each in found if each.published > START]
    assert not any("Fjordheim" in name for each in after_first_day for name in each.evidence)
    names = dict(dictionary_for(items).top("NO", 50))
    assert "TORVALD ESKELAND" in names
    assert not any("FJORDHEIM" in name for name in names)


def test_a_name_in_sentences_that_differ_is_learned():
    told = [
        item(
            f"A new {thing} opens in Norway",
            day,
            summary=f"It was built by Fjordheim, who {deed}, as a {thing}.",
        )
        for day, deed in enumerate(DEEDS[:3])
        for thing in THINGS
    ]
    assert classify(stream(*told, item("Police question Fjordheim", 2)))[-1].country == "NO"


def test_a_seed_in_a_standing_line_places_nothing_but_a_dateline_does():
    footer = ". Sign up for our daily letter from Oslo."
    asked = item("How to sleep well", 2, summary=f"Go to bed early{footer}")
    assert classify(stream(*paper(footer), asked))[-1].country is None
    wires = [
        item(f"Prices at the {thing} rise", day, summary=f"NEW DELHI, India (AP) - The {thing} {deed} again.")
        for day, deed in enumerate(DEEDS[:3])
        for thing in THINGS
    ]
    assert {each.country for each in classify(wires)} == {"IN"}


def namesake_stream():
    return stream(
        *(
            item(f"Smoke closes the {thing} in West Chile as Ontario sends help", day)
            for day in range(2)
            for thing in THINGS
        )
    )


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Families return to West Chile after the fire", "CA"),
        ("Police Close Roads in West Chile After the Fire", "CA"),
        ("Families return to Chile after the fire", "CL"),
    ],
)
def test_the_stream_teaches_that_a_longer_name_is_not_the_country(title, expected):
    assert classify([item(title)])[0].country == "CL"
    assert classify([*namesake_stream(), item(title, 2)])[-1].country == expected


def test_a_longer_name_that_its_own_country_confirms_stays_a_seed():
    told = [item(f"Air Peru opens a {thing} in Lima as Canada and Peruvians watch", 1) for thing in THINGS]
    asked = [item("Pilots of Air Peru go on strike", 2)]
    table = dictionary_for(stream(*told, *asked)).tables["en"]
    assert without_distractions(AnalysisBatch(tokens_of(asked)), table).mentions.place == ["PE"]


def test_a_published_dictionary_hides_what_a_file_hides():
    asked = [item("Rain in West Chile", 2), item("Sleep well", 2, summary=f"Go to bed{ENDINGS[0]}")]
    items = [*namesake_stream(), *paper(ENDINGS[0]), *asked]
    today = [each for each in items if each.published == asked[0].published]
    dictionary = Dictionary.from_chunks(dictionary_for(items).to_chunks())
    served = label(tokens_of(today), dictionary, load_lexicon())
    from_file = [each for each in classify(items) if each.published == asked[0].published]
    assert [each[:4] for each in served] == [
        (each.country, each.confidence, each.countries, each.evidence) for each in from_file
    ]


def test_the_country_of_a_standing_line_is_not_learned_for_the_names_above_it():
    told = [
        item(
            f"Voters cheer Wanjala Odhiambo at the {thing}",
            day,
            summary=f"The {thing} was {day + 2} years late. Sign up for our daily letter from Oslo.",
        )
        for day in range(3)
        for thing in THINGS
    ]
    assert not any("ODHIAMBO" in name for name, _ in dictionary_for(stream(*told)).top("NO", 50))
