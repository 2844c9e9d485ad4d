"""Images in other languages and scripts."""

import random

import pytest

from newsglobe import Corpus, Item
from newsglobe.errors import SetupError
from newsglobe.imaging.plot import draw_staircase
from newsglobe.text.languages import language_folder, shipped_languages, stop_words
from newsglobe.text.words import words_of as keys_of
from tests.library.imaging.invented import START, words_of


def corpus_of(texts, lang=None):
    """Each text is in a dozen items, and sixty others have none of its words."""
    titles = [*texts * 12, *["Zzz"] * 60]
    return Corpus(
        Item(id=str(n), story=str(n), title=title, lang=lang, published=START)
        for n, title in enumerate(titles)
    )


@pytest.mark.parametrize("language", shipped_languages())
def test_no_function_word_is_in_an_image(language):
    listed = (language_folder(language) / "stopwords.txt").read_text(encoding="utf-8").split()
    texts = [f"Kenya, {', '.join(listed[start::20])}, zebra" for start in range(20)]
    words = words_of(corpus_of(texts, language).image("kenya", scheme="cooc", k=100))
    assert "zebra" in words
    assert not [word for word in words if set(keys_of(word)) <= stop_words(language)]


def test_untagged_indonesian_loses_its_function_words():
    corpus = corpus_of(["Banjir di Jakarta dan Bekasi yang merendam ribuan rumah warga"])
    assert not {"dan", "di", "yang"} & set(words_of(corpus.image("jakarta", scheme="cooc")))


@pytest.mark.parametrize(
    ("query", "texts", "lang", "words"),
    [
        (
            "russie",
            ["Russie, États-Unis", "Russie: les États-Unis", "Russie, Etats-Unis"],
            "fr",
            {"états-unis"},
        ),
        ("mali", ["Mali: coup d'État", "Les Maliens, un coup d’État, Mali"], "fr", {"coup d'état"}),
        (
            "nato",
            ["Nato, US", "Nato, U.S., covid-19", "Nato, anti-tank", "Nato, anti-air, tank, air"],
            "en",
            {"u.s.", "covid-19", "tank", "air"},
        ),
        ("북한", ["북한이 미사일을", "미사일, 북한은"], "ko", {"미사일"}),
        ("北京", ["北京市的经济", "经济在北京"], "zh", {"经济"}),
        ("北朝鮮", ["北朝鮮がミサイルを", "ミサイルは北朝鮮の"], "ja", {"ミサイル"}),
        ("ไทย", ["ไทยและเศรษฐกิจ", "เศรษฐกิจของไทย"], "th", {"เศรษฐกิจ"}),
        ("Ukraina", ["Ukraina, wojna", "Ukraina: wojna na Ukrainie, ukraińska, wojny"], "pl", {"wojna"}),
        ("اليمن", ["اليمن، الهدنة", "الهدنة، اليمنية، لليمن، والهدنة"], "ar", {"الهدنة"}),
    ],
)
def test_an_image_has_whole_words_once_each_as_they_are_written(query, texts, lang, words):
    assert set(words_of(corpus_of(texts, lang).image(query, scheme="cooc"))) == words


def test_a_query_gives_one_image_with_or_without_accents():
    corpus = corpus_of(["États-Unis, douane", "Etats-Unis, guerre"], "fr")
    first, second = (corpus.image(query, scheme="cooc") for query in ("États-Unis", "Etats-Unis"))
    assert (first.items, words_of(first)) == (second.items, words_of(second)) == (24, ["douane", "guerre"])


def test_an_image_of_a_mixed_collection_does_not_tell_languages_apart():
    chance, items = random.Random(3), []
    usual = {"en": ["people", "city", "report", "war", "car"], "de": ["Menschen", "Stadt", "Bericht", "war"]}
    for lang, size, rate in (("en", 3000, 0.03), ("de", 400, 0.15)):
        for number in range(size):
            words = chance.sample(usual[lang], 2)
            if chance.random() < rate:
                words += ["Gaza", *chance.sample(["Hamas", "Rafah", "war" if lang == "en" else "Rafah"], 1)]
            items.append(
                Item(id=f"{lang}{number}", story=f"{lang}{number}", title=", ".join(words), lang=lang)
            )
    assert set(words_of(Corpus(items).image("gaza", scheme="chi", k=3))) == {"hamas", "rafah", "war"}


def test_a_plot_names_the_font_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr("matplotlib.font_manager.findSystemFonts", list)
    reply = corpus_of(["北朝鮮がミサイルを"], "ja").image("北朝鮮", by="year")
    with pytest.raises(SetupError, match="install Noto Sans CJK"):
        draw_staircase(reply, tmp_path / "image.png")
    draw_staircase(reply, tmp_path / "image.svg")
    assert "ミサイル" in (tmp_path / "image.svg").read_text(encoding="utf-8")
