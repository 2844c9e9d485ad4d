from datetime import date, timedelta

import pytest

from newsglobe import Corpus, Item
from newsglobe.errors import NewsglobeError
from newsglobe.text.units import full_text, split_units
from tests.library.imaging.invented import EARLY, LATE, START, content, news, unlabelled, words_of

MIDDLE = (START + timedelta(days=60)).date()


def with_background(texts, **fields):
    items = [Item(id=str(n), title=text, story=str(n), **fields) for n, text in enumerate(texts)]
    return Corpus(items + [Item(id=f"other{n}", title="Nothing", story=f"other{n}") for n in range(50)])


def test_the_default_drops_the_querys_own_forms_and_the_paper_keeps_them(corpus):
    assert set(words_of(corpus.image("iraq", k=6))) == {
        "oil",
        "ceasefire",
        "prime minister",
        "baghdad",
        EARLY,
        LATE,
    }
    published = {word.word: word.weight for word in corpus.image("iraq", paper=True, unit="item").words}
    assert published["iraqi"] > 0 > published["market"]


def test_plurals_and_compounds_are_own_forms():
    corpus = with_background(["tariff, tariffs, tariff-free, steel"] * 10 + ["tariff"] * 5)
    assert words_of(corpus.image("tariff")) == ["steel"]


def test_a_country_query_drops_its_seed_words_and_labels_files_first(corpus, items):
    for source in (corpus, Corpus(unlabelled(items))):
        words = set(words_of(source.image("country:iq", k=5)))
        assert words == {"oil", "ceasefire", "prime minister", EARLY, LATE}


@pytest.mark.parametrize("unit", ["item", "headline", "paragraph", "sentence"])
def test_counts_are_of_the_unit(corpus, items, unit):
    units = [set(text.lower().replace(".", "").split()) for item in items for text in split_units(item, unit)]
    reply = corpus.image("the", unit=unit)
    assert (reply.inside, reply.outside) == (
        sum("the" in u for u in units),
        sum("the" not in u for u in units),
    )
    for word in reply.words:
        if word.word not in ("iraq", "prime minister"):
            assert word.inside == sum({"the", word.word} <= u for u in units)
            assert word.inside + word.outside == sum(word.word in u for u in units)


def test_examples_are_the_newest_matching_items_with_the_passage(corpus, items):
    for word in corpus.image("france", k=4, examples=2).words:
        holding = [i for i in items if "France" in full_text(i) and word.word in full_text(i).lower()]
        newest = sorted((item.published for item in holding), reverse=True)[:2]
        assert [example.published for example in word.examples] == newest
        for example in word.examples:
            [item] = [item for item in holding if item.id == example.id]
            assert example.text in split_units(item, "sentence")
            assert word.word in example.text.lower()


@pytest.mark.parametrize(
    ("query", "matching", "other"),
    [
        ("iraq", ["Iraq's oil", "Iran-Iraq war", "(IRAQ)", "Iraq’s oil", "war—Iraq"], ["Iraqi oil"]),
        ("ukraine", ["L’Ukraine gagne", "d'Ukraine"], ["Ukrainien"]),
        ("US", ["US troops", "U.S. troops", "the U.S.-led force"], ["Tell us more", "Bus"]),
        ("uk", ["U.K. troops", "UK troops"], ["Duke"]),
        ('"prime minister"', ["The Prime Minister's cat"], ["A prime cut", "minister prime"]),
        ("bank of england", ["Bank of England acts"], ["Bank England"]),
        ("oil | gas OR coal, new york", ["Oil", "Gas", "Coal", "New York"], ["York", "Or"]),
        ("café", ["Cafe\u0301 opens", "CAFÉ", "Cafe"], ["Caff"]),
        ("中国", ["中国経済が減速", "日本と中国"], ["韓国"]),
        ("ভারত", ["ভারত জিতেছে"], ["ভার ত"]),
    ],
)
def test_what_a_query_matches(query, matching, other):
    assert with_background(matching).image(query).items == len(matching)
    assert with_background(other).image(query).error.code == "no_match"


def test_wire_copies_are_counted_but_do_not_sway_the_image(corpus, items):
    story = next(item for item in items if item.country == "IQ")
    copies = [
        story.model_copy(
            update={"id": f"copy{n}", "source": "Gamma", "published": story.published + timedelta(hours=1)}
        )
        for n in range(30)
    ]
    flooded = Corpus(items + copies)
    before, after = corpus.image("iraq"), flooded.image("iraq")
    assert [(word.word, word.weight) for word in after.words] == [(w.word, w.weight) for w in before.words]
    assert after.items == before.items + 30
    assert flooded.image("country:IQ", paper=True).items == corpus.image("country:IQ", paper=True).items + 30
    assert flooded.image("iraq", sources=["gamma"]).error.message.count("1 with copies left out")


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize(
    ("options", "fits"),
    [
        ({"since": MIDDLE}, lambda item: item.published.date() >= MIDDLE),
        ({"until": "2024-01-20"}, lambda item: item.published.date() <= date(2024, 1, 20)),
        ({"sources": ["daily alpha"]}, lambda item: item.source == "Daily Alpha"),
        ({"country": "iq"}, lambda item: item.country == "IQ"),
    ],
)
def test_a_scope_is_the_same_as_a_corpus_of_its_items(corpus, items, options, fits, paper):
    reply = corpus.image("oil", paper=paper, **options)
    assert words_of(reply)
    assert content(reply) == content(Corpus(filter(fits, items)).image("oil", paper=paper))


