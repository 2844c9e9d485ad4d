"""Every page in Chromium, against the whole pipeline. The tests share it, and the first needs it empty."""

import csv
import io
import re
import threading
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

import pytest
from playwright.sync_api import expect

from newsglobe import Client
from newsglobe.client.feeds import add_feeds
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.local.demo import demo_items
from tests.pipeline import wait_for
from tests.services.web.running import Site
from tests.services.web.storing import labelled

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    others = ["ingest", "tokenizer", "dictionary", "classifier", "imaging"]
    with Site(servers, tmp_path_factory.mktemp("pages"), others, allow_private_feeds=True) as site:
        yield site


@pytest.fixture
def page(browser, site):
    """Fails its test on a script error, a breach of the security policy, or a request to another host."""
    faults = []
    with browser.new_context(base_url=site.url, viewport={"width": 1400, "height": 900}) as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on(
            "request", lambda asked: asked.url.startswith((site.url, "data:")) or faults.append(asked.url)
        )
        yield page
    assert faults == []


@pytest.fixture(scope="module")
def archive(site):
    """A month of invented news from 1987, and the code and name of its most covered country."""
    days_ago = datetime(2025, 6, 30, tzinfo=UTC) - datetime(1987, 6, 30, tzinfo=UTC)
    items = list(demo_items(datetime(2025, 6, 30, 23, tzinfo=UTC)))
    for item in items:
        item.published -= days_ago
    late = datetime(1987, 6, 30, 23, 30, tzinfo=UTC)
    items += [
        Item(title="Singapore opens a harbour", source=name, published=late) for name in ("Post", "Times")
    ]
    with Client(site.settings) as client:
        client.replay(items, "archive")
    site.wait_for_items(len(items), "archive")
    top = site.get("coverage", collection="archive")["rows"][0]
    image = partial(site.http.get, f"/api/image?collection=archive&query=country:{top['country']}")
    wait_for(
        lambda: (
            image().json().get("span", {}) == {"since": str(items[0].published.date()), "until": "1987-06-30"}
        )
    )
    return top["country"], top["name"]


@pytest.fixture
def feed_server(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def panel(page, name):
    return page.get_by_role("region", name=name)


def settle(page):
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)


def download(page, region):
    with page.expect_download() as started:
        region.get_by_role("link", name="as CSV").click()
    return list(csv.DictReader(io.StringIO(started.value.path().read_text("utf-8-sig"))))


def test_a_first_start_says_what_to_do_then_fills_by_itself(site, page, feed_server, tmp_path):
    def publish(name, title):
        entry = f"<item><title>{escape(title)}</title><link>https://news.example/{name}</link></item>"
        (tmp_path / name).write_text(
            f'<rss version="2.0"><channel><title>{name}</title>{entry}</channel></rss>'
        )
        add_feeds(site.settings, [FeedAddress.parse(f"{feed_server}/{name}")])

    page.goto("/")
    expect(panel(page, "What is happening")).to_contain_text("follows no feeds")
    expect(panel(page, "What to do next")).to_contain_text("newsglobe feeds add")
    publish("first.xml", "Floods shut the airport in Nairobi")
    latest = panel(page, "Latest")
    expect(latest.locator(".item")).to_contain_text([re.compile("Nairobi.*Kenya")])
    expect(latest.locator(".live")).to_have_text("Live")
    publish("second.xml", "Peru holds a vote in Lima")
    expect(latest.locator(".arrived")).to_contain_text("Peru holds a vote")
    expect(panel(page, "Most covered")).to_contain_text("Peru")


