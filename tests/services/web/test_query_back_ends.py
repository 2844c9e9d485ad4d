"""The test of one item, the imaging index and SQLite agree, and so an image's counts are those of Search."""

import random
from contextlib import closing
from datetime import timedelta

import numpy as np
import pytest

import newsglobe
from newsglobe import Corpus, Labelled
from newsglobe.events import index as event_index
from newsglobe.events.digests import ItemDigest
from newsglobe.events.summary import summarise
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.selection.matches import matching_rows
from newsglobe.messages.items import Place
from newsglobe.places.gazetteer import gazetteer, kilometres
from newsglobe.places.lookup import find_places
from newsglobe.query.fields import WithEvents
from newsglobe.query.matching import count_matching_units
from newsglobe.query.parser import parse_query
from newsglobe_services.web.store import search
from newsglobe_services.web.store.coverage import stored_values
from newsglobe_services.web.store.periods import resolve
from newsglobe_services.web.store.search import ItemSearch
from tests.library.imaging.invented import START, news
from tests.services.web.storing import DAY, Store, labelled
from tests.shared_data import SHARED, needs_shared


class BackEnds:
    def __init__(self, store, items):
        self.store, self.items, self.index = store, items, Index()
        store.put(*items)
        self.index.add(items)

    def ids(self, text, unit="item"):
        """What all three find."""
        query, rows = parse_query(text), self.index.rows(unit)
        units = [count_matching_units(query, item, unit) for item in self.items]
        found = rows.items.values[matching_rows(self.index, query, unit) & rows.of_unit(unit)]
        counts = np.bincount(found, minlength=len(self.index.held.values))
        assert [counts[self.index.number_of(item.id)] for item in self.items] == units, text
        ids = {item.id for item, count in zip(self.items, units, strict=True) if count}
        assert set(self.store.ids(text, unit=unit, fold=False, limit=200)) == ids, text
        assert count_in(self.store, text, unit) == (len(ids), sum(units)), text
        return ids


def count_in(store, text, unit="item"):
    return ItemSearch(store.connection, resolve(store.connection), parse_query(text), unit).count()


@pytest.mark.parametrize(
    ("query", "matching", "other"),
    [
        ("u.s.", ["US troops", "U.S.-led force", "the US’s debt"], ["Tell us more"]),
        ("us", ["US troops", "Tell us more"], ["Bus"]),
        ("russia", ["Russia-Ukraine war", "Russia’s oil"], ["Russian oil"]),
        ("États-Unis", ["Les Etats-Unis", "aux états unis"], ["Des états. Unis contre"]),
        ("lodz|coeur", ["Łódź", "au cœur"], ["cour"]),
        ("ukraine", ["Ukra\xadine", "🇺🇦Ukraine", "⚡️Ukraine🔥", "l’Ukraine"], ["Ukrainian"]),
        ("ישראל", ["יִשְׂרָאֵל היום", "ובישראל"], ["ישראלי"]),
        ("ממשלה", ["הממשלה", "לממשלה", "והממשלה"], ["ממשל"]),
        ('צה"ל', ["דובר צה״ל", 'בצה"ל'], ["צה ל"]),
        ("العراق", ["في العراق", "والعراق", "للعراق", "بالعِرَاق"], ["العراقي"]),
        ("حكومة", ["الحكومة", "وللحكومة", "بالحكومة", "لحكومة"], ["حكم"]),
        ("북한", ["북한이 발사", "북한에서는", "북한"], ["남한"]),
        ("北京", ["北京市で", "在北京大学", "北京"], ["北の京"]),
        ("泽连斯基", ["乌克兰总统泽连斯基表示"], ["泽连"]),
        ("รัฐบาล", ["รัฐบาลไทยประกาศ"], ["รัฐสภา"]),
        ("sudan -south", ["Sudan talks"], ["South Sudan talks"]),
        ("ukraine OR gaza", ["Ukraine", "Gaza"], ["Or"]),
        ("flood*", ["Flood", "Flooding"], ["Floor"]),
        ("50,000|o'brien|10:30", ["50,000 flee", "O’Brien wins", "At 10:30"], ["50 flee", "Brien", "At 10"]),
    ],
)
def test_what_every_back_end_finds(store, query, matching, other):
    back_ends = BackEnds(store, [Labelled(id=text, body=text, published=START) for text in matching + other])
    assert back_ends.ids(query) == set(matching)


def test_fields_find_a_language_however_it_is_tagged_and_any_country_mentioned(store):
    french = "Le gouvernement annonce une nouvelle réforme des retraites"
    items = [labelled(str(tag), french, lang=tag, source="Le Monde") for tag in ("fr-CA", "fra", None)]
    back_ends = BackEnds(store, [*items, labelled("en", "Talks resume", "DE", countries=["DE", "FR"])])
    for query in ("lang:fr", "country:France", 'source:"le monde"'):
        assert back_ends.ids(query) == {"fr-CA", "fra", "None"}
    assert back_ends.ids("mentions:FR -country:FR") == {"en"}


