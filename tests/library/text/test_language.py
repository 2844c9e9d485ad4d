import pytest

from newsglobe import Item, read
from newsglobe.text.language import UNKNOWN, detect_language, language_of
from tests.shared_data import SHARED, needs_shared

HEADLINES = {
    "en": ["Floods close roads", "Chelsea v Everton: Premier League", "Gaza", "KEYCORP 3RD QTR SHR 85 CTS"],
    "es": ["El gobierno sube las pensiones"],
    "fr": ["Les agriculteurs bloquent une autoroute"],
    "de": ["Bahn streicht hunderte Züge"],
    "pt": ["Chuvas deixam milhares sem luz"],
    "it": ["Sciopero dei treni, disagi per i pendolari"],
    "nl": ["Kabinet wil strengere regels voor huurwoningen"],
    "pl": ["Rząd podnosi płacę minimalną"],
    "ru": ["Правительство повысило пенсии"],
    "uk": ["Уряд підвищив пенсії"],
    "tr": ["Hükümet asgari ücreti artırdı"],
    "ar": ["الحكومة ترفع أسعار الوقود"],
    "fa": ["دولت قیمت بنزین را افزایش داد"],
    "he": ["הממשלה אישרה את התקציב"],
    "hi": ["सरकार ने पेट्रोल के दाम बढ़ाए"],
    "id": ["Pemerintah menaikkan harga bahan bakar"],
    "vi": ["Chính phủ tăng giá xăng dầu"],
    "th": ["รัฐบาลขึ้นราคาน้ำมัน"],
    "ko": ["정부가 최저임금을 올렸다"],
    "ja": ["首相が帰国 慰霊碑に献花", "県議会、条例改正案可決"],
    "zh": ["政府提高最低工资", "政府調高最低工資"],
    "sv": ["Regeringen höjer skatten på bensin"],
    UNKNOWN: ["Mae'r llywodraeth yn codi'r dreth eto", "Serikali yapandisha bei ya mafuta nchini", "ព័ត៌មានថ្មី"],
}


@pytest.mark.parametrize(("language", "text"), [(k, text) for k, some in HEADLINES.items() for text in some])
def test_a_bare_headline_is_enough(language, text):
    assert detect_language(text) == language


@pytest.mark.parametrize(("tag", "language"), [("fra", "fr"), ("GER", "de"), ("pt-BR", "pt"), ("iw", "he")])
def test_a_declared_language_wins_in_any_spelling(tag, language):
    assert language_of(Item(title="Floods close the roads", lang=tag)) == language


def test_a_tag_that_names_no_language_is_passed_over():
    assert language_of(Item(title="Les agriculteurs bloquent une autoroute", lang="und")) == "fr"


def test_odd_characters_do_no_harm():
    assert detect_language("Floods \0 close \ud800 the roads") == "en"


@needs_shared
@pytest.mark.parametrize("language", ["fr", "ru", "es", "de", "pl", "ar"])
def test_real_headlines_are_told_apart(language):
    titles = [item.title for item in read([SHARED / f"news/countries-{language}.jsonl.gz"]) if item.title]
    assert sum(detect_language(title) == language for title in titles) / len(titles) > 0.96
