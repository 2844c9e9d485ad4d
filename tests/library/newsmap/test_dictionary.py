import json
import math
from datetime import timedelta
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.classify import dictionary_for
from newsglobe.newsmap.labelling.paper import NameCounts, PaperDictionary
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.learning.dictionary import Dictionary, learn
from newsglobe.newsmap.learning.memory import history_days
from newsglobe.newsmap.learning.names import association
from tests.library.newsmap.stream import DEEDS, START, item, news, tokens_of
from tests.shared_data import SHARED, needs_shared

SAMPLES = Path(__file__).with_name("samples")
DAY = START.date()


def names_of(items, country):
    return dict(dictionary_for(items).top(country, 100))


def test_a_name_is_capitalised_more_often_than_not():
    capital = [item(f"Police in Kenya say that the Harambee {deed}") for deed in DEEDS]
    lower = [item(f"Police in Kenya call a harambee that {deed}") for deed in DEEDS]
    assert "HARAMBEE" in names_of(news() + capital + lower[:5], "KE")
    assert "HARAMBEE" not in names_of(news() + capital + lower, "KE")


def test_capitals_that_style_asks_for_do_not_count():
    styled = [item(f"Kenya Says Drought {deed.title()}") for deed in DEEDS]
    opening = [item(f"Drought {deed} across Kenya") for deed in DEEDS]
    assert "DROUGHT" not in names_of([*news(), *styled, *opening, item("Kenya fears a drought")], "KE")


def test_associated_words_are_joined_even_when_they_are_common():
    show = [item(f"Visitors to the Geneva Motor Show hear that a carmaker {deed}") for deed in DEEDS]
    common = [item(f"A motor {deed} at the show, number {n}") for deed in DEEDS for n in ("one", "two")]
    names = names_of(news() + show + common, "CH")
    assert "GENEVA MOTOR SHOW" in names
    assert not {"MOTOR", "SHOW", "GENEVA MOTOR", "MOTOR SHOW"} & names.keys()


def test_words_that_meet_by_chance_are_not_joined():
    pairs = product(["Mayor", "Judge", "Doctor"], ["Abara", "Okoth", "Mutiso"], DEEDS)
    items = [item(f"Police in Kenya say that {rank} {name} {deed}") for rank, name, deed in pairs]
    assert not [name for name in names_of(items + news()[6:9], "KE") if " " in name]


def test_the_joining_test_is_the_log_odds_ratio_over_its_standard_error():
    cells = [10.5, 2.5, 5.5, 83.5]
    expected = math.log(10.5 * 83.5 / (2.5 * 5.5)) / math.sqrt(sum(1 / cell for cell in cells))
    assert association(np.array([10.0]), np.array([12.0]), np.array([15.0]), 100)[0] == pytest.approx(
        expected
    )


@pytest.mark.parametrize("window", [1, 3, 8, 30, 100])
def test_learning_reads_no_later_day_and_none_before_its_history(window):
    counts = count(tokens_of(news()))
    for day in (DAY + timedelta(days) for days in range(8)):
        outside = {day + timedelta(1): counts, day - timedelta(history_days(window)): counts}
        assert len(learn(outside, day, window)) == 0
        assert len(learn({day - timedelta(window - 1): counts}, day, window)) > 0


def test_the_slower_memory_keeps_a_name_past_the_window_at_a_lower_score():
    days = {DAY: count(tokens_of(news()))}
    fresh, old = (dict(learn(days, DAY + timedelta(age), 8).top("PE", 5)) for age in (0, 30))
    assert 0 < max(score for name, score in old.items() if "QUISPE" in name) < fresh["QUISPE MAMANIL"]


def test_the_names_shown_are_the_windows_unless_it_has_few():
    newcomers = [f"Huaraca{letter}" for letter in "abcdefghij"]
    lately = [item(f"A report says that {name} resigns in Peru, {n}", 30) for name in newcomers for n in "ab"]
    learned = dictionary_for(news() + lately)
    for dictionary in learned, Dictionary.from_chunks(learned.to_chunks()):
        assert dict(dictionary.top("PE", 100)).keys() == {"PERU", *map(str.upper, newcomers)}
        assert "OTIEKO" in " ".join(name for name, _ in dictionary.top("KE", 100))


def test_a_hundred_thousand_names_go_through_small_plain_chunks():
    words = ["Zq" + "".join(letters) for letters in product("bcdfghjklm", repeat=5)]
    countries = ["Kenya", "Peru", "Norway", "Japan"]
    items = [item(f"Seen in {countries[n % 4]} today: {', '.join(words[n::4000])}") for n in range(4000)]
    dictionary = dictionary_for(items)
    texts = [json.dumps(chunk) for chunk in dictionary.to_chunks()]
    restored = Dictionary.from_chunks([json.loads(text) for text in reversed(texts)])
    assert max(map(len, texts)) < 700_000
    assert len(restored) == len(dictionary) >= 100_000
    assert restored.top("PE", 50) == dictionary.top("PE", 50)


def test_another_program_can_read_scores_from_saved_chunks():
    (chunk,) = json.loads((SAMPLES / "scores-v1.json").read_text("utf-8"))
    cells = zip(*(chunk["scores"][column] for column in ("term", "country", "score")), strict=True)
    scores = {(chunk["terms"][term], chunk["countries"][country]): score for term, country, score in cells}
    assert (
        scores["odile farrow", "CA"] == dict(Dictionary.from_chunks([chunk]).top("CA", 5))["ODILE FARROW"] > 0
    )


def test_chunks_of_an_unknown_format_are_refused():
    with pytest.raises(NewsglobeError, match="format 9"):
        Dictionary.from_chunks([{"version": 9}])


@needs_shared
def test_the_papers_scores_equal_those_of_the_r_package():
    reference = json.loads((SHARED / "cases/newsmap-reference.json").read_text("utf-8"))
    counts = NameCounts()
    for entry in reference["items"]:
        counts.add(entry["names"], entry["labels"])
    dictionary = PaperDictionary([counts], reference["smoothing"])
    columns = [dictionary.countries.index(country) for country in reference["countries"]]
    np.testing.assert_allclose(
        dictionary.scores(reference["names"])[:, columns].T, reference["dictionary"], 0, 1e-5
    )
    items = [entry["names"] for entry in reference["items"]]
    for entry, (_, scores), label in zip(
        reference["items"], dictionary.score_items(items), dictionary.label(items), strict=True
    ):
        if entry["names"]:
            np.testing.assert_allclose(scores.mean(axis=0)[columns], entry["scores"], 0, 1e-5)
            assert label.score == pytest.approx(max(entry["scores"]), abs=1e-5)
        else:
            assert label.country is None
