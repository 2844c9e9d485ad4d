import csv
import json
import os
import random
import subprocess
import sys
from datetime import timedelta
from itertools import islice

import psutil
import pytest

import newsglobe
from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.classify import classify, classify_json, dictionary_for, label_items
from newsglobe.newsmap.labelling import labellers
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning import batch
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe.newsmap.learning.dictionary import Dictionary, learn
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.text.story import story_of
from tests.library.newsmap.stream import DEEDS, START, item, news, tokens_of
from tests.shared_data import SHARED, needs_shared

QUESTION = "Police say that Torvald Eskeland has been arrested"
METHODS = ["default", "paper", "seeds"]


def answers(labels):
    return [(found.country, found.confidence, found.countries, found.evidence) for found in labels]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_learned_name_places_an_item_that_has_no_seed(method):
    found = classify([*news(), item(QUESTION)], method=method)[-1]
    assert found.country == "NO"
    assert found.evidence[0].lower() == "torvald eskeland"


def test_the_seeds_method_learns_nothing_and_counts_matches():
    *_, unseeded, seeded = classify(
        [*news(), item(QUESTION), item("Peru, Chile and Santiago")], method="seeds"
    )
    assert (unseeded.country, unseeded.dictionary) == (None, None)
    assert (seeded.countries, seeded.evidence) == (["CL", "PE"], ["Chile", "Santiago"])


def test_a_country_named_outright_beats_a_learned_name():
    assert classify([*news(), item("Floods in Ghana delay a visit by Torvald Eskeland")])[-1].country == "GH"


def test_a_placeless_item_stays_without_a_country():
    found = classify(news())[-1]
    assert (found.country, found.confidence, found.countries, found.evidence) == (None, 0, [], [])


def test_countries_lists_all_that_apply_with_the_label_first():
    (found,) = classify([item("Talks in Qatar bring Rwanda and Uganda together")])
    assert (found.countries[0], set(found.countries), found.evidence) == ("QA", {"QA", "RW", "UG"}, ["Qatar"])


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_later_day_teaches_nothing(method):
    assert classify([*news(day=1), item(QUESTION, day=0)], method=method)[-1].country is None


def test_the_window_is_a_setting():
    items = [*news(), item(QUESTION, day=9)]
    assert [classify(items, method="paper", window_days=days)[-1].country for days in (9, 10)] == [None, "NO"]
    items = [*news(), item(QUESTION, day=30)]
    assert [classify(items, window_days=days)[-1].country for days in (1, 10)] == [None, "NO"]


def test_undated_items_count_as_of_the_newest_day():
    assert classify([item(QUESTION, day=None), item("Old", day=-400), *news()])[0].country == "NO"


def test_source_url_and_id_change_nothing():
    plain = item("Council approves a new tram line")
    telling = item(plain.title, id="kenya-1", source="Kenya Times", url="https://example.com/kenya/nairobi")
    assert answers(classify([*news(), plain])) == answers(classify([*news(), telling]))


def test_copies_of_a_story_count_once():
    copies = [
        item("Police say that Torvald Eskeland lands in Peru", id=str(n), story="wire") for n in range(50)
    ]
    assert dictionary_for(news() + copies).to_chunks() == dictionary_for(news() + copies[:1]).to_chunks()


@pytest.mark.parametrize("lang", ["de", None])
def test_another_language_does_not_change_what_english_learns(lang):
    german = [
        item(
            f"Die Polizei in Peru sagt, dass Torvald Eskeland heute nicht nach Hause kommt, Teil {n}",
            lang=lang,
        )
        for n in range(40)
    ]
    english = [*news(), item(QUESTION)]
    assert answers(classify(english + german))[: len(english)] == answers(classify(english))


@pytest.mark.parametrize("method", METHODS)
def test_labels_come_in_input_order_and_do_not_depend_on_it(method):
    items = [*news(0), *news(3), *(item(f"{QUESTION} and {deed}", day) for day, deed in enumerate(DEEDS, -2))]
    shuffled = random.Random(1).sample(items, len(items))
    by_id = {found.id: found for found in classify(items, method=method)}
    assert classify(shuffled, method=method) == [by_id[one.id] for one in shuffled]


def test_a_day_too_large_for_one_batch_gives_the_same_labels(monkeypatch):
    items = [*news(), item(QUESTION)]
    whole = classify(items)
    monkeypatch.setattr(batch, "BATCH_ITEMS", 7)
    monkeypatch.setattr(labellers, "BATCH_ITEMS", 7)
    assert classify(items) == whole


@needs_shared
@pytest.mark.parametrize(("name", "size"), [("countries-ru", 700), ("japanese-2016", 1200)])
def test_days_that_share_a_batch_get_the_labels_that_each_gets_alone(name, size, monkeypatch):
    items = list(islice(newsglobe.read(SHARED / f"news/{name}.jsonl.gz"), size))
    together = classify(items)
    monkeypatch.setattr("newsglobe.newsmap.days._SPAN_ITEMS", 0)
    assert classify(items) == together