def test_a_group_holds_its_subgroups_and_follows_an_edit(store):
    groups = {"both": ["News / Europe", "Wires"], "asia": ["News / Asia"], "none": []}
    back_ends = BackEnds(store, [labelled(name, groups=names) for name, names in groups.items()])
    assert back_ends.ids("group:news") == {"both", "asia"}
    assert back_ends.ids('group:Europe group:"News / Europe" group:Wires') == {"both"}
    back_ends.items[1] = moved = labelled("asia", groups=["Wires"], revision=2)
    store.put(moved)
    back_ends.index.add([moved])
    assert back_ends.ids("group:Wires -group:News") == {"asia"}
    assert set(stored_values(store.connection, "group", None)) == {"News", "Europe", "News / Europe", "Wires"}


def place_at(row):
    return Place(text="", **gazetteer().describe(row))


def town(name):
    return place_at(next(row for row in find_places(name) if not gazetteer().is_region[row]))


def test_an_area_holds_the_places_inside_it(store):
    names = ["Nyala", "El Fasher", "Khartoum", "Omdurman", "Paris", "Paris, Texas"]
    items = [labelled(name, place=town(name)) for name in names]
    unknown = town("Nyala").model_copy(update={"id": 1, "lat": -80.0})
    back_ends = BackEnds(store, [*items, labelled("none"), labelled("unknown", place=unknown)])
    for query, found in {
        "place:nyala": {"Nyala"},
        "place:Darfur": {"Nyala", "El Fasher"},
        "place:Paris -place:Texas": {"Paris"},
        'place:"Paris, US"': {"Paris, Texas"},
        "near:Khartoum": {"Khartoum", "Omdurman"},
        "near:Khartoum,2km": {"Khartoum"},
        'near:"El Fasher",170km': {"El Fasher"},
        'near:"El Fasher",170mi': {"El Fasher", "Nyala"},
        "near:33.6,-95.5,30km": {"Paris, Texas"},
        "near:0,-140,1km": set(),
        "-near:Paris,30000km": {"none", "unknown"},
    }.items():
        assert back_ends.ids(query) == found, query


def test_near_finds_just_the_places_within_the_distance(store):
    chance, places = random.Random(5), gazetteer()
    for centre in map(town, ["Cologne", "Suva"]):
        away = kilometres(places.lat, places.lon, centre.lat, centre.lon)
        rows = chance.sample(np.argsort(away)[:2000].tolist(), 90)
        back_ends = BackEnds(store, [labelled(str(n), place=place_at(row)) for n, row in enumerate(rows)])
        for km in np.quantile(away[rows], [0.1, 0.5, 0.9]).round():
            found = back_ends.ids(f"near:{centre.id},{km}km")
            assert found == {str(n) for n, row in enumerate(rows) if away[row] <= km}


WORDS = "oil Oil. flood Floods, US us U.S. l'été Été-oil 北京 北京市。 京都 (عراق) والعراق 북한이 — oil's"
SOUGHT = "oil floo* flood US us ete 北京 京 市京 عراق 북한 country:FR mentions:DE source:wire lang:en"
SOUGHT += " place:Bavaria place:Lyon near:Munich,600km"
MIDDLE = DAY + timedelta(1)
LEAVES = [*SOUGHT.split(), '"oil flood"', '"floo* us"', '"ete oil"', f"since:{MIDDLE}", f"until:{MIDDLE}"]


def random_query(chance, depth=3):
    if not depth or chance.random() < 0.2:
        return chance.choice(LEAVES)
    form = chance.choice(["{} {}", "({} OR {})", "{}|{}", "{} AND {}", "-({})", "{} NOT {}"])
    return form.format(random_query(chance, depth - 1), random_query(chance, depth - 1))


def test_the_back_ends_match_the_same_items_and_units(store):
    chance = random.Random(12)

    def text():
        return " ".join(chance.choices(WORDS.split(), k=chance.randint(1, 6)))

    def sentences():
        return "! The ".join(text() for _ in range(chance.randint(1, 4)))

    places = [None, *map(town, ["Lyon", "Munich", "Passau", "Brest, FR"])]
    items = [
        labelled(
            str(number),
            text(),
            chance.choice(["FR", "DE", None]),
            chance.randrange(3),
            body=chance.choice([None, sentences(), sentences(), f"{text()}\n\n{text()}"]),
            source=chance.choice(["Wire", "WIRE", "Post", None]),
            countries=chance.sample(["FR", "DE", "US"], 1),
            place=chance.choice(places),
        )
        for number in range(80)
    ]
    back_ends = BackEnds(store, items)
    units = ["item", "item", "headline", "paragraph", "sentence"]
    sizes = [len(back_ends.ids(random_query(chance), chance.choice(units))) for _ in range(240)]
    assert sum(0 < size < len(items) for size in sizes) > 120


