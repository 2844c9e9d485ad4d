import json
import random
import runpy
from itertools import islice

import pytest

import newsglobe
from newsglobe import Item, classify
from newsglobe.newsmap.classify import classify_json
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.learning.dictionary import Dictionary, learn
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.places.geojson import feature_collection
from newsglobe.text.languages import shipped_languages
from tests.shared_data import SHARED, needs_shared

IN_EACH_LANGUAGE = {
    "ar": ("مقتل 12 شخصا في نيالا بالسودان", "نيالا", "Nyala"),
    "de": ("Zwei Tote bei Brand in Bad Hersfeld", "Bad Hersfeld", "Bad Hersfeld"),
    "en": ("Flood waters rise in St. Louis", "St. Louis", "St. Louis"),
    "es": ("Un incendio en Ponferrada deja dos muertos", "Ponferrada", "Ponferrada"),
    "fa": ("آتش‌سوزی در سبزوار دو کشته داشت", "سبزوار", "Sabzevar"),
    "fr": ("Un incendie à Aix-en-Provence fait deux morts", "Aix-en-Provence", "Aix-en-Provence"),
    "he": ("שריפה בנהריה: שני הרוגים", "בנהריה", "Nahariyya"),
    "hi": ("गोरखपुर में आग लगने से दो की मौत", "गोरखपुर", "Gorakhpur"),
    "id": ("Kebakaran di Cianjur tewaskan dua orang", "Cianjur", "Cianjur"),
    "it": ("Incendio a Cerignola, due morti", "Cerignola", "Cerignola"),
    "ja": ("釧路市で火災、2人死亡", "釧路市", "Kushiro"),
    "ko": ("포항에서 화재로 2명 사망", "포항에서", "Pohang"),
    "nl": ("Twee doden bij brand in Winterswijk", "Winterswijk", "Winterswijk"),
    "pl": ("Pożar w Radomsku, dwie osoby nie żyją", "Radomsku", "Radomsko"),
    "pt": ("Incêndio em Brumadinho deixa dois mortos", "Brumadinho", "Brumadinho"),
    "ru": ("Пожар в Нижнем Тагиле потушен", "Нижнем Тагиле", "Nizhny Tagil"),
    "th": ("ไฟไหม้ที่หาดใหญ่ เสียชีวิต 2 ราย", "หาดใหญ่", "Hat Yai"),
    "tr": ("Yangın İskenderun'da iki can aldı", "İskenderun", "İskenderun"),
    "uk": ("У Кременчуці сталася пожежа", "Кременчуці", "Kremenchuk"),
    "vi": ("Cháy lớn tại Nha Trang, hai người chết", "Nha Trang", "Nha Trang"),
    "zh": ("在宜宾市发生火灾，两人死亡", "宜宾市", "Yibin"),
}


def labelled(title, lang="en", **options):
    return classify([Item(title=title, lang=lang)], **options)[0]


@pytest.mark.parametrize("language", shipped_languages())
def test_a_town_is_found_in_every_language(language):
    title, text, name = IN_EACH_LANGUAGE[language]
    item = labelled(title, language)
    assert [(place.text, place.name) for place in item.places] == [(text, name)]
    assert item.place == item.places[0]


@pytest.mark.parametrize(
    ("title", "names", "place"),
    [
        ("Sudan's army leaves El Fasher as shells fall in Nyala", ["El Fasher", "Nyala"], "Nyala"),
        ("Police in Paris, Texas, arrest a man", ["Paris", "Texas"], "Paris"),
        ("Moscow denies that Russia plans new taxes", ["Moscow"], None),
        ("Blast rocks Kabul", ["Kabul"], "Kabul"),
        ("Protesters march through Paris", ["Paris"], "Paris"),
        ("Sanctions hit Moscow's exports, Russia says", ["Moscow"], None),
        ("Bristol Rovers sack their British coach", ["Bristol"], None),
        ("Karine Jean-Pierre defends the US budget", [], None),
        ("Jackson and Lincoln share their tips for a perfect roast", [], None),
    ],
)
def test_the_place_is_where_it_happened(title, names, place):
    item = labelled(title)
    assert [found.name for found in item.places] == names
    assert (item.place and item.place.name) == place
    assert {found.country for found in item.places} <= {item.country}


