"""Which items make an event."""

import pytest

from newsglobe.events.store import EventStore
from tests.library.events.news import a_day, report, reports, unrelated


def events_of(items):
    store = EventStore("news", is_live=False)
    for item in items:
        store.add(item)
    return sorted((change.event for change in store.changes()), key=lambda event: -event.item_count)


def members(items):
    return [[item.id for item in event.items] for event in events_of(items)]


def ids(items):
    return [item.id for item in items]


def test_reports_of_one_happening_are_an_event_and_other_items_stand_alone():
    assert members(a_day()) == [ids(reports(name)) for name in ("ferry", "strike", "quake")]


def test_an_event_says_what_where_when_and_who():
    place = {
        "text": "Crete",
        "name": "Crete",
        "kind": "region",
        "country": "GR",
        "lat": 35,
        "lon": 25,
        "id": 1,
    }
    items = reports("ferry", place=place)
    copy = report("copy", items[0].title, 45, country="GR")
    again = report("again", "Crete ferry capsized in a storm", 50, source=items[1].source.upper())
    [event] = events_of([*items, copy, again, *unrelated(20)])
    assert event.headline == next(item.title for item in [*items, again] if item.id == event.headline_item)
    assert (event.country, event.place.name, event.names) == ("GR", "Crete", ["Crete"])
    assert (event.first, event.last) == (items[0].published, again.published)
    assert (event.item_count, event.source_count) == (7, 5)
    assert [item.id for item in event.items if item.is_copy] == ["copy"]
    assert ids(event.reports) == ids(items)


def test_a_long_crisis_is_a_series_of_events():
    items = [item for day in range(9) for item in reports("ferry", day, source=None)]
    assert [(event.last - event.first).days for event in events_of(items)] == [2, 2, 2]


def test_a_sources_daily_fixture_stops_being_an_event():
    days = ["Monday 6 May", "Tuesday 7 May", "Wednesday 8 May", "Thursday 9 May"]
    items = [
        report(f"{day}-{hour}", f"Markets at {hour}:00 on {name}", day * 1440 + hour, source="Radio")
        for day, name in enumerate(days)
        for hour in (9, 13, 17)
    ]
    assert members(items) == [["0-9", "0-13", "0-17"]]


@pytest.mark.parametrize(
    ("language", "one", "other", "apart"),
    [
        ("ru", "Паром затонул у берегов Крита", "На Крите ищут пассажиров парома", "Врачи начали забастовку"),
        (
            "de",
            "Fähre vor Kreta gekentert",
            "Kreta: Suche nach Opfern der Fähre",
            "Ärzte streiken in Nairobi",
        ),
        ("ja", "クレタ島沖でフェリーが転覆", "フェリー転覆、クレタ島で捜索続く", "医師がストライキを開始"),
        ("zh", "克里特岛附近渡轮倾覆", "渡轮在克里特岛倾覆多人失踪", "医生开始罢工"),
        ("ar", "غرق عبارة قبالة جزيرة كريت", "البحث عن ناجين بعد غرق عبارة كريت", "الأطباء يبدؤون إضرابا"),
        ("ko", "크레타 앞바다에서 여객선 전복", "여객선이 크레타에서 전복, 실종자 수색", "의사들 파업 시작"),
        ("th", "เรือข้ามฟากล่มนอกเกาะครีต", "ค้นหาผู้รอดชีวิตเรือข้ามฟากล่ม", "แพทย์นัดหยุดงาน"),
    ],
)
def test_other_languages_and_scripts(language, one, other, apart):
    items = [report(str(n), title, n, lang=language) for n, title in enumerate([one, other, apart])]
    assert members(items) == [["0", "1"]]


def _in_three_languages(day=0, countries=("PE", "PE", "PE")):
    titles = {
        "en": "Bridge falls in Arequipa, killing 47, says Governor Quillacta",
        "fr": "Un pont s'effondre à Arequipa : 47 morts, selon Quillacta",
        "ru": "В Арекипе рухнул мост: 47 погибших, сообщил Кильякта",
    }
    return [
        report(f"{lang}{day}", title, day * 1440, lang=lang, country=country, confidence=0.9)
        for (lang, title), country in zip(titles.items(), countries, strict=True)
    ]


def test_names_and_figures_link_languages():
    [event] = events_of(_in_three_languages())
    assert (sorted(event.languages), event.source_count) == (["en", "fr", "ru"], 3)


def test_languages_are_not_linked_across_countries_or_by_names_that_are_always_in_the_news():
    assert members(_in_three_languages(countries=("PE", "CL", None))) == []
    usual = [report(f"u{n}", f"Arequipa Quillacta 47 {item.title}", n) for n, item in enumerate(unrelated(9))]
    found = members([*usual, *_in_three_languages(day=3)[:2]])
    assert not any("fr3" in event for event in found)


def test_undated_items_and_items_without_words_are_grouped_too():
    items = [*reports("quake", published=None), report("a", "!!!", published=None), report("b", "the of")]
    [event] = events_of(items)
    assert (ids(event.items), event.first) == (["quake0", "quake1"], None)


def test_a_big_happening_is_not_part_of_a_small_story_two_days_before():
    warning = report("warning", "Crete ferry could capsize, survivors and captain say")
    assert members([warning, *reports("ferry", day=1)])[0][0] == "warning"
    assert members([warning, *reports("ferry", day=2)]) == [ids(reports("ferry", day=2))]