def test_a_later_day_in_the_same_batch_teaches_an_earlier_one_nothing():
    first = -START.toordinal() % 8
    items = [item(QUESTION, first), *news(first + 1), item(QUESTION, first + 2)]
    before, *_, after = classify(items)
    assert (before.country, before.dictionary) == (None, str(before.published.date()))
    assert (after.country, after.dictionary) == ("NO", str(after.published.date()))


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_second_process_gives_the_same_labels_and_is_ended(method, monkeypatch):
    days = (-30, -1, 12, 7, 20, 40, None)
    items = [*news(3), *news(0), *news(9), *news(-20), *(item(QUESTION, day) for day in days)]
    alone, children = classify(items, method=method), psutil.Process().children()
    monkeypatch.setattr("newsglobe.newsmap.classify._PAGE_ITEMS", 9)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    assert classify(items, method=method) == alone
    # The pool's tracker of locks stays for as long as the program does.
    left = set(psutil.Process().children()) - set(children)
    assert [child for child in left if "resource_tracker" not in " ".join(child.cmdline())] == []


def test_the_end_of_the_second_process_is_reported(monkeypatch):
    monkeypatch.setattr("newsglobe.newsmap.classify._PAGE_ITEMS", 9)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    monkeypatch.setattr("newsglobe.newsmap.second_process._start", lambda *_: os._exit(1))
    with pytest.raises(NewsglobeError, match="process ended before"):
        classify(news())


def test_a_program_that_is_ended_leaves_no_process_and_no_file(tmp_path):
    (tmp_path / "script.py").write_text(
        "import loky, newsglobe\n"
        "from newsglobe.newsmap import classify\n"
        "loky.cpu_count, classify._PAGE_ITEMS = lambda: 2, 1\n"
        "def items():\n"
        "    yield from [newsglobe.Item(title='Rain in Peru', lang='en')] * 5\n"
        "    input('waiting\\n')\n"
        "newsglobe.classify(items())\n"
    )
    (temporary := tmp_path / "tmp").mkdir()
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    environment = os.environ | {"TMPDIR": str(temporary)}
    with psutil.Popen([sys.executable, tmp_path / "script.py"], env=environment, **pipes) as script:
        assert script.stdout.readline() == b"waiting\n"
        assert len(script.children()) > 1
        script.terminate()
        # The pipes close only once every child has ended too.
        script.communicate(timeout=60)
    assert list(temporary.iterdir()) == []


def test_a_script_without_a_main_guard_is_not_run_again(tmp_path):
    (tmp_path / "script.py").write_text(
        "import loky, newsglobe\n"
        "from newsglobe.messages.items import Item\n"
        "from newsglobe.newsmap import classify\n"
        "loky.cpu_count, classify._PAGE_ITEMS = lambda: 2, 1\n"
        "print('started', flush=True)\n"
        "print(newsglobe.classify([Item(title='Rain in Peru', lang='en')] * 5)[-1].country)\n"
    )
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr) == ("started\nPE\n", "")


def test_parts_of_a_long_text_get_their_own_labels():
    body = "Rain fell in Peru. Police say that Odile Farrow was arrested.\n\nJapan raised its taxes."
    items = [*news(), item("A busy week", id="long", body=body)]
    found = {
        unit: [(part.id, part.country) for part in classify(items, unit=unit)]
        for unit in ("sentence", "paragraph")
    }
    assert found["sentence"][-4:] == [("long#1", None), ("long#2", "PE"), ("long#3", "CA"), ("long#4", "JP")]
    assert found["paragraph"] == [("long#1", "PE"), ("long#2", "JP")]


def test_labelled_items_can_be_labelled_again():
    (first,) = classify([item("Rain in Peru")])
    (line,) = classify_json([first.model_copy(update={"country": "XX"})])
    assert type(first).model_validate_json(line) == first


@pytest.mark.parametrize("method", ["default", "paper"])
def test_labelling_as_live_would_and_with_a_frozen_dictionary(method):
    asked = [item(QUESTION, day) for day in (0, 1, 200)]

    def countries(**options):
        return [found.country for found in label_items(news() + asked, asked=asked, method=method, **options)]

    assert countries() == ["NO", "NO", None]
    assert countries(learn_from="yesterday")[:2] == [None, "NO"]
    assert countries(frozen_on=START.date()) == ["NO", "NO", "NO"]
    assert countries(frozen_on=START.date() - timedelta(1)) == [None, None, None]


@pytest.mark.parametrize("options", [{"method": "best"}, {"unit": "word"}, {"window_days": 0}])
def test_a_bad_option_is_named(options):
    with pytest.raises(NewsglobeError, match=str(*options.values())):
        classify([item("Rain")], **options)


@needs_shared
def test_on_real_news_the_services_steps_give_the_labels_of_a_file():
    archive = newsglobe.read(SHARED / "news/guardian-2025.jsonl.gz")
    items = list(islice(archive, 3000))
    days, expected = {}, []
    for day in sorted({one.published.date() for one in items}):
        todays = [one for one in items if one.published.date() == day]
        least = {}
        for story, token in zip(map(story_of, todays), tokens_of(todays), strict=True):
            least[story] = min(token, least.get(story, token))
        days[day] = Counts.from_bytes(count(list(least.values())).to_bytes())
        chunks = json.loads(json.dumps(learn(days, day, 8).to_chunks()))
        expected += label(tokens_of(todays), Dictionary.from_chunks(chunks), load_lexicon())
    found = classify(items)
    assert answers(found) == answers(expected)

    with (SHARED / "news/guardian-2025.gold.csv").open() as file:
        gold = {row["id"]: row["country"] for row in csv.DictReader(file)}
    is_right = [one.country == gold[one.id] for one in found if one.id in gold]
    assert sum(is_right) > 0.82 * len(is_right) > 0
