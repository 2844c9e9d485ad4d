"""Countries' leaders place an item from the first day, and give way to the place that it names."""

import pytest

from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import classify
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.places.countries import country_codes
from newsglobe.text.languages import shipped_languages

HEADLINES = [
    ("ar", "أردوغان يعلن تعديلا وزاريا واسعا", "TR"),
    ("de", "Milei kündigt neue Sparpläne der Regierung an", "AR"),
    ("de", "Orbáns Regierung senkt die Steuern", "HU"),
    ("es", "Ramaphosa anuncia cambios en el gobierno", "ZA"),
    ("fa", "اردوغان کابینه جدید را معرفی کرد", "TR"),
    ("fr", "Lula annonce une réforme des impôts", "BR"),
    ("he", "ארדואן הודיע על ממשלה חדשה", "TR"),
    ("hi", "पुतिन ने नई सरकार की घोषणा की", "RU"),
    ("id", "Macron umumkan susunan kabinet baru", "FR"),
    ("it", "Erdogan annuncia un rimpasto di governo", "TR"),
    ("ja", "マクロン氏、内閣改造を表明", "FR"),
    ("ko", "마크롱이 새 총리를 임명했다", "FR"),
    ("nl", "Meloni kondigt nieuwe belastingen aan", "IT"),
    ("pl", "Rząd Macrona podnosi podatki", "FR"),
    ("pt", "Starmer anuncia mudanças no governo", "GB"),
    ("ru", "Правительство Орбана снизило налоги", "HU"),
    ("th", "ปูตินแต่งตั้งรัฐมนตรีคนใหม่", "RU"),
    ("tr", "Macron'un hükümeti vergileri artırdı", "FR"),
    ("uk", "Уряд Орбана знизив податки", "HU"),
    ("vi", "Ông Macron công bố nội các mới", "FR"),
    ("zh", "马克龙任命新总理", "FR"),
]


def country_of(title, lang):
    return classify([Item(title=title, lang=lang)])[0].country


@pytest.mark.parametrize(("lang", "title", "expected"), HEADLINES)
def test_a_leader_places_an_item_that_names_no_place(lang, title, expected):
    assert country_of(title, lang) == expected


@pytest.mark.parametrize(
    ("lang", "title", "expected"),
    [
        ("de", "Macron in Peru eingetroffen", "PE"),
        ("es", "Protestas en Kenia contra la visita de Trump", "KE"),
        ("fr", "Poutine est arrivé en Mongolie", "MN"),
        ("ja", "オバマ氏、ケニアに到着", "KE"),
        ("ru", "Эрдоган прибыл в Египет", "EG"),
    ],
)
def test_the_place_of_a_visit_wins_over_the_visitors_country(lang, title, expected):
    assert country_of(title, lang) == expected


@pytest.mark.parametrize(
    ("lang", "food", "leader", "expected"),
    [
        ("es", "Maduro y dulce: cómo elegir el mejor melón", "Maduro anuncia un nuevo gabinete", "VE"),
        ("fr", "Poutine maison : le secret de la sauce", "Poutine nomme un nouveau ministre", "RU"),
        ("it", "Meloni e angurie, come sceglierli", "Meloni annuncia un rimpasto", "IT"),
        ("pt", "Lula recheada para o almoço de domingo", "Lula anuncia novo ministro", "BR"),
    ],
)
def test_a_food_that_is_spelled_like_a_leader_places_nothing(lang, food, leader, expected):
    assert (country_of(food, lang), country_of(leader, lang)) == (None, expected)


@pytest.mark.parametrize("language", shipped_languages())
def test_every_language_has_hints_and_each_is_of_a_country(language):
    countries = {hint.country for hint in load_lexicon().of_language(language).hints}
    assert countries
    assert countries <= set(country_codes())
