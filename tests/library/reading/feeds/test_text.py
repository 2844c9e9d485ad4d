"""Titles and summaries come out as a reader would see them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.plain_text import line_of
from tests.library.reading.feeds.documents import entry_of, rss, story

LINK = "https://post.example/news/1"


def summary_of(description):
    return entry_of(story("Ferry resumes", LINK, description=description)).summary


@pytest.mark.parametrize(
    ("title", "seen"),
    [
        ("<b>Ferry</b> resumes", "Ferry resumes"),
        ("Fish &amp;amp; chips &#8211; it&#x27;s back", "Fish & chips – it's back"),
        ("&lt;i&gt;Ferry&lt;/i&gt; resumes", "Ferry resumes"),
        ("  Ferry\n\tre\xadsumes\u200b\x9b ", "Ferry resumes›"),
        ("Ferry\x1b[2J resumes", "Ferry [2J resumes"),
        ("<Parasite> wins as 3 < 4 and a<b", "<Parasite> wins as 3 < 4 and a<b"),
        ("<em>Bank</em> <BAC> falls", "Bank <BAC> falls"),
        ("می\u200cرود", "می\u200cرود"),
    ],
)
def test_a_title_is_plain_text(title, seen):
    assert entry_of(story(title)).title == seen


def test_a_summary_has_no_markup_scripts_or_captions():
    markup = (
        "<style>p{}</style><figure><img src=x alt=Photo><figcaption>Photo: Agency</figcaption></figure>"
        "<p>Boats <a href='/x'>sail</a>.</p><script>go()</script><p>Fares rise.<br>Again.</p><a href=\"htt"
    )
    assert summary_of(markup) == "Boats sail. Fares rise. Again."


@pytest.mark.parametrize(
    "ending",
    [
        f' <a href="{LINK}">Continue reading...</a>',
        '<a class="more-link" href="/?p=1">Continue reading <span>Ferry resumes</span> →</a>',
        f' <a href="{LINK}?utm_source=rss">বিস্তারিত</a>',
        f'[<a href="{LINK}">mehr</a>]',
        " Continue reading...",
        " Read more »",
        " Lire la suite",
        "<p>- Subscribe to our channel: https://post.example/s</p><p>#Ferry #Harbour</p>",
        f'<p>The post <a href="{LINK}">Ferry resumes</a> appeared first on <a href="/">Harbour Post</a>.</p>',
        " The post Ferry resumes appeared first on Harbour Post.",
        "<p>Der Beitrag Ferry resumes erschien zuerst auf Harbour Post.</p>",
        "<p>Read more</p><p>The post Ferry resumes first appeared on Harbour Post.</p>",
    ],
)
def test_boilerplate_after_a_summary_is_removed(ending):
    assert summary_of(f"Boats sail again.{ending}") == "Boats sail again."


@pytest.mark.parametrize(
    "text",
    ["Teachers urge pupils to read more.", "The post office closes.", "She will continue reading in May."],
)
def test_the_same_words_in_the_story_stay(text):
    assert summary_of(text) == text


def test_a_summary_that_links_to_its_story_stays():
    assert (
        summary_of(f'<a href="{LINK}">Boats sail again after the storm.</a>')
        == "Boats sail again after the storm."
    )


def test_a_cut_summary_ends_in_an_ellipsis():
    assert summary_of("Boats sail [&#8230;]<p>The post A appeared first on B.</p>") == "Boats sail…"


@pytest.mark.parametrize("wrapper", ["{}", "<ol><li>{}</li><li>{}</li></ol>"])
def test_an_aggregator_gives_the_real_publisher_and_no_other_headlines(wrapper):
    headline = '<a href="/r/1">Ferry resumes</a>&nbsp;&nbsp;<font color="#6f6f6f">Bay - TV</font>'
    item = story("Ferry resumes - Bay - TV", description=wrapper.replace("{}", headline))
    entry = entry_of(item + '<source url="https://bay.example">Bay - TV</source>')
    assert (entry.title, entry.summary, entry.body, entry.source) == ("Ferry resumes", None, None, "Bay - TV")


@pytest.mark.parametrize(
    ("title", "source"),
    [
        ("World news | The Harbour Post", "The Harbour Post"),
        ("Harbourpost.example - Latest of 21 December", "Harbourpost.example"),
        ("Notes - and more", "Notes - and more"),
    ],
)
def test_the_source_is_the_publisher_in_the_feeds_title(title, source):
    channel = f"<title>{title}</title><link>https://www.harbourpost.example/</link>"
    assert parse_feed(rss(story("A"), channel=channel)).entries[0].source == source


def test_a_time_stamp_before_a_summary_is_removed():
    assert summary_of("October 17, 2021 8:00 PM<br/><br/>Boats sail.") == "Boats sail."


def test_a_dash_in_a_headline_is_no_publisher():
    assert entry_of(story("Storm - Live")).title == "Storm - Live"


def test_full_text_keeps_its_paragraphs():
    content = (
        "<content:encoded><![CDATA[<p>One\ntwo.</p><h2>Next</h2>Three.<br><br>Four.]]></content:encoded>"
    )
    entry = entry_of(story("A", description="Short.") + content)
    assert (entry.summary, entry.body) == ("Short.", "One two.\n\nNext\n\nThree.\n\nFour.")


@pytest.mark.parametrize("element", ["description", "content:encoded"])
def test_a_whole_story_gives_its_opening_as_the_summary(element):
    paragraphs = [f"Paragraph {number} " + "goes on and on " * 10 + "to its end." for number in range(9)]
    entry = entry_of(f"<title>A</title><{element}><![CDATA[<p>{'<p>'.join(paragraphs)}]]></{element}>")
    assert (entry.summary, entry.body) == (paragraphs[0], "\n\n".join(paragraphs))


def test_content_that_repeats_the_summary_is_no_body():
    content = "<content:encoded><![CDATA[<img src=x><p>Boats sail.</p>]]></content:encoded>"
    assert entry_of(story("A", description="Boats sail.") + content).body is None


@pytest.mark.parametrize("description", ["Boats sail.", None])
def test_a_pictures_caption_is_not_the_story(description):
    picture = "<media:title>Pier</media:title><media:description>The pier in 1950.</media:description>"
    entry = entry_of(picture + story("Ferry resumes", description=description))
    assert (entry.title, entry.summary, entry.body) == ("Ferry resumes", description, None)


def test_an_entry_without_text_is_skipped():
    assert parse_feed(rss(story(link=LINK, description="<img src=x>"))).entries == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text())
def test_any_text_becomes_one_line_that_cannot_steer_a_terminal(text):
    line = line_of(text)
    assert line == " ".join(line.split())
    assert not any(ord(character) < 32 or 127 <= ord(character) < 160 for character in line)