def test_units_are_counted_in_the_newest_items_up_to_the_limit_and_only_long_texts_are_read(
    store, monkeypatch
):
    bodies = ["Oil falls.", "Oil falls. Gas too. Oil rises.", "Oil falls. Gas too. Oil rises. Oil and gas."]
    store.put(*(labelled(str(day), "Oil, gas", "FR", day, body=bodies[day % 3]) for day in range(6)))
    read, item_at = [], search.item_at
    monkeypatch.setattr(search, "item_at", lambda *at: read.append(item := item_at(*at)) or item)
    monkeypatch.setattr(search, "COUNT_LIMIT", 4)
    assert count_in(store, "oil", "sentence") == (4, 4 + 3 + 2 + 4)
    assert count_in(store, "oil gas", "sentence") == (4, 2 + 1 + 1 + 2)
    assert {item.body for item in read} == {bodies[2]}


def any_form(word):
    return "(" + "|".join(f'"{form}"' for form in word.forms or [word.word]) + ")"


def assert_counts_are_found(store, reply):
    assert reply.words, reply.error
    assert count_in(store, reply.search, reply.unit) == (reply.items, reply.inside)
    for words, other in ((reply.words, reply.against_search), (reply.against_words, reply.search)):
        for word in words:
            assert count_in(store, word.search, reply.unit)[1] == word.inside
            assert count_in(store, f"({other}) {any_form(word)}", reply.unit)[1] == word.outside


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    items = news(400)
    items += [item.model_copy(update={"id": f"copy{item.id}", "source": "Gamma"}) for item in items[::7]]
    with Store(tmp_path_factory.mktemp("store")) as store:
        store.put(*items)
        yield store, Corpus(items)


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("iraq", {}),
        ("prime minister, wine -oil", {"unit": "sentence"}),
        ("country:Iraq", {"sources": ["daily alpha", "gamma"], "since": "2024-01-20"}),
        ("iraq", {"against": "minister", "unit": "paragraph"}),
        ("iraq", {"against": {"until": "2024-02-20"}}),
        ("iraq", {"since": "2024-02-01", "against": {"query": "oil", "until": "2024-03-20"}, "min_items": 2}),
    ],
)
def test_every_count_of_an_image_is_what_its_search_finds(invented, query, options):
    store, corpus = invented
    assert_counts_are_found(store, corpus.image(query, k=5, **options))


@needs_shared
@pytest.mark.parametrize(
    ("name", "query", "size"),
    [("guardian-2025", "ukraine", None), ("japanese-2016", "北朝鮮", 6000), ("countries-ar", "اليمن", 4000)],
)
def test_on_real_news_too_and_with_the_search_that_a_reader_would_type(store, name, query, size):
    read = list(newsglobe.read(SHARED / "news" / f"{name}.jsonl.gz"))[:size]
    items = [Labelled(**item.model_dump()) for item in read]
    store.put(*items)
    reply = Corpus(items).image(query)
    assert len(reply.words) == 15
    for word in reply.words:
        assert count_in(store, f"{query} {any_form(word)}")[0] == word.inside
        assert count_in(store, f"-{query} {any_form(word)}")[0] == word.outside


@pytest.mark.parametrize("absent", [1, 25_000])
def test_an_event_is_its_items_in_every_back_end(store, absent):
    ids = ["id 0", "id 1", *(f"gone {n}" for n in range(absent))]
    items = [labelled(f"id {n}", f"Flood {'warning' if n % 2 else 'ends'}") for n in range(6)]
    index, known = BackEnds(store, items).index, WithEvents(None, {"ab1": ids}.get)
    for text, numbers in {
        "event:AB1": [0, 1],
        "warning -event:ab1": [3, 5],
        "event:ab1|ends": [0, 1, 2, 4],
    }.items():
        query = parse_query(text, known)
        assert [n for n, item in enumerate(items) if count_matching_units(query, item, "item")] == numbers
        assert np.flatnonzero(matching_rows(index, query)).tolist() == numbers
        found = ItemSearch(store.connection, resolve(store.connection), query).items()
        assert sorted(item.id for item in found) == [f"id {n}" for n in numbers]


@pytest.mark.parametrize("many", [1, 1000])
def test_the_events_of_matching_items_are_the_same_by_either_way_of_finding_them(store, monkeypatch, many):
    monkeypatch.setattr(event_index, "_MANY_ITEMS", many)
    monkeypatch.setattr(event_index, "_BIGGEST", 3)
    with closing(event_index.EventIndex()) as index:
        for size in range(2, 12):
            dated = {"published": None} if size % 3 else {}
            titles = ["Flood" if size % 2 and n == 1 else "Calm" for n in range(size)]
            items = [
                labelled(f"{size}-{n}", title, collection="old", **dated) for n, title in enumerate(titles)
            ]
            store.put(*items)
            digests = [ItemDigest.of(item, item.published) for item in items]
            index.put("old", str(size), summarise("old", str(size), digests))
        floods = ItemSearch(store.connection, resolve(store.connection), parse_query("flood"))
        wanted = event_index.EventFilter(items=floods.key_numbers())
        for limit in (1, 4, None):
            assert [event.id for event in index.ranked("old", wanted, limit)] == ["11", "9", "7", "5", "3"][
                :limit
            ]
