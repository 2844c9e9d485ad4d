from datetime import date

import pytest

import newsglobe
from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.classify import classify, dictionary_for
from newsglobe.newsmap.lexicon import load_lexicon
from tests.library.newsmap.stream import item, news
from tests.shared_data import SHARED, needs_shared


@pytest.fixture
def lexicon_of(tmp_path):
    def load(text, extend=False, encoding="utf-8"):
        (tmp_path / "seeds.yml").write_bytes(text.encode(encoding))
        return load_lexicon([tmp_path / "seeds.yml"], extend)

    return load


def countries(lexicon, *titles, lang="en"):
    return [
        found.country for found in classify([item(title, lang=lang) for title in titles], lexicon=lexicon)
    ]


def test_a_file_replaces_or_extends_the_seeds(lexicon_of):
    titles = "Storm hits Ålgård", "Fire closes a port in Peru"
    assert countries(lexicon_of("NO: [Ålgård]"), *titles) == ["NO", None]
    assert countries(lexicon_of("NO: [Ålgård]", extend=True), *titles) == ["NO", "PE"]


def test_a_class_that_comes_twice_keeps_both_lists(lexicon_of):
    assert lexicon_of("FR: [France]\nFR: [Paris]").seed_words("FR") == ["France", "Paris"]


def test_a_file_can_add_traps_to_the_shipped_seeds(lexicon_of):
    lexicon = lexicon_of("not_places: [Peru Street]", extend=True)
    assert countries(lexicon, "Fire on Peru Street", "Fire in Peru") == [None, "PE"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_nested_groups_wildcards_and_accents(lexicon_of, encoding):
    text = "EUROPE:\r\n  WEST:\r\n    'FR': [France, Français*]\r\nUS: [Etats-Unis]\r\nML: [Mali]"
    lexicon = lexicon_of(text, encoding=encoding)
    titles = "Les vins français se vendent mal", "Tempête aux États-Unis", "L’armée d’un roi malin"
    assert countries(lexicon, *titles, lang="fr") == ["FR", "US", None]
    assert (lexicon.name_of("FR"), lexicon.seed_words("FR")) == ("France", ["France", "Français*"])


def test_in_english_a_country_needs_its_capital(lexicon_of):
    lexicon = lexicon_of("US: [US]\nTR: [Turk*]")
    assert countries(lexicon, "Tell us about your turkey", "Turks vote today") == [None, "TR"]


def test_classes_can_be_themes(lexicon_of):
    lexicon = lexicon_of("Sport: [Football*, world cup]\nMoney and work: [inflation, interest rate*]")
    titles = "Two footballers retire", "Interest Rates Rise Again", "The World Cup opens", "A quiet day"
    assert countries(lexicon, *titles) == ["Sport", "Money and work", "Sport", None]


@pytest.mark.parametrize("term", ["Saint-*", "Saint *", "Saint-?", "Saint *-* *", "*e Saint"])
def test_a_wildcard_stands_for_letters_and_not_for_marks(lexicon_of, term):
    lexicon = lexicon_of(f"FR: ['{term}']")
    assert countries(lexicon, "A feast for the local Saint", "Saint, sinner, 1, 2", "Saint") == [None] * 3


def test_a_wildcard_can_be_a_whole_word(lexicon_of):
    assert countries(lexicon_of("FR: [Saint-*]"), "Storm hits Saint-Malo") == ["FR"]


def test_a_theme_in_an_added_lexicon_changes_no_other_label(lexicon_of):
    passing = item("A novel to take to the beach", summary="The Peruvian author, who likes to cook, is back.")
    items = [*news(), passing]
    assert classify(items)[-1].country is None
    assert classify(items, lexicon=lexicon_of("Sport: [quidditch]", extend=True)) == classify(items)


def test_a_file_can_name_its_language(lexicon_of):
    lexicon = lexicon_of("language: fr-CA\nCA: [Tadoussac]", extend=True)
    assert countries(lexicon, "Tempête à Tadoussac", "Tempête au Pérou", lang="fr") == ["CA", "PE"]
    assert countries(lexicon, "Storm in Tadoussac") == [None]


def test_a_users_term_takes_the_endings_of_the_items_language(lexicon_of):
    assert countries(lexicon_of("RU: [Урюпинск]"), "Пожар в Урюпинске", lang="ru") == ["RU"]


def test_a_file_for_a_language_that_is_not_shipped_lets_it_learn(lexicon_of):
    items = [item(f"Polisen säger att Torvald Eskeland {n} reser i Norge", lang="sv") for n in "abcdefg"]
    items += [item(f"Polisen säger att någon {n} reser i Peru", lang="sv") for n in "abcdefg"]
    lexicon = lexicon_of("language: sv\nNO: [Oslo]", extend=True)
    assert "ESKELAND" in " ".join(dict(dictionary_for(items, lexicon=lexicon).top("NO", 5)))
    assert dictionary_for(items).countries == []


def test_scripts_without_spaces(lexicon_of):
    lexicon = lexicon_of("TH: [タイ*]\nCN: [中国*]\nCD: [コンゴ民主共和国]\nCG: [コンゴ*]")
    titles = "タイ国王が死去", "タイムを縮める", "対中国輸出が減少", "コンゴ民主共和国で選挙"
    assert countries(lexicon, *titles, lang="ja") == ["TH", None, "CN", "CD"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "must map classes to terms"),
        ("- France", "must map classes to terms"),
        ("FR: [France", "not YAML"),
        ("FR: []", "has no terms"),
        ("language: French\nFR: [France]", "code such as fr"),
        ("FR: [[France]]", "FR must hold a list of terms"),
        ("FR: ['*']", "has no letters"),
        ("FR: {names: [France], citys: [Lyon]}", "citys"),
    ],
)
def test_a_bad_file_is_explained(lexicon_of, text, reason):
    with pytest.raises(NewsglobeError, match=f"seeds.yml.*{reason}"):
        lexicon_of(text)


def test_a_missing_file_is_explained(tmp_path):
    with pytest.raises(NewsglobeError, match="No such file"):
        load_lexicon([tmp_path / "absent.yml"])


@needs_shared
@pytest.mark.parametrize(
    ("language", "lang", "title"),
    [
        ("english", "en", "Norwegians go to the polls"),
        ("french", "fr", "Le gouvernement norvégien démissionne"),
        ("german", "de", "Sturm über Norwegen"),
        ("russian", "ru", "Выборы в Норвегии"),
        ("japanese", "ja", "ノルウェーで総選挙"),
    ],
)
def test_the_r_packages_files(language, lang, title):
    assert countries(load_lexicon([SHARED / f"lexicons/{language}.yml"]), title, lang=lang) == ["NO"]


@needs_shared
@pytest.mark.parametrize(
    ("archive", "language", "day", "country", "name"),
    [
        ("french-2025", "french", None, "UA", "ZELENSKY"),
        ("japanese-2016", "japanese", date(2016, 12, 10), "KR", "弾劾"),
    ],
)
def test_names_are_learned_in_other_languages(archive, language, day, country, name):
    items = newsglobe.read(SHARED / f"news/{archive}.jsonl.gz")
    dictionary = dictionary_for(items, day, lexicon=load_lexicon([SHARED / f"lexicons/{language}.yml"]))
    assert any(name in found for found, _ in dictionary.top(country, 25))
