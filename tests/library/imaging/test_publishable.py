"""What the default method keeps out of an image, and how it breaks one down."""

import random
from datetime import timedelta

import pytest

from newsglobe import Corpus
from newsglobe.imaging.selection.columns.word_forms import are_related, lemma_of
from newsglobe.messages.items import Labelled
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from tests.library.imaging.invented import ALWAYS, EARLY, LATE, START, content, sentence, words_of

MAIL, POST = "Morning Mail", "The Beacon"


def two_outlets():
    """Both write on Varga, the Mail more. Each has its habits, its spelling of a name, and its frame."""
    chance, items = random.Random(5), []
    for number in range(3000):
        source = MAIL if number % 2 else POST
        is_match = chance.random() < (0.2 if source == MAIL else 0.08)
        rates = {"pictured": 0.4 * (source == MAIL), "Beacon": (0.3 if is_match else 0.02) * (source == POST)}
        rates |= {"tariff": 0.01, "tariffs": 0.01, "chaos": 0.01, "reform": 0.01, "Ilona": 0.01}
        if is_match:
            rates |= {"tariffs": 0.4, "tariff": 0.2, "chaos" if source == MAIL else "reform": 0.4}
            rates |= {"Kovalsky" if source == MAIL else "Kovalskiy": 0.3, "Ilona Varga": 0.5, "Varga": 1}
        lead = sentence(chance, [word for word, rate in rates.items() if chance.random() < rate])
        has_line = chance.random() < (0.5 if is_match else 0.02)
        items.append(
            Labelled(
                id=str(number),
                source=source,
                published=START + timedelta(hours=number),
                title=sentence(chance) + " – live updates" * has_line,
                summary=f"{lead}." + " Subscribe to our newsletter." * has_line,
                lang="en",
                country="HU" if number % 3 else "AT",
            )
        )
    return items


@pytest.fixture(scope="module")
def outlets():
    return Corpus(two_outlets())


@pytest.mark.parametrize("scheme", ["l1lr", "cooc", "dtfidf", "bns", "chi"])
def test_house_style_standing_lines_and_the_own_name_stay_out(outlets, scheme):
    words = words_of(outlets.image("varga", scheme=scheme))
    assert set(words[:4]) == {"tariffs", "kovalsky", "chaos", "reform"}
    junk = {
        "pictured",
        "beacon",
        "ilona",
        "live",
        "updates",
        "subscribe",
        "newsletter",
        "tariff",
        "kovalskiy",
    }
    assert junk.isdisjoint(" ".join(words).split())


def test_a_middle_name_goes_and_a_title_stays():
    titles = (
        ["President Anna Maria Varga, resigns", "Varga, resigns"] * 10 + ["President"] * 20 + ["Other"] * 80
    )
    corpus = Corpus(Labelled(id=str(n), story=str(n), title=title) for n, title in enumerate(titles))
    assert set(words_of(corpus.image("varga", scheme="cooc"))) == {"president", "resigns"}


def image_of_titles(query, titles, lang="en"):
    titles = [*titles, *["Other"] * 150]
    corpus = Corpus(
        Labelled(id=str(n), story=str(n), title=title, lang=lang) for n, title in enumerate(titles)
    )
    return set(words_of(corpus.image(query, scheme="cooc")))


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("tito", "Tito da Rocha"),
        ("berg", "Marit van den Berg"),
        ("varga", "Ilona K. Varga"),
        ("varga", "Ilona K Varga"),
        ("varga", "Varga, IKV, Ilona K Varga"),
        ("varga", "Varga, Ilon, Ilona Varga"),
        ("lumina", "Lumina dance festival"),
        ("bwt", "Board of Water Transport (BWT)"),
    ],
)
def test_the_whole_of_the_own_name_goes(query, name):
    titles = [f"{name}, praised"] * 20 + [f"{query.title()}, praised"] * 20 + ["dance, festival"] * 40
    assert image_of_titles(query, titles) == {"praised"}


