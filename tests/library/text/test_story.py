"""Wire copies share a story; recurring items do not."""

import pytest

from newsglobe.messages.items import Item
from newsglobe.text.story import story_of

TITLE = "Floods force thousands from homes in northern Peru"
LEAD = "Floods forced thousands from their homes in northern Peru on Tuesday, the nation's officials said."


def key(title=TITLE, summary=LEAD, day=1, **fields):
    return story_of(Item(title=title, summary=summary, published=f"2025-03-0{day}T12:00:00Z", **fields))


@pytest.mark.parametrize(
    "dateline",
    [
        *("LIMA, Peru (AP) — ", "LIMA, March 4 (Reuters) - ", "(Reuters) - ", "Lima (AFP) – ", "LIMA: "),
        *("LIMA — ", "SÃO PAULO, Brazil -- ", "Lima, Peru — ", "NEW YORK (AP) ", "PIURA, Peru, March 4 - "),
    ],
)
def test_a_dateline_makes_no_other_story(dateline):
    assert key(summary=dateline + LEAD) == key()


def test_case_and_typography_make_no_other_story():
    assert key(TITLE.upper(), LEAD.upper().replace("'", "’")) == key()


def test_an_edited_headline_over_the_same_lead_is_one_story_even_next_day():
    assert key("Rivers burst their banks", day=2) == key()


def test_a_lead_cut_short_is_one_story():
    lead = LEAD + " Rescuers in boats reached villages that had been cut off since the weekend by two rivers."
    assert key(summary=lead[:170] + "…") == key(summary=None, body=lead) == key(summary=lead)


@pytest.mark.parametrize("suffix", [" - Harbour Post", " | Bay TV", " – bay.example"])
def test_a_publishers_suffix_makes_no_other_story(suffix):
    assert key(TITLE + suffix, None) == key(TITLE, None)


def test_a_french_lead_under_two_headlines_is_one_story():
    lead = "Des inondations ont chassé des milliers de personnes de chez elles dans le nord du Pérou."
    assert key("Inondations au Pérou", lead) == key("Pérou : des milliers de déplacés", lead)


def test_accents_typed_in_two_parts_make_no_other_story():
    assert key("Pe\u0301rou", None) == key("Pérou", None)


def test_another_lead_under_the_same_title_is_another_story():
    assert key("Morning briefing") != key("Morning briefing", LEAD.replace("Peru", "Chile"))


@pytest.mark.parametrize("summary", [None, "What you need to know to start the day, from our newsroom."])
def test_a_recurring_title_is_another_story_each_day(summary):
    assert key("Morning briefing", summary, day=1) != key("Morning briefing", summary, day=2)


@pytest.mark.parametrize(
    "summary",
    [
        "Comments",
        "Sign up for our newsletter to get the best of the week in the inbox every Friday.",
        "The latest news and analysis from correspondents in all of the capitals of the world.",
        "Chaque matin, la rédaction fait le tour des sujets du jour avec ses invités.",
        "The department gave the figures for the main importers and exporters, by country, as follows:",
    ],
)
def test_a_boilerplate_summary_joins_no_stories(summary):
    assert key("Floods in Peru", summary) != key("Election in Ghana", summary)


def test_a_story_that_the_item_names_is_kept():
    assert key(story="wire-7") == "wire-7"