def test_the_world_of_an_old_archive_is_filled_and_a_small_state_can_be_clicked(site, page, archive):
    page.goto("/")
    page.get_by_label("Collection").select_option("archive")
    expect(page.locator(".subtitle")).to_contain_text(re.compile(r"24\s*–\s*30 Jun 1987"))
    rising = site.get("coverage", collection="archive", days=7, order="rise")["rows"]
    first = next(row for row in rising if row["items"] >= 3)
    expect(panel(page, "Rising").locator("tbody tr").first).to_contain_text(first["name"])
    expect(page.locator(f".map [data-country={archive[0]}]").first).to_have_class(re.compile("shade-[56]"))
    assert download(page, panel(page, "Rising"))[0]["country"] == rising[0]["country"]

    page.get_by_role("link", name="30 days").click()
    page.locator(".map [data-country=SG] circle").click()
    expect(page.locator("h1")).to_have_text("Singapore")
    expect(page).to_have_url(re.compile(r"/country/SG\?collection=archive&days=30$"))
    harbour = panel(page, "Items").locator(".item", has_text="opens a harbour")
    expect(harbour).to_have_count(1)
    expect(harbour.locator("mark").first).to_have_text("Singapore")
    expect(harbour.locator(".confidence")).to_have_text(re.compile(r"\d+%"))
    expect(harbour.locator("summary")).to_have_text("1 more copy")
    page.go_back()
    expect(page.locator("h1")).to_have_text("World")


def test_the_country_page_shows_what_the_api_gives(site, page, archive):
    query = {"collection": "archive", "country": archive[0], "days": 30}
    page.goto(f"/country/{archive[0].lower()}?collection=archive")
    expect(page.locator("h1")).to_have_text(archive[1])
    timeline = site.get("timeline", **query)
    expect(panel(page, "Coverage over time").locator("[aria-label=rect] rect")).to_have_count(
        timeline["total"]
    )
    expect(panel(page, "Coverage over time").locator(".legend")).to_contain_text(timeline["sources"][0])
    names = site.get("names", limit=36, **query)
    assert (names["day"], names["compared_with"]) == ("1987-06-30", "1987-06-23")
    expect(panel(page, "Learned names").locator(".chip").first).to_contain_text(names["rows"][0]["name"])
    expect(panel(page, "Learned names").locator(".new")).to_have_count(
        sum(n["is_new"] for n in names["rows"])
    )
    expect(panel(page, "Word image").locator(".word").first).to_be_visible()

    items = panel(page, "Items")
    items.get_by_role("button", name="Show more").click()
    expect(items.locator(".item")).to_have_count(50)
    assert len(download(page, items)) == sum(row["items"] for row in timeline["rows"])


def test_a_name_is_new_if_the_dictionary_lacked_it_a_week_before(site, archive):
    now, before = (
        site.get("names", collection="archive", country=archive[0], day=day)["rows"]
        for day in ("1987-06-30", "1987-06-23")
    )
    known = {row["name"] for row in before}
    assert not all(row["is_new"] for row in now)
    assert [row["is_new"] for row in now] == [row["name"] not in known for row in now]


def test_posted_text_gets_the_label_that_the_pipeline_gave(site, archive):
    for row in site.get("items", collection="archive", days=1, limit=10)["rows"]:
        stored = site.get("item", collection="archive", id=row["id"])
        text = {name: stored[name] for name in ("title", "summary", "lang", "collection")}
        answer = site.http.post("/api/label", json=text).json()
        assert answer["dictionary"].startswith("1987-06-30")
        assert (answer["country"], answer["evidence"]) == (stored["country"], stored["evidence"])


def test_an_image_by_keyboard_with_the_items_behind_a_word_and_a_link_to_share(page, archive):
    page.goto("/image?collection=archive")
    page.get_by_label("Query", exact=True).fill(f"country:{archive[0]}")
    page.keyboard.press("Enter")
    link = page.locator("a.word").nth(2)
    word = link.inner_text()
    link.press("Enter")
    behind = panel(page, "Items behind the word")
    expect(behind).to_contain_text(f"“{word}” is in")
    page.reload()
    expect(behind).to_contain_text(f"“{word}” is in")
    expect(behind.locator("mark").first).to_have_text(re.compile(re.escape(word), re.IGNORECASE))
    rows = download(page, panel(page, f"country:{archive[0]}"))
    assert [row["word"] for row in rows] == page.locator("a.word").all_inner_texts()
    behind.get_by_role("link", name="Search them all").click()
    expect(page.locator("mark.sought").first).to_have_text(re.compile(re.escape(word), re.IGNORECASE))


