from datetime import date

import pytest

import newsglobe
from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.classify import classify, dictionary_for
from newsglobe.newsmap.lexicon import load_lexicon
from tests.library.newsmap.stream import item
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
    titles = "Storm hits Ålgård", "Storm hits Peru"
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
