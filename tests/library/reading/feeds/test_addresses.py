"""Feed addresses, their secrets, and lists of them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.errors import NewsglobeError
from newsglobe.messages.feeds import FeedOptions
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.feed_list import parse_feed_list, read_feed_list
from newsglobe.reading.feeds.opml import to_opml
from tests.library.reading.feeds.documents import rss, story

A, B = "https://a.example/rss?q=peru&hl=en", "https://b.example/feed"


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://ann:hunter2@a.example/rss", "https://***@a.example/rss"),
        ("https://a.example/rss?q=peru&api_key=abc&t=1", "https://a.example/rss?q=peru&api_key=***&t=***"),
        ("https://a.example/rss?s3cr3t", "https://a.example/rss?***"),
        ("https://a.example/f/9f8e7d6c5b4a39281706f5e4.xml", "https://a.example/f/***.xml"),
        ("https://a.example/f/xK3-pQ9_zLm2Vb7nR/rss", "https://a.example/f/***/rss"),
        ("https://a.example/my-token-42/rss", "https://a.example/***/rss"),
        ("https://a.example/token/swordfish/rss", "https://a.example/token/***/rss"),
        ("https://a.example/f/a8f3k2x9/rss", "https://a.example/f/***/rss"),
        ("https://a.example/f/xKqPzLmWvRt.xml", "https://a.example/f/***.xml"),
        ("https://a.example/private/feed/bluebird/rss.xml", "https://a.example/private/feed/***/rss.xml"),
        ("https://a.example/password/feedback.rss", "https://a.example/password/***.rss"),
        ("https://a.example/f/bluebird/rss#token=bluebird", "https://a.example/f/***/rss"),
        ("https://a.example/wren.xml#token=wren&encoding=gbk", "https://a.example/***.xml#encoding=gbk"),
        ("https://a.example/rss;jsessionid=abc1", "https://a.example/***"),
    ],
)
def test_secrets_are_masked(address, shown):
    parsed = FeedAddress.parse(address)
    assert (parsed.shown, parsed.whole) == (shown, address)
    assert address not in repr(parsed)


@pytest.mark.parametrize(
    "address",
    [A, "https://a.example/services/xml/rss/World.xml", "http://a.example:81/el-pais-brasil-2020.xml"],
)
def test_an_ordinary_address_is_shown_whole(address):
    assert FeedAddress.parse(address).shown == address


@pytest.mark.parametrize("typed", ["b.example/feed", " HTTPS://B.example/feed#top ", "feed://b.example/feed"])
def test_spellings_of_an_address_are_one_feed(typed):
    assert FeedAddress.parse(typed) == FeedAddress.parse(B)


@pytest.mark.parametrize(
    "typed",
    [
        *("file:///tmp/hunter2", "ftp://ann:hunter2@a.example", "hunter2", "http://", "http://a b/hunter2"),
        *("https://ann:hunter2/x@a.example/", "https://***@a.example/"),
        *("https://a.example/hunter2#token=hunter", "https://a.example/#encoding=hunter2"),
    ],
)
def test_what_is_no_address_is_refused_without_being_quoted(typed):
    with pytest.raises(NewsglobeError) as raised:
        FeedAddress.parse(typed)
    assert "hunter2" not in str(raised.value)


def test_secrets_that_the_server_echoes_reach_no_item():
    address = FeedAddress.parse("https://ann:hunter2@a.example/rss?token=t0ps3cret")
    body = rss(
        story("One", "/1?id=7&token=t0ps3cret", description="Your key is t0ps3cret."),
        story("Two", address.whole.replace("rss", "2")),
        channel=f"<title>{address.whole}</title>",
    )
    items = parse_feed(body, address=address).items()
    assert [item.url for item in items] == ["https://a.example/1?id=7", "https://a.example/2"]
    assert not any(secret in item.encode() for item in items for secret in (b"hunter2", b"t0ps3cret"))


def test_a_named_token_leaves_the_links_however_plain_it_is():
    address = FeedAddress.parse("https://a.example/bluebird/rss?id=4711#token=bluebird&token=4711")
    body = rss(story("One", "/bluebird/1?id=4711&n=47110"), story("Bluebirds return", "2"))
    assert [(item.title, item.url) for item in parse_feed(body, address=address).items()] == [
        ("One", "https://a.example/***/1?n=47110"),
        ("Bluebirds return", "https://a.example/***/2"),
    ]


def listed(tmp_path, content, encoding="utf-8"):
    (tmp_path / "feeds").write_bytes(content.encode(encoding))
    found = read_feed_list(tmp_path / "feeds")
    return [address.whole for address in found.addresses], found.faults


def test_malformed_opml_gives_every_feed(tmp_path):
    opml = f"""<opml><body><outline text="Folder & "more"">
        <outline description="<p>News</p> & views" xmlUrl="{A}">
        <!-- <outline xmlUrl="https://old.example/"/> --><outline xmlUrl=""/>
        <outline XMLURL='{B}'/><outline xmlUrl="{A.replace("&", "&amp;")}"/>"""
    assert listed(tmp_path, opml) == ([A, B], [])


def options_in(opml):
    found = parse_feed_list(opml)
    return {address.whole: found.options[address.id] for address in found.addresses}


def test_exported_opml_reads_back():
    feeds = {
        A: FeedOptions(title='"A" & B > xmlUrl="x"', groups=["AI/ML", "Новости / R&D"], paused=True),
        B: FeedOptions(fetch_articles=True),
    }
    assert options_in(to_opml(feeds.items()).encode()) == feeds


NAMES = st.text("aé北 \"'&=/>", min_size=1, max_size=12).filter(str.strip)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(NAMES, st.lists(NAMES, min_size=1, max_size=3))
def test_any_title_and_groups_read_back(title, groups):
    feeds = {A: FeedOptions(title=title, groups=groups)}
    assert options_in(to_opml(feeds.items()).encode()) == feeds


def test_folders_and_titles_survive_malformed_opml():
    opml = f"""<?xml version="1.0" encoding="ISO-8859-1"?><opml><body>
        <outline text="Empty"/><outline title="Perú & "more""><outline text='Lima'>
        <outline text="The "Post"" description="<p>News</p>" xmlUrl="{A}"></outline></outline>
        <outline text="Again" xmlUrl="{A}"/></outline><outline text="{B}" xmlUrl="{B}"/></body></opml>"""
    assert options_in(opml.encode("latin-1")) == {
        A: FeedOptions(title='The "Post"', groups=['Perú & "more"', 'Perú & "more" / Lima']),
        B: FeedOptions(),
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f"# Café list\r\n{A}  # Peru\r\n\r\n {B}",
        f'Feed URL\n"{A}"\n{B};;\n;;\n',
        f"My news, 2026\n\nname,url\nA,{A}\nB,{B}\n",
        f"url;note\n{A};Peru\n{B};Bay news\n",
    ],
)
def test_a_list_as_people_save_it(tmp_path, text, encoding):
    assert listed(tmp_path, text, encoding) == ([A, B], [])


def test_a_bad_line_is_reported_and_the_others_go_through(tmp_path):
    addresses, [fault] = listed(tmp_path, f"{A}\nno such thing\n{B}\n")
    assert addresses == [A, B]
    assert "line 2: not a web address" in fault


def test_a_feed_in_place_of_a_list_is_refused(tmp_path):
    with pytest.raises(NewsglobeError, match="not a list of feeds"):
        listed(tmp_path, rss().decode())
