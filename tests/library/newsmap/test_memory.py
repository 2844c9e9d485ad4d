from datetime import timedelta

import pytest

from newsglobe.newsmap.classify import classify
from newsglobe.newsmap.learning import memory
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.learning.dictionary import learn
from newsglobe.newsmap.learning.memory import history_days, remembered, source_tables
from tests.library.newsmap.stream import DEEDS, START, item, news, tokens_of

DAY = START.date()
QUESTION = "Police say that Torvald Eskeland has been arrested"


def chatter(days, lang="en"):
    return [item(f"A cook {deed}", day, lang=lang) for day in days for deed in DEEDS]


@pytest.mark.parametrize(("age", "expected"), [(150, "NO"), (history_days(8), None)])
def test_a_thin_stream_remembers_a_name_for_months(age, expected):
    assert classify([*news(), item(QUESTION, age)])[-1].country == expected


@pytest.mark.parametrize(("lang", "expected"), [("en", None), ("de", "NO")])
def test_a_dense_stream_forgets_sooner_but_only_in_its_own_language(monkeypatch, lang, expected):
    monkeypatch.setattr(memory, "_ENOUGH_ITEMS", 50)
    assert classify([*news(), *chatter(range(1, 60), lang), item(QUESTION, 60)])[-1].country == expected


def test_dropping_days_and_keeping_running_sums_change_no_dictionary(monkeypatch):
    monkeypatch.setattr(memory, "_ENOUGH_ITEMS", 200)
    days = {DAY + timedelta(n): count(tokens_of(news()[n % 5 :: 1 + n % 3])) for n in range(40)}
    kept, running = {}, []
    for day, counts in days.items():
        kept = remembered(kept | {day: counts}, day, 2)
        running.append(learn(kept, day, 2).to_chunks())
    assert 4 < sum(map(bool, kept.values())) < 15
    for day, chunks in zip(days, running, strict=True):
        memory._running_sum.cache_clear()
        assert learn(remembered(days, day, 2), day, 2).to_chunks() == chunks


@pytest.mark.parametrize("window", [1, 8, 96, 97, 192, 193, 300, 366])
def test_every_day_of_a_window_is_learned_from(window):
    counts = count(tokens_of([item("Rain in Peru")]))
    for last in (DAY + timedelta(n * window // 3) for n in range(3)):
        days = {last - timedelta(n): counts for n in range(history_days(window))}
        assert len(source_tables(remembered(days, last, window), last, window, "en").window) == window


def test_a_window_of_a_year_teaches_a_name_from_its_first_day():
    assert classify([*news(), item(QUESTION, 365)], window_days=366)[-1].country == "NO"


def test_a_language_whose_items_are_all_copies_of_others_is_still_labelled():
    pairs = [item("Rain in Peru", day, lang=lang, story="wire") for day in range(30) for lang in ("de", "en")]
    assert {found.country for found in classify(pairs)} == {"PE"}