def test_a_small_town_gives_its_country_only_if_nothing_else_explains_the_item():
    item = labelled("Two dead after house fire in Ballyhaunis")
    assert (item.country, item.countries, item.evidence) == ("IE", ["IE"], ["Ballyhaunis"])
    other = labelled("Kenya mourns two who died in Ballyhaunis")
    assert (other.country, other.place) == ("KE", None)


def test_other_methods_and_lexicons_get_places_but_no_country_from_them(tmp_path):
    (tmp_path / "themes.yml").write_text("Sport: [football]\n")
    themes = load_lexicon([tmp_path / "themes.yml"])
    for options in ({"method": "seeds"}, {"method": "paper"}, {"lexicon": themes}):
        item = labelled("Two dead after house fire in Ballyhaunis", **options)
        assert (item.country, [place.name for place in item.places]) == (None, ["Ballyhaunis"])


def test_an_items_places_do_not_depend_on_its_batch():
    chance, lexicon = random.Random(3), load_lexicon()
    words = "in near Paris Texas , - New York San St. Louis The Hague said Jean Pierre de La of . Nyala"
    titles = [
        "A " * (n % 2) + " ".join(chance.choices(words.split(), k=chance.randint(1, 6))) for n in range(300)
    ]
    tokens = Tokenizer(lexicon).tokenize(
        [Item(title=title, lang="en") for title in titles if title.strip(" ,.-")]
    )
    together = label(tokens, None, lexicon)
    assert sum(bool(found.places) for found in together) > 50
    assert together == [label([token], None, lexicon)[0] for token in tokens]


def test_geojson_has_longitude_first_and_keeps_items_without_a_place():
    items = classify([Item(title="Shelling in Nyala as Sudan burns"), Item(title="A recipe")] * 300)
    collection = newsglobe.to_geojson(items)
    placed, other = collection["features"][:2]
    assert placed["geometry"]["coordinates"] == pytest.approx([24.88, 12.05], abs=0.01)
    assert (placed["properties"]["place_name"], other["geometry"]) == ("Nyala", None)
    assert (
        json.loads(b"".join(feature_collection(item.model_dump(mode="json") for item in items))) == collection
    )
    assert json.loads(b"".join(feature_collection([])))["features"] == []


@needs_shared
def test_published_scores_give_the_same_places_as_those_in_memory():
    items, lexicon = (
        list(islice(newsglobe.read(SHARED / "news/guardian-2025.jsonl.gz"), 1500)),
        load_lexicon(),
    )
    tokens, day = Tokenizer(lexicon).tokenize(items), items[0].published.date()
    dictionary = learn({day: count(tokens)}, day)
    published = Dictionary.from_chunks(json.loads(json.dumps(dictionary.to_chunks())))
    assert label(tokens, published, lexicon) == label(tokens, dictionary, lexicon)


@needs_shared
@pytest.mark.parametrize(("name", "least"), [("places-local", 0.72), ("places-world", 0.82)])
def test_the_f1_of_towns(name, least):
    score = runpy.run_path(SHARED / "score_places.py")["score_places"]
    lines = classify_json(newsglobe.read(SHARED / f"news/{name}.jsonl.gz"))
    assert score(SHARED / f"news/{name}.places.csv", lines)["f1"] >= least


def test_a_lexicon_can_say_that_a_name_is_no_town(tmp_path):
    (tmp_path / "mine.yml").write_text("not_places: [Imatra]\n")
    assert labelled("Shares in Imatra fall").places
    assert labelled("Shares in Imatra fall", lexicon=load_lexicon([tmp_path / "mine.yml"], True)).places == []
