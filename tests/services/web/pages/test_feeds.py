"""The Feeds page and its routes, behind a token."""

import pytest
from playwright.sync_api import expect

from newsglobe.client.feeds import list_feeds, read_subscriptions, remove_feeds, whole_urls
from newsglobe.feed_key import FeedKey
from tests.library.reading.feeds.documents import news_sitemap, rss, story
from tests.pipeline import wait_for
from tests.services.ingest.site import Site as Publisher
from tests.services.web.pages.browsing import panel
from tests.services.web.running import Site

TOKEN = "a-token-for-the-feeds-page"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    others, folder = ["ingest", "tokenizer", "classifier"], tmp_path_factory.mktemp("feeds")
    with Site(servers, folder, others, allow_private_feeds=True, web_token=TOKEN) as site:
        site.http.auth = ("", TOKEN)
        yield site


@pytest.fixture
def publisher(site):
    with Publisher() as publisher:
        yield publisher
        remove_feeds(site.settings, [feed.id for feed in list_feeds(site.settings)])


@pytest.fixture
def page(page):
    page.goto(f"/?token={TOKEN}")
    page.get_by_role("link", name="Feeds", exact=True).click()
    return page


def preview(page, url):
    page.get_by_label("Address of a news site").fill(url)
    page.get_by_role("button", name="Preview").click()


def found(site, query):
    return [row["title"] for row in site.http.get("/api/items", params={"q": query}).json().get("rows", [])]


def test_a_site_is_previewed_followed_regrouped_paused_and_removed(site, page, publisher):
    adding, row = panel(page, "Add a feed"), panel(page, "Followed").locator("tbody tr")
    preview(page, publisher.serve("/", b"<html><body>News"))
    expect(adding.get_by_role("alert")).to_contain_text("leads to no feed")
    sitemap = publisher.serve("/n.xml", news_sitemap({"/2026/ferry": "Ferry resumes in Norway"}))
    publisher.serve("/robots.txt", f"Sitemap: {sitemap}".encode())
    preview(page, publisher.url("/"))
    expect(adding.get_by_role("link", name="Ferry resumes in Norway")).to_be_visible()
    assert list_feeds(site.settings) == []
    adding.get_by_label("Groups").fill("Isles")
    adding.get_by_role("button", name="Follow").click()
    expect(row).to_contain_text("Harbour Post")
    wait_for(lambda: found(site, "group:Isles") == ["Ferry resumes in Norway"])

    row.get_by_role("button", name="Edit").click()
    page.get_by_role("dialog").get_by_label("Name").fill(MARKUP)
    page.get_by_role("dialog").get_by_label("Groups").fill("News / Europe; Wires")
    page.get_by_role("button", name="Save").click()
    expect(row).to_contain_text(MARKUP)
    wait_for(lambda: found(site, "group:News group:Wires") and not found(site, "group:Isles"))
    row.get_by_role("link", name="News / Europe").click()
    expect(page.locator(".item")).to_contain_text("Ferry resumes in Norway")
    page.go_back()

    row.get_by_role("button", name="Pause").click()
    expect(row.get_by_role("button", name="Resume")).to_be_visible()
    assert [feed.status for feed in list_feeds(site.settings)] == ["paused"]
    page.once("dialog", lambda question: question.accept())
    row.get_by_role("button", name="Remove").click()
    expect(panel(page, "Followed")).to_contain_text("None yet")


def test_a_large_list_is_imported_filtered_and_exported(site, page, publisher, tmp_path):
    outline = '<outline text="Post {0}" xmlUrl="{1}" newsglobe:paused="true" description="{2}"/>'
    outlines = [outline.format(n, publisher.url(f"/{n}"), "x" * 3000) for n in range(120)]
    opml = f'<opml><outline text="Isles">{outlines.pop()}</outline>{"".join(outlines)}<outline xmlUrl="no"/>'
    (tmp_path / "feeds.opml").write_text(opml)
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Import OPML").click()
    choosing.value.set_files(tmp_path / "feeds.opml")
    expect(panel(page, "Add a feed")).to_contain_text("Added 120 feeds.Skipped 1 line")
    page.get_by_role("button", name="Show more (100 of 120)").click()
    expect(page.locator("tbody tr")).to_have_count(120)
    page.get_by_label("Filter").fill("isles")
    expect(page.locator("tbody tr")).to_contain_text(["Post 119"])
    page.set_viewport_size({"width": 320, "height": 700})
    expect(page.get_by_role("button", name="Remove Post 119")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    with page.expect_download() as started:
        page.get_by_role("link", name="Export OPML").click()
    assert '<outline text="Isles"' in started.value.path().read_text()


def test_a_secret_is_encrypted_and_never_shown(site, publisher):
    url = publisher.serve("/members", rss(story("For members", "/1?token=t0ps3cret"))) + "?token=t0ps3cret"
    for refused in (
        site.http.post("/api/feeds", json={"url": url}),
        site.http.post("/api/feeds/import", content=url),
    ):
        assert (refused.status_code, "NEWSGLOBE_SECRET_KEY" in refused.text) == (422, True)
    FeedKey.load_or_create(site.settings)
    answers = [site.http.post(f"/api/{route}", json={"url": url}) for route in ("feeds/preview", "feeds")]
    answers += [site.http.get(f"/api/{route}") for route in ("feeds", "feeds/export")]
    assert all("token=***" in answer.text and "t0ps3cret" not in answer.text for answer in answers)
    assert not any(b"t0ps3cret" in feed.encode() for feed in read_subscriptions(site.settings))
    site.http.patch(f"/api/feeds/{answers[1].json()['id']}", json={"title": "Members"}).raise_for_status()
    assert list(whole_urls(site.settings).values()) == [url]


def test_writes_need_the_token_and_this_site(site, publisher):
    body = {"url": publisher.serve("/feed", rss(story("Ferry resumes")))}
    cookies = {"Cookie": site.http.get(f"/?token={TOKEN}").headers["set-cookie"].partition(";")[0]}
    for route in ("POST /preview", "POST ", "POST /import", "PATCH /a1", "DELETE /a1"):
        method, path = route.replace(" ", " /api/feeds").split()
        assert site.http.request(method, path, json=body, auth=None, headers=cookies).status_code == 401
        assert (
            site.http.request(method, path, json=body, headers={"Sec-Fetch-Site": "cross-site"}).status_code
            == 403
        )
    assert publisher.requests == []
    assert site.http.delete("/api/feeds/a1").status_code == 404
    assert site.http.post("/api/feeds", json=body | {"group": "Isles"}).status_code == 422