@pytest.mark.parametrize("separator", [" | ", ", ", " OR "])
def test_the_items_behind_a_word_are_found_however_alternatives_are_written(page, archive, separator):
    page.goto(f"/image?collection=archive&query=coffee{separator}harbour")
    panel(page, "Items behind the word").get_by_role("link", name="Search them all").click()
    expect(page.get_by_label("Text")).to_have_value(re.compile(r'^"coffee"\|"harbour" "'))
    expect(page.locator("mark.sought").first).to_be_visible()


@pytest.mark.parametrize(
    "other", ["against=country:{}", "against_scheme=chi", "end=1987-06-15&against_start=1987-06-16"]
)
def test_two_images_side_by_side(site, page, archive, other):
    second = site.get("coverage", collection="archive")["rows"][1]["country"]
    page.goto(f"/image?collection=archive&query=country:{archive[0]}&{other.format(second)}")
    expect(page.locator(".panel:has(a.word)")).to_have_count(2)
    assert len(set(page.locator(".panel:has(a.word) h2").all_inner_texts())) == 2


def test_the_staircase_and_a_query_that_matches_nothing(page, archive):
    page.goto(f"/image?collection=archive&query=country:{archive[0]}&by=week")
    expect(panel(page, "Over time").locator("[aria-label=cell] rect").nth(10)).to_be_visible()
    expect(panel(page, "Over time")).to_contain_text("1987-W25")
    page.goto("/image?collection=archive&query=xyzzy")
    expect(panel(page, "xyzzy").locator(".hint")).to_contain_text("xyzzy")


def test_search_by_text_country_source_and_date(page, archive):
    page.goto("/search?collection=archive")
    page.get_by_label("Text").fill("harb*")
    page.get_by_label("Country").select_option("SG")
    page.get_by_label("Source").fill("Post")
    page.get_by_label("From").fill("1987-06-30")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".item h3")).to_have_text(["Singapore opens a harbour"])
    expect(page.locator("mark.sought")).to_have_text("harbour")
    page.get_by_label("To", exact=True).fill("1987-01-01")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("alert")).to_contain_text("after its end")


def test_health_shows_services_feeds_dictionaries_and_dead_letters(site, page, archive, feed_server):
    add_feeds(site.settings, [FeedAddress.parse(f"{feed_server}/missing.xml")])
    site.send((b"live/garbled", b"{not json"), topic=Topic.ITEMS)
    page.goto("/health")
    expect(panel(page, "Services").locator(".state")).to_have_text(["running"] * 6)
    expect(panel(page, "Dictionaries")).to_contain_text("30 Jun 1987")
    expect(panel(page, "Feeds").locator("tr", has_text="missing.xml")).to_contain_text(
        re.compile("failing.*404")
    )
    expect(panel(page, "Dead letters")).to_contain_text("JSON")
    expect(page.locator(".problems")).to_contain_text("newsglobe dead-letters list")


def test_feed_text_stays_text(site, page):
    fields = {"summary": MARKUP, "source": MARKUP, "evidence": ["<img", "(["], "collection": "hostile"}
    site.send(labelled(MARKUP, MARKUP, MARKUP, url="javascript:document.title=1", **fields))
    site.wait_for_items(1, "hostile")
    page.goto("/?collection=hostile")
    for _ in ("World", "Country"):
        expect(page.locator(".item h3")).to_have_text(MARKUP)
        settle(page)
        expect(page.locator("main :is(img, script), .item h3 a")).to_have_count(0)
        page.locator(".item .chip").click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(panel(page, "Sources")).to_contain_text(MARKUP)


def test_the_keyboard_reaches_a_country_and_the_theme(page, archive):
    page.goto("/?collection=archive&days=all")
    settle(page)
    background = partial(page.evaluate, "getComputedStyle(document.body).backgroundColor")
    light = background()
    page.get_by_label("light and dark").press("Enter")
    page.reload()
    settle(page)
    assert background() != light
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == archive[1]:
            break
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(archive[1])


@pytest.mark.parametrize(
    "path",
    ["/?", "/country?", "/country/{}?", "/image?query=country:{}&by=week&k=9&", "/search?", "/health?"],
)
def test_no_page_is_wider_than_a_phone(page, archive, path):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(path.format(archive[0]) + "collection=archive")
    settle(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_api_docs_need_no_other_host(page):
    page.goto("/docs")
    page.get_by_text("/api/countries").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Afghanistan")