def test_against_another_query_or_period(corpus):
    reply = corpus.image("iraq", against="france", k=4)
    assert {word.word for word in reply.against_words} == {"wine", "strike", "pension", "paris"}
    assert reply.outside == corpus.image("france").inside
    periods = corpus.image("iraq", since=MIDDLE, against={"until": MIDDLE - timedelta(days=1)}, k=1)
    assert (words_of(periods), periods.against_words[0].word) == ([LATE], EARLY)
    assert periods.inside + periods.outside == corpus.image("iraq").inside
    assert content(corpus.image("iraq", against={"until": MIDDLE - timedelta(days=1)}, k=1)) == content(
        periods
    )


@pytest.mark.parametrize(
    ("by", "labels"), [("month", ["2024-01", "2024-02", "2024-03", "2024-04"]), ("year", ["2024"])]
)
def test_over_time_each_period_is_the_image_of_its_dates(corpus, by, labels):
    reply, sums = corpus.image("iraq", by=by, k=5), {}
    assert [period.label for period in reply.periods] == labels
    for period in reply.periods:
        alone = corpus.image("iraq", since=period.since, until=period.until, k=5, examples=0)
        assert period.items == alone.items
        assert period.words == [word.model_copy(update={"search": None}) for word in alone.words]
        for word in period.words:
            sums[word.word] = sums.get(word.word, 0) + abs(word.weight)
    assert [word.weight for word in reply.words] == pytest.approx([sums[word] for word in words_of(reply)])
    assert all(word.examples for word in reply.words)
    assert {word.inside for word in reply.words} <= {word.inside for word in corpus.image("iraq").words}


def test_a_week_with_too_few_items_has_no_words(corpus):
    periods = corpus.image("iraq", by="week", min_items=14).periods
    assert {period.since.weekday() for period in periods} == {0}
    assert {(period.items >= 14, bool(period.words)) for period in periods} == {(True, True), (False, False)}


def test_a_name_that_alone_tells_an_event_from_other_news_is_not_its_whole_image():
    texts = [
        "Quake, Izmir, rescue",
        "Quake, Izmir, rubble",
        "Quake, Izmir, rescue, rubble",
        "Quake, Izmir",
    ] * 4
    corpus = with_background([*texts, *["Rescue", "Rubble"] * 3])
    assert set(words_of(corpus.image("quake"))) == {"izmir", "rescue", "rubble"}
    assert words_of(corpus.image("quake", k=2)) == ["izmir"]


def test_users_stop_words(corpus):
    assert not {"oil", "prime minister"} & set(words_of(corpus.image("iraq", stop_words=["Oil", "prime"])))


def test_stop_lists_follow_the_language_of_the_matching_text():
    german = with_background(["Der Kanzler war in der Stadt und die Wahl ist nicht weit"] * 10)
    assert not {"der", "war", "die", "und"} & set(words_of(german.image("kanzler", scheme="cooc")))
    assert "war" in words_of(with_background(["The war in Ukraine"] * 10).image("ukraine"))


@pytest.mark.parametrize(
    ("query", "options", "code", "reason"),
    [
        ("zebra", {}, "no_match", "no item matches 'zebra'"),
        ("iraq", {"since": "2030-01-01"}, "no_match", "no item has these dates"),
        ("iraq", {"until": "2024-01-01"}, "too_few", "an image needs 10"),
        ("iraq", {"against": "zebra"}, "no_match", "zebra"),
        ("iraq", {"against": "iraq"}, "too_few", "fits both sides"),
        ("iraq", {"against": {}}, "bad_request", "against needs"),
        ("country:IQ", {"country": "IQ"}, "too_few", "every item matches"),
        ("iraq", {"by": "week", "min_items": 100}, "too_few", "no week"),
        ("iraq", {"by": "week", "against": {"since": MIDDLE}, "until": MIDDLE}, "bad_request", "other dates"),
        ("...", {}, "bad_request", "no word"),
        ("country:", {}, "bad_request", "needs a code"),
        ("|".join(map(str, range(51))), {}, "limit", "50 alternatives"),
    ],
)
def test_a_reply_says_why_there_is_no_image(corpus, query, options, code, reason):
    reply = corpus.image(query, **options)
    assert (reply.error.code, reply.words) == (code, [])
    assert reason in reply.error.message


@pytest.mark.parametrize("options", [{}, {"paper": True}, {"by": "week"}, {"against": "iran"}])
def test_a_reply_about_no_items_blames_no_filter(options):
    error = Corpus().image("iraq", **options).error
    assert (error.code, error.message) == ("no_match", "there are no items")


def test_too_many_periods_are_refused():
    long_ago = [
        item.model_copy(update={"published": START - timedelta(days=2000)}) for item in news(100, seed=2)
    ]
    corpus = Corpus(long_ago + news(600))
    assert corpus.image("iraq", by="week", min_items=5).error.code == "limit"
    assert words_of(corpus.image("iraq", by="year"))


def test_an_empty_corpus_and_one_without_the_unit():
    assert Corpus().image("iraq").error.code == "no_match"
    assert "choose another unit" in with_background(["Iraq"] * 20).image("iraq", paper=True).error.message


@pytest.mark.parametrize(
    "options", [{"k": 0}, {"shceme": "chi"}, {"since": "2024-02-01", "until": "2024-01-01"}]
)
def test_bad_options_raise(corpus, options):
    with pytest.raises(NewsglobeError, match=next(iter(options))):
        corpus.image("iraq", **options)
