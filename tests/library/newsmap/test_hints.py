"""Hints and genres, which place domestic news and leave placeless items alone."""

import pytest

from newsglobe.newsmap.classify import classify, dictionary_for
from newsglobe.newsmap.lexicon import load_lexicon
from tests.library.newsmap.stream import DEEDS, item, news


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Sheriff says suspect faces felony charges after shooting", "US"),
        ("Borough council fined £2m after inquiry", "GB"),
        ("Police arrest sarpanch over panchayat fraud", "IN"),
        ("Toyota closes a factory in Brazil", "BR"),
        ("The best album of the year is a story of koalas: review", None),
        ("How to cook a perfect dinner for £5", None),
    ],
)
def test_a_hint_places_news_that_names_no_place(title, expected):
    assert classify([item(title)])[0].country == expected


def test_a_hint_is_evidence_but_no_seed():
    asked = [item("Police arrest Safaricom boss over fraud")]
    assert classify(asked)[0].evidence == ["Safaricom"]
    assert classify(asked, method="seeds")[0].country is None


@pytest.mark.parametrize(("rest", "is_learned"), [("", True), (" in Peru", False), (" and Toyota", False)])
def test_a_hint_teaches_names_unless_another_country_is_there(rest, is_learned):
    told = [item(f"Police say that Baraka Njoroge {deed} at Safaricom{rest}") for deed in DEEDS]
    assert ("BARAKA NJOROGE" in dict(dictionary_for([*news(), *told]).top("KE", 50))) == is_learned


@pytest.mark.parametrize("title", ["Real Madrid sign a striker in Lisbon", "Nokia cuts jobs in Lisbon"])
def test_a_club_or_a_firm_is_no_town(title):
    assert [place.name for place in classify([item(title)])[0].places] == ["Lisbon"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("TZ: [Safaricom]", "TZ"), ("not_places: [Safaricom]", None), ("replaces: [Safaricom]", None)],
)
def test_a_users_lexicon_overrules_a_shipped_hint(tmp_path, text, expected):
    (tmp_path / "seeds.yml").write_text(text)
    lexicon = load_lexicon([tmp_path / "seeds.yml"], extend=True)
    assert classify([item("Police arrest Safaricom boss over fraud")], lexicon=lexicon)[0].country == expected


@pytest.mark.parametrize("term", ["football", "Foot*"])
def test_a_hint_does_not_hide_a_users_theme(tmp_path, term):
    (tmp_path / "themes.yml").write_text(f"Sport: ['{term}']")
    lexicon = load_lexicon([tmp_path / "themes.yml"], extend=True)
    assert classify([item("A new season of college football")], lexicon=lexicon)[0].countries[:1] == ["Sport"]
