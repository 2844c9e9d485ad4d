"""Each feed format, and the ways in which real documents break it."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import read
from newsglobe.errors import NewsglobeError
from newsglobe.messages.items import MAX_ITEM_BYTES
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.formats.xml_feed import HtmlPageError
from tests.library.reading.feeds.documents import entry_of, rss, story

RSS_090 = b"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
 xmlns="http://my.netscape.com/rdf/simple/0.9/"><channel><title>Post</title></channel>
<item><title>Ferry resumes</title><link>https://post.example/1</link></item></rdf:RDF>"""
RSS_091 = b"""<?xml version="1.0"?><!DOCTYPE rss PUBLIC "-//Netscape Communications//DTD RSS 0.91//EN"
 "http://dtd.example/rss-0.91.dtd"><rss version="0.91"><channel><title>Post</title>
<item><title>Ferry resumes</title><link>https://post.example/1</link></item></channel></rss>"""
RSS_10 = b"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
<channel><title>Post</title></channel><item rdf:about="https://post.example/1"><title>Ferry resumes</title>
</item></rdf:RDF>"""
ATOM = b"""<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://post.example/"><title>Post</title><entry>
<title type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Ferry <b>resumes</b></div></title>
<link rel="enclosure" href="1.mp3"/><link href="1"/><id>urn:1</id></entry></feed>"""
JSON_FEED = b"""\xef\xbb\xbf {"version": "https://jsonfeed.org/version/1.1", "title": "Post",
"items": [{"id": 1, "title": "Ferry resumes", "url": "https://post.example/1"}, null, {"title": []}]}"""


@pytest.mark.parametrize("document", [RSS_090, RSS_091, RSS_10, ATOM, JSON_FEED], ids=range(5))
def test_every_format_gives_the_same_entry(document):
    [entry] = parse_feed(document).entries
    assert (entry.title, entry.link, entry.source) == ("Ferry resumes", "https://post.example/1", "Post")


def test_json_feed_text_keeps_its_paragraphs_and_language():
    item = {"id": "1", "summary": "Back.", "content_text": "One\nline.\n\nTwo < three."}
    [entry] = parse_feed(json.dumps({"language": "pt_br", "items": [item]}).encode()).entries
    assert (entry.summary, entry.body, entry.lang) == ("Back.", "One line.\n\nTwo < three.", "pt-BR")


def test_the_first_alternate_link_is_the_story():
    related = '<atom:link rel="alternate" href="https://post.example/related"/>'
    assert entry_of(story("A", "https://post.example/1") + related).link == "https://post.example/1"


def test_a_redirecting_service_gives_way_to_the_original_link():
    original = "<feedburner:origLink>https://post.example/1</feedburner:origLink>"
    assert entry_of(story("A", "https://proxy.example/~r/x") + original).link == "https://post.example/1"


def test_a_relative_link_is_resolved_against_the_feed():
    address = FeedAddress.parse("https://post.example/feeds/world.xml")
    assert entry_of(story("A", "/news/1"), address=address).link == "https://post.example/news/1"


@pytest.mark.parametrize("link", ["javascript:alert(1)", "file:///tmp/x", "data:text/html,x", "http://["])
def test_a_link_that_is_no_web_address_is_dropped(link):
    assert entry_of(story("A", link)).link is None


@pytest.mark.parametrize(
    ("entry", "url", "released_id"),
    [
        ('<guid isPermaLink="false">https://post.example/?p=7</guid>', None, "fc9c56a108fb81a2db74"),
        (
            "<link/><guid>https://post.example/?p=7</guid>",
            "https://post.example/?p=7",
            "fc9c56a108fb81a2db74",
        ),
        (
            '<atom:link type="application/pdf" href="/7.pdf"/><atom:link type="text/html" href="/7"/>',
            "https://www.post.example/7",
            "88ed7658e9a1dd4cfa62",
        ),
        ("<link>ferry-7</link>", "https://www.post.example/world/ferry-7", "88e421e22f72c5e97d17"),
    ],
)
def test_the_link_is_the_storys_page_and_the_id_is_the_one_that_was_released(entry, url, released_id):
    address, served_at = FeedAddress.parse("http://feeds.example/post"), "https://www.post.example/world/rss"
    [item] = parse_feed(rss(story("Ferry resumes") + entry), address=address, served_at=served_at).items()
    assert (item.url, item.id) == (url, released_id)


def test_a_bare_ampersand_stays_one():
    entry = entry_of("<title>AT&T and R&D; Q & A</title><link>https://post.example/?id=1&copy=2</link>")
    assert (entry.title, entry.link) == ("AT&T and R&D; Q & A", "https://post.example/?id=1&copy=2")


def test_html_entities_that_xml_lacks_are_read():
    assert entry_of("<title>Caf&eacute;&nbsp;&mdash; it&#146;s&#0; open</title>").title.startswith(
        "Café — it’s"
    )


@pytest.mark.parametrize(
    ("label", "codec", "title"),
    [
        ("Shift_JIS", "cp932", "東京の地震①"),
        ("euc-kr", "cp949", "서울 똠방각하"),
        ("windows-874", "cp874", "น้ำท่วมกรุงเทพ"),
        ("gb2312", "gb18030", "朱镕基访问北京"),
        ("ISO-8859-1", "cp1252", "“São Tomé” – 5 €"),
        ("utf-16", "utf-8", "Zürich"),
        ("no-such-thing", "utf-8", "Zürich"),
    ],
)
def test_a_declared_encoding_means_what_it_does_in_a_browser(label, codec, title):
    document = f'<?xml version="1.0" encoding="{label}"?>' + rss(story(title)).decode()
    assert parse_feed(document.encode(codec)).entries[0].title == title


def test_the_responses_charset_is_used():
    body = rss(story("Київ")).decode().encode("cp1251")
    assert parse_feed(body, charset="windows-1251").entries[0].title == "Київ"


def test_a_saved_feed_in_another_encoding_is_refused_until_that_is_named(tmp_path):
    (path := tmp_path / "feed.xml").write_bytes(rss(story("Côte d'Ivoire votes")).decode().encode("cp1252"))
    with pytest.raises(NewsglobeError, match=r"not UTF-8 near .*--encoding"):
        list(read(path))
    assert [item.title for item in read(path, encoding="cp1252")] == ["Côte d'Ivoire votes"]


def test_a_byte_order_mark_outranks_the_responses_charset():
    assert parse_feed(b"\xef\xbb\xbf" + rss(story("Zürich")), charset="latin1").entries[0].title == "Zürich"


@pytest.mark.parametrize("title", ["“Zürich” votes", "São Tomé: día uno", "Київ", "東京"])
def test_one_broken_byte_does_not_garble_the_other_entries(title):
    body = rss(story(title), story("Cut XX")).replace(b"XX", b"\xc3")
    assert parse_feed(body).entries[0].title == title


def test_utf_16_is_read():
    assert parse_feed(rss(story("Zürich")).decode().encode("utf-16")).entries[0].title == "Zürich"


def test_a_script_warning_before_the_document_is_ignored():
    body = b'\n<b>Warning</b>: old call<br/>\n<?xml version="1.0"?>' + rss(story("Ferry resumes"))
    assert parse_feed(body).entries[0].title == "Ferry resumes"


def test_an_unclosed_element_loses_no_entry():
    feed = parse_feed(rss("<title>One</title><description>a<br>b &amp; c</description>", story("Two")))
    assert [(entry.title, entry.summary) for entry in feed.entries] == [("One", "a b & c"), ("Two", None)]


def test_a_feed_without_entries_is_no_error():
    assert parse_feed(rss()).entries == []


@pytest.mark.parametrize("page", [b"<!DOCTYPE html><title>404</title>", b"<html><body><feed></feed>"])
def test_an_html_page_is_reported(page):
    with pytest.raises(HtmlPageError, match="HTML page, not a feed"):
        parse_feed(page)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"Service unavailable", "not an RSS, Atom or JSON feed"),
        (b"<urlset><url/></urlset>", "no headlines"),
        (b'{"error": "quota"}', "not a JSON Feed"),
        (b'{"items": [', "JSON is broken"),
        (b"[" * 100_000, "JSON is broken"),
    ],
    ids=range(6),
)
def test_what_is_no_feed_is_reported(body, cause):
    with pytest.raises(NewsglobeError, match=cause):
        parse_feed(body)


def test_a_plain_declared_entity_is_expanded():
    body = b'<!DOCTYPE rss [<!ENTITY paper "Harbour Post">]>' + rss("<title>&paper; turns 100</title>")
    assert parse_feed(body).entries[0].title == "Harbour Post turns 100"


def test_nested_entities_do_not_expand():
    levels = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    body = f'<!DOCTYPE rss [<!ENTITY e0 "ha">{levels}]>'.encode() + rss("<title>&e9;</title>")
    assert parse_feed(body).entries[0].title == "&e9;"


def test_an_entity_cannot_open_a_file(tmp_path):
    (tmp_path / "diary").write_text("dear diary")
    declaration = f'<!DOCTYPE rss [<!ENTITY x SYSTEM "{(tmp_path / "diary").as_uri()}">]>'
    assert parse_feed(declaration.encode() + rss("<title>A &x;</title>")).entries[0].title == "A &x;"


def test_a_body_that_is_a_path_is_not_opened(tmp_path):
    (tmp_path / "feed.xml").write_bytes(rss(story("Local")))
    with pytest.raises(NewsglobeError):
        parse_feed(str(tmp_path / "feed.xml").encode())


def test_a_huge_entry_is_cut_to_fit_an_item():
    text = "<p>Київ сьогодні.</p>" * 15_000
    [item] = parse_feed(rss(story("Т" * 5000, description=text))).items()
    assert MAX_ITEM_BYTES * 0.9 < len(item.encode()) <= MAX_ITEM_BYTES


@pytest.mark.parametrize(
    ("date", "utc"),
    [
        ("Tue, 14 Jun 2016 12:00:00 IST", (2016, 6, 14, 6, 30)),
        ("Tue, 14 Jun 2016 12:00:00 BST", (2016, 6, 14, 11)),
        ("Tue, 14 Jun 2016 12:00:00 CEST", (2016, 6, 14, 10)),
        ("Tue, 14 Jun 2016 08:00:00 AEST", (2016, 6, 13, 22)),
        ("Tue, 14 Jun 2016 12:00:00 JST", (2016, 6, 14, 3)),
        ("Seg, 24 Set 2018 19:18:49 -0300", (2018, 9, 24, 22, 18, 49)),
        ("Mon, 01/05/2026 - 10:00", (2026, 1, 5, 10)),
        ("Fri, 01/05/2026 - 10:00", (2026, 5, 1, 10)),
        ("lun, 05/01/2026 - 10:00", (2026, 1, 5, 10)),
        ("Di, 03 Mär 2020 10:00:00 +0100", (2020, 3, 3, 9)),
    ],
)
def test_named_zones_and_local_months_are_read(date, utc):
    assert entry_of(story("A", date=date)).stated == datetime(*utc, tzinfo=UTC)


@pytest.mark.parametrize("date", ["Thu, 01 Jan 1970 00:00:00 GMT", "0001-01-01T00:00:00Z", "soon"])
def test_a_false_date_gives_way_to_the_entrys_other_date(date):
    updated = "<dc:date>2024-05-06T07:00:00Z</dc:date>"
    assert entry_of(story("A", date=date)).stated is None
    assert entry_of(story("A", date=date) + updated).stated == datetime(2024, 5, 6, 7, tzinfo=UTC)


PIECES = [
    *("<item>", "</item>", "<title>", "</title>", "<description>", "</description>", "<link>", "</link>"),
    *("<![CDATA[", "]]>", "&", "&#", "&#xD800;", "&#99999999;", "&lt;", "<a href='", "</a>", "<!--", "<"),
    *("<source>", "<guid>", "<content:encoded>", "<pubDate>", "http://[", "word ", "\x00", "é", ">", "<!["),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_document_gives_valid_items_or_a_clear_error(pieces):
    try:
        items = parse_feed(rss(story("Whole"), "".join(pieces))).items()
    except NewsglobeError:
        return
    assert items[0].title == "Whole"
    assert all(item.decode(item.encode()) == item for item in items)
