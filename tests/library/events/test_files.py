"""The events of a file, from Python and the command line."""

import json
from datetime import date

import pytest

from newsglobe import Corpus, Item, find_events
from newsglobe.errors import QueryError
from tests.library.events.news import a_day, reports
from tests.pipeline import newsglobe

ITEMS = [
    Item(**item.model_dump(include={"id", "title", "source", "published"}))
    for item in [*a_day(), *reports("quake", day=1), *reports("strike", day=5)]
]


def found(**conditions):
    return [(event.items[0].id, event.period_items) for event in find_events(ITEMS, **conditions)]


def test_events_are_ranked_by_their_size_in_the_period():
    assert [first for first, _ in found()][:2] == ["ferry0", "quake0"]
    assert found(day=date(2024, 5, 6)) == [("ferry0", 5), ("strike0", 3), ("quake0", 2)]
    assert found(day=date(2024, 5, 7)) == [("quake0", 2)]
    assert found(day=date(2024, 5, 8)) == []


def test_a_country_or_a_query_selects_events():
    assert sorted(found(country="Kenya")) == [("5strike0", 3), ("strike0", 3)]
    assert found(query="coastguard") == [("ferry0", 5)]
    ferry = find_events(ITEMS)[0]
    assert found(query=f"event:{ferry.id}") == [("ferry0", 5)]
    with pytest.raises(QueryError, match="no event 'abc'"):
        found(query="event:abc")


def test_an_event_of_a_file_has_a_word_image():
    corpus = Corpus(ITEMS)
    reply = corpus.image(f"event:{find_events(ITEMS)[0].id}", min_items=2)
    assert (reply.inside, reply.words[0].word.lower() in ("crete", "ferry")) == (5, True)
    assert "no event 'abc'" in corpus.image("event:abc").error.message


def test_the_command_gives_every_item_its_event_whatever_the_order_of_the_file(tmp_path):
    (file := tmp_path / "news.jsonl").write_bytes(b"\n".join(item.encode() for item in reversed(ITEMS)))
    lines = newsglobe({}, "events", file, "--items", "--json").stdout.splitlines()
    expected = {item.id: event.id for event in find_events(ITEMS) for item in event.items}
    assert {row["id"]: row["event"] for row in map(json.loads, lines)} == {
        item.id: expected.get(item.id) for item in ITEMS
    }
