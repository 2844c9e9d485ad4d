"""The reference folder's real feeds and OPML files."""

import csv
import re
from functools import cache

import pytest
from lxml import etree

from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.feed_list import read_feed_list
from tests.shared_data import SHARED, needs_shared

pytestmark = needs_shared
FEEDS = SHARED / "feeds"
NOT_PLAIN = re.compile(
    r"</?(?:p|a|b|br|img|div|span)\b|&#?\w+;|[\x00-\x09\x0b-\x1f\ufffd]|Ã[©£§]"
    r"|Continue reading|\[mehr\]|বিস্তারিত$"
)


def index(opml):
    with (FEEDS / "INDEX.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return {row["file"]: int(row["entries"]) for row in rows if (row["format"] == "opml") == opml}


@cache
def items_of(name):
    return parse_feed(
        (FEEDS / name).read_bytes(), charset="latin1" if name == "uol-pt-2018.xml" else None
    ).items()


def test_every_entry_becomes_an_item():
    expected = index(opml=False)
    # Two of its entries are empty placeholders.
    expected["dw-uk-2016.rdf"] -= 2
    assert {name: len({item.id for item in items_of(name)}) for name in expected} == expected


def test_no_markup_or_boilerplate_is_left():
    texts = [
        text
        for name in index(opml=False)
        for i in items_of(name)
        for text in (i.title, i.summary, i.body)
        if text
    ]
    assert [found[0] for text in texts if (found := NOT_PLAIN.search(text))] == []


def test_every_dated_feed_keeps_its_dates():
    undated = {name for name in index(opml=False) if not all(item.published for item in items_of(name))}
    assert undated == {"heise-de-rss090.rdf"}


def test_each_el_pais_entry_links_to_its_own_story():
    entries = parse_feed((FEEDS / "el-pais-brasil-pt-2020.xml").read_bytes()).entries
    assert [entry.link for entry in entries] == [entry.guid for entry in entries]


def test_google_news_gives_publishers_and_bare_headlines():
    items = items_of("google-news-2022.xml")
    assert len({item.source for item in items}) > 15
    assert not [item for item in items if item.summary or item.title.endswith(f" - {item.source}")]


def test_a_story_in_two_feeds_of_one_publisher_has_one_id():
    world, home = (
        {item.url: item.id for item in items_of(f"nyt-{name}-2026.xml")} for name in ("world", "home")
    )
    both = world.keys() & home.keys()
    assert both
    assert all(world[url] == home[url] for url in both)


@pytest.mark.parametrize("name", ["netnewswire-subs.opml", "plenary-germany.opml", "plenary-india.opml"])
def test_every_feed_in_an_opml_file_is_found(name):
    listed = read_feed_list(FEEDS / name)
    # One address is there in two spellings.
    repeats = name == "netnewswire-subs.opml"
    assert (len(listed.addresses) + repeats, listed.faults) == (index(opml=True)[name], [])


def test_a_readers_titles_and_folders_are_those_that_an_xml_parser_finds():
    listed = read_feed_list(path := FEEDS / "netnewswire-subs.opml")
    expected = {
        (" ".join(outline.get("text").split()), outline.getparent().get("text"))
        for outline in etree.parse(path).iterfind(".//outline[@xmlUrl]")
    }
    assert {(feed.title, feed.groups and feed.groups[0]) for feed in listed.options.values()} == expected


def test_a_feed_that_only_its_server_calls_latin_1_is_read():
    feed = parse_feed((FEEDS / "uol-pt-2018.xml").read_bytes(), charset="ISO-8859-1")
    assert feed.entries[0].title.endswith("simulações de 2º turno")
