"""Each way in which a language writes a place, in items that do not say what their language is."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import classify, dictionary_for
from tests.library.newsmap.stream import item, news
from tests.shared_data import SHARED, needs_shared

KINDS = {
    "lower-case demonym": [
        ("Los agricultores chilenos piden ayuda por la sequía", "CL"),
        ("Les infirmières belges réclament de meilleurs salaires", "BE"),
        ("Il governo greco taglia le tasse sulla benzina", "GR"),
    ],
    "initials": [
        ("Una tormenta deja sin luz a miles de hogares en EE.UU.", "US"),
        ("La inflación vuelve a subir en EE. UU. durante el verano", "US"),
        ("Incêndios obrigam milhares de pessoas a fugir nos EUA", "US"),
    ],
    "elision": [
        ("L’Éthiopie inaugure un nouveau barrage sur le fleuve", "ET"),
        ("Le coste dell'Albania attirano sempre più turisti", "AL"),
    ],
    "case ending": [
        ("Na Węgrzech rosną ceny żywności i paliwa", "HU"),
        ("Powódź w Wielkiej Brytanii odcięła kilka wsi", "GB"),
        ("Жители Казахстана жалуются на рост цен", "KZ"),
        ("У Харкові відновили рух метро після перерви", "UA"),
        ("Spaniens Wirtschaft wächst schneller als erwartet", "ES"),
    ],
    "compound": [
        ("Schwere Unwetter richten in Norditalien große Schäden an", "IT"),
        ("Das US-Parlament streitet weiter über die Schulden", "US"),
        ("Hochwasser in Südtirol zerstört mehrere Brücken", "IT"),
    ],
    "joined article or particle": [
        ("افتتاح مطار جديد بالمغرب خلال الشهر المقبل", "MA"),
        ("שיטפונות קשים באיטליה לאחר ימים של גשם", "IT"),
        ("베트남에서 태풍으로 수천 명이 대피했다", "VN"),
        ("Yunanistan'da orman yangınları kontrol altına alındı", "GR"),
    ],
    "other name": [
        ("Noorse boeren protesteren tegen de nieuwe regels", "NO"),
        ("Banjir besar melanda Belanda, ribuan warga mengungsi", "NL"),
        ("سیل در ترکیه صدها خانه را ویران کرد", "TR"),
        ("श्रीलंका में भारी बारिश से कई गांव डूबे", "LK"),
    ],
    "accents that count": [
        ("Cháy rừng lan rộng ở Hàn Quốc khiến nhiều người phải sơ tán", "KR"),
        ("Ao cá của người dân bị ngập sau trận mưa lớn", None),
    ],
    "no spaces": [
        ("น้ำท่วมหนักในเวียดนามทำให้ประชาชนต้องอพยพ", "VN"),
        ("巴西遭遇严重干旱，咖啡价格上涨", "BR"),
        ("義大利火山噴發，機場暫時關閉", "IT"),
        ("タイムを縮める走り方を教えます", None),
    ],
    "one character": [
        ("英首相、辞任の意向を表明", "GB"),
        ("美 대통령의 새 관세에 업계가 긴장했다", "US"),
        ("玄米と白米、体にいいのはどちらか", None),
        ("雨の日に家の中でできる遊び", None),
        ("ある朝に台から落ちた猫のはなし", None),
        ("ひと味を加えて冬を越すための工夫", None),
    ],
    "a name inside a name": [("内蒙古草原迎来今年第一场雪", "CN"), ("南スーダンで洪水が続く", "SS")],
    "common word": [
        ("Cómo preparar una salsa de chile para toda la familia", None),
        ("Warum gesundes Essen oft so teuer ist", None),
    ],
    "not shipped": [
        ("Stora översvämningar i Tyskland efter flera dagars regn", "DE"),
        ("Tyskland och Frankrike är oense om den nya budgeten", None),
        ("Mae'r ysgol ar gau heddiw oherwydd yr eira trwm", None),
    ],
}

DEEDS = {
    "de": ["will neue Wahlen", "senkt die Steuern", "besucht eine Schule", "lobt die Polizei", "tritt ab"],
    "ja": ["が辞任", "が演説", "が減税を発表", "が工場を視察", "が会見"],
    "ru": ["снизил налоги", "открыл мост", "посетил школу", "ушёл с поста", "дал интервью"],
}
STREAMS = {
    "de": ("Regierung in {}: {} {}", ["Kenia", "Peru", "Norwegen"], "Warum {} heute die Regierung lobt"),
    "ja": ("{}の政府、{}{}", ["ケニア", "ペルー", "ノルウェー"], "{}が政府を批判"),
    "ru": ("Власти {}: {} {}", ["Кении", "Перу", "Норвегии"], "Почему {} критикует власти"),
}
PEOPLE = {
    "de": ["Otieko", "Mamanil", "Eskeland"],
    "ja": ["オティエコ", "ママニル", "エスケランド"],
    "ru": ["Отиеко", "Маманиль", "Эскеланд"],
}


def stream(lang):
    pattern, countries, question = STREAMS[lang]
    titles = [
        pattern.format(country, f"{title} {person}".strip(), deed)
        for country, person in zip(countries, PEOPLE[lang], strict=True)
        for deed in DEEDS[lang]
        for title in ["президент" if lang == "ru" else ""]
    ]
    taught = [item(title, day, lang=lang) for day in range(3) for title in titles]
    return [*taught, item(question.format(PEOPLE[lang][2]), 2, lang=lang)]


@pytest.mark.parametrize(("title", "expected"), [case for cases in KINDS.values() for case in cases])
def test_headline(title, expected):
    assert classify([Item(title=title)])[0].country == expected


@pytest.mark.parametrize("lang", STREAMS)
def test_names_are_learned_whatever_capitals_show(lang):
    found = classify(stream(lang))[-1]
    assert (found.country, found.evidence) == ("NO", [PEOPLE[lang][2]])
    names = dict(dictionary_for(stream(lang)).top("NO", 20))
    assert PEOPLE[lang][2].upper() in names
    assert not names.keys() & {"REGIERUNG", "STEUERN", "政府", "ВЛАСТИ"}


def test_the_home_countrys_everyday_words_do_not_outvote_a_country_in_the_headline():
    home = [
        item(f"東京の議会、憲法と予算の投票{deed}", day, lang="ja")
        for day in range(8)
        for deed in DEEDS["ja"]
    ]
    asked = item("タイの議会、憲法と予算の投票へ", 7, lang="ja")
    found = classify([*stream("ja"), *home, asked])[-1]
    assert (found.country, found.countries) == ("TH", ["TH"])


def test_a_mixed_stream_gives_each_language_the_labels_that_it_has_alone():
    streams = [news(), *map(stream, STREAMS)]
    mixed = classify([each for items in streams for each in items])
    alone = [each for items in streams for each in classify(items)]
    assert mixed == alone


def test_the_command_counts_the_items_of_other_languages_and_loads_only_its_own(tmp_path):
    rows = [{"title": "Regn i Peru", "lang": "sv"}, {"title": "Pluie au Pérou", "lang": "fr"}]
    (tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, rows)))
    script = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print('opened', args[0]))\n"
        "from newsglobe_services.cli.main import main\n"
        "main()"
    )
    command = [sys.executable, "-c", script, "classify", tmp_path / "news.jsonl"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "languages that have no seeds: 1 of 2 (sv 1)" in done.stderr
    opened = {Path(line).parent.name for line in done.stdout.splitlines() if line.endswith("seeds.yml")}
    assert opened == {"en", "fr"}  # English lends its ambiguous names to a language without seeds.


@needs_shared
def test_reference_cases():
    cases = [json.loads(line) for line in (SHARED / "cases/languages.jsonl").read_text("utf-8").splitlines()]
    assert [classify([Item(**case)])[0].country for case in cases] == [case["expected"] for case in cases]