@pytest.mark.parametrize(
    ("phrase", "word"),
    [
        ("Ilona and Varga", "ilona"),
        ("Varga in Oslo", "oslo"),
        ("Varga, Ilona", "ilona"),
        ("Varga trial", "trial"),
    ],
)
def test_a_neighbour_that_is_no_part_of_the_name_stays(phrase, word):
    assert image_of_titles("varga", [phrase] * 10 + ["Varga"] * 30) == {word}


def test_a_short_first_name_does_not_join_a_title_to_the_name():
    titles = ["Senator Ida Varga"] * 20 + ["Varga"] * 10 + ["Senator"] * 30
    assert image_of_titles("varga", titles) == {"senator"}


def test_the_end_of_a_name_goes_though_it_is_also_used_apart():
    titles = ["Lumina dance festival"] * 10 + ["Lumina, a dance festival"] * 12 + ["Lumina, praised"] * 20
    assert image_of_titles("lumina", titles) == {"praised"}


def test_a_stop_word_is_a_particle_where_the_name_seldom_lacks_it():
    assert image_of_titles("morvan", ["Anne de Morvan, élue"] * 20 + ["Morvan"] * 5, "fr") == {"élue"}


def test_a_word_of_a_spelt_out_name_stays_if_it_is_mostly_used_apart():
    titles = ["Board of Water Transport (BWT)"] * 10 + ["BWT, water"] * 30
    assert image_of_titles("bwt", titles) == {"water"}


@pytest.mark.parametrize(
    ("language", "one", "other", "is_related"),
    [
        ("en", "critics", "critical", True),
        ("en", "medics", "medical", True),
        ("en", "nominees", "nominated", True),
        ("en", "voters", "votes", True),
        ("en", "winning", "winner", True),
        ("en", "migration", "immigration", True),
        ("fr", "annexer", "annexion", True),
        ("en", "failed", "failure", True),
        ("en", "military", "paramilitary", False),
        ("en", "police", "policy", False),
        ("en", "police", "policies", False),
        ("en", "policy", "politics", False),
        ("en", "plans", "plants", False),
        ("en", "nation", "donation", False),
        ("en", "media", "medical", False),
        ("fr", "presse", "pression", False),
    ],
)
def test_which_words_have_one_root(language, one, other, is_related):
    assert are_related(one, other, language) == are_related(other, one, language) == is_related


def test_a_word_of_the_root_of_the_query_goes():
    assert image_of_titles("medics", ["Medics, medical, pay"] * 20) == {"pay"}


def test_the_paper_keeps_them(outlets):
    assert {"ilona", "tariff", "tariffs"} <= set(words_of(outlets.image("varga", paper=True)))


def test_forms_count_as_one_and_the_search_finds_them_all(outlets):
    items = two_outlets()
    words = {word.word: word for word in outlets.image("varga", k=4).words}
    assert words["tariffs"].forms == ["tariffs", "tariff"]
    assert words["tariffs"].inside == sum(
        "Varga" in i.summary and "tariff" in i.summary.lower() for i in items
    )
    for word in words.values():
        search = parse_query(word.search)
        assert sum(matches(search, item) for item in items) == word.inside


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("impose", "imposing", True),
        ("economy", "economies", True),
        ("defence", "defenses", True),
        ("zelenskyy", "zelenskiy", True),
        ("europe", "europeans", True),
        ("woman", "women", True),
        ("office", "officers", False),
        ("import", "important", False),
        ("police", "policy", False),
        ("new", "news", False),
    ],
)
def test_which_english_words_are_forms_of_one(one, other, is_same):
    assert (lemma_of(one, "en") == lemma_of(other, "en")) == is_same


@pytest.mark.parametrize(
    ("kept", "dropped"),
    [
        ("evacuate", "evacuation"),
        ("uk", "britain"),
        ("ai", "artificial intelligence"),
        ("technology", "tech"),
        ("new york", "new yorkers"),
        ("federal reserve", "fed"),
        ("medical", "medics"),
    ],
)
def test_of_two_related_words_the_commoner_stays(kept, dropped):
    titles = [f"Kenya, {kept}"] * 30 + [f"Kenya, {dropped}"] * 20 + ["Other"] * 100
    corpus = Corpus(
        Labelled(id=str(n), story=str(n), title=title, lang="en") for n, title in enumerate(titles)
    )
    assert words_of(corpus.image("kenya")) == [kept]


@pytest.mark.parametrize(
    ("short", "long", "words"), [("Sen.", "senator", {"senator"}), ("war:", "warns", {"war", "warns"})]
)
def test_an_abbreviation_gives_way_to_its_full_word(short, long, words):
    titles = [f"Kenya, the {short} it is"] * 30 + [f"Kenya, {long}"] * 20
    assert image_of_titles("kenya", titles) == words


def test_an_occasional_full_name_gives_way_to_the_surname():
    titles = ["Kenya, Varga"] * 40 + ["Kenya, Ilona Varga"] * 10
    assert image_of_titles("kenya", titles) == {"varga"}


def test_an_outlet_comparison_shows_framing(outlets):
    reply = outlets.image("varga", sources=[MAIL], against={"sources": [POST]})
    firm = [
        [word.word for word in words if word.stability > 0.5] for words in (reply.words, reply.against_words)
    ]
    assert firm == [["chaos"], ["reform"]]


def test_a_word_of_two_items_is_unstable_and_comes_last():
    titles = ["Kenya, zebra"] * 2 + ["Kenya, tea"] * 40 + ["tea"] * 80 + ["Kenya"] * 9 + ["Other"] * 300
    corpus = Corpus(
        Labelled(id=str(n), story=str(n), title=title, lang="en") for n, title in enumerate(titles)
    )
    tea, zebra = corpus.image("kenya").words
    assert (tea.word, zebra.word, zebra.stability) == ("tea", "zebra", 0)
    assert zebra.weight > tea.weight
    assert tea.stability > 0.5


def test_the_order_of_arrival_changes_nothing(outlets):
    backwards = Corpus(reversed(two_outlets()))
    assert content(backwards.image("varga", by="source")) == content(outlets.image("varga", by="source"))


def test_by_source_and_by_country(outlets):
    reply = outlets.image("varga", by="source", k=3)
    assert [(group.label, group.distinctive[0].word) for group in reply.groups] == [
        (MAIL, "chaos"),
        (POST, "reform"),
    ]
    assert set(reply.constant) == {"tariffs", "kovalsky"}
    assert [word.weight for word in reply.groups[1].words] == [
        word.weight for word in outlets.image("varga", sources=[POST], k=3).words
    ]
    countries = outlets.image("varga", by="country")
    assert [group.label for group in countries.groups] == ["HU", "AT"]
    assert sum(group.items for group in countries.groups) == countries.items


def test_what_is_constant_and_what_is_distinctive_of_a_month(corpus):
    reply = corpus.image("iraq", by="month", since="2024-01-10")
    assert set(ALWAYS) <= set(reply.constant) - {EARLY, LATE}
    found = [{word.word for word in period.distinctive} & {*ALWAYS, EARLY, LATE} for period in reply.periods]
    assert found == [{EARLY}, {EARLY}, {LATE}, {LATE}]
    assert [period.partial for period in reply.periods] == [True, False, False, True]
    assert len(list(reply.table_rows())) == sum(len(period.words) for period in reply.periods)


def test_a_comparison_by_day(corpus):
    reply = corpus.image("iraq", against="france", by="day", until="2024-01-20", min_items=2)
    day = next(period for period in reply.periods if period.against_words)
    alone = corpus.image("iraq", against="france", since=day.label, until=day.label, min_items=2)
    assert [word.weight for word in day.against_words] == [word.weight for word in alone.against_words]
    assert reply.ungrouped + sum(period.items for period in reply.periods) == reply.items


def test_a_word_that_one_side_lacks_is_firm_only_if_that_side_is_large():
    def stability(others):
        titles = ["Kenya, tea"] * 100 + ["Kenya"] * 400 + ["Other"] * others
        corpus = Corpus(Labelled(id=str(n), story=str(n), title=title) for n, title in enumerate(titles))
        return corpus.image("kenya").words[0].stability

    assert stability(10) == 0
    assert stability(200) > 0.5
