"""The service and `newsglobe feeds`, on real Kafka, with feeds on loopback."""

import json
import signal
import threading

import pytest

from newsglobe.client.feeds import add_feeds, keep_forgotten, list_feeds, read_subscriptions, remove_feeds
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.feed import parse_feed
from newsglobe.reading.feeds.feed_list import read_feed_list
from newsglobe_services.ingest.service import SHIPPED_LIST, subscribe_at_start
from newsglobe_services.ingest.settings import IngestSettings
from tests.library.reading.feeds.documents import rss, story
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.services.ingest.metrics import metric
from tests.services.ingest.site import Site
from tests.shared_data import SHARED, needs_shared


@pytest.fixture
def environment(environment):
    return environment | {
        "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
        "NEWSGLOBE_FEED_MIN_INTERVAL": "0.2",
        "NEWSGLOBE_FEED_MAX_INTERVAL": "0.2",
    }


def feed_of(*numbers, edited=()):
    return rss(
        *(story(f"Story {n}" + " (new)" * (n in edited), f"https://post.example/{n}") for n in numbers)
    )


def subscribe(settings, *urls):
    add_feeds(settings, [FeedAddress.parse(url) for url in urls])


def settled_replicas(settings):
    with open_admin(settings) as admin:
        [group] = admin.describe_groups([settings.group("ingest")]).values()
    return len(group["members"]) if group["group_state"] == "Stable" else 0


def wait_for_polls(site, *paths, polls=3):
    before = {path: len(site.headers_sent_to(path)) for path in paths}
    wait_for(lambda: all(len(site.headers_sent_to(path)) >= before[path] + polls for path in paths))


def test_letters_that_do_not_decode_are_shown_and_mended_once_the_encoding_is_named(
    environment, settings, site, published
):
    url = site.serve("/feed", rss(story("Côte d'Ivoire votes", "/1")).decode().encode("cp1252"))
    subscribe(settings, url)
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: "#encoding=" in (list_feeds(settings)[0].warning or ""))
        subscribe(settings, f"{url}#encoding=windows-1252")
        wait_for(lambda: [feed.warning for feed in list_feeds(settings)] == [None])
    assert [item.title for item in published()] == ["C\ufffdte d'Ivoire votes", "Côte d'Ivoire votes"]
    assert len({item.id for item in published()}) == 1


def test_items_are_published_once_through_edits_stuck_servers_and_a_restart(
    environment, settings, site, published
):
    def serve(*numbers, edited=()):
        # The tag never changes, so this server answers 304 for ever.
        return site.serve("/world", feed_of(*numbers, edited=edited), headers={"ETag": '"stuck"'})

    subscribe(settings, serve(1, 2), site.serve("/home", feed_of(2)))
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: len(published()) == 2)
        wait_for(lambda: any(sent["If-None-Match"] for sent in site.headers_sent_to("/world")))
        keep_forgotten(settings, [item.id for item in published() if item.title == "Story 2"])
        serve(1, 2, 3, edited=(1, 2))
        wait_for(lambda: len(published()) == 4)
    serve(4, 3, 2, 1, edited=(1, 2))
    with Pipeline(environment, ["ingest"]):
        wait_for(lambda: len(published()) == 5)
        wait_for_polls(site, "/world", "/home")
    items = {item.title: item for item in published()}
    assert sorted(item.title for item in published()) == [
        *("Story 1", "Story 1 (new)", "Story 2", "Story 3", "Story 4")
    ]
    first, edit = items["Story 1"], items["Story 1 (new)"]
    assert (edit.id, first.revision, edit.revision > 10**9) == (first.id, 1, True)


def test_slow_failing_and_rationed_feeds_delay_no_other(environment, settings, site, published):
    with Site() as slow, Pipeline(environment, ["ingest"]) as pipeline:
        subscribe(
            settings, *(slow.serve(f"/{n}", feed_of(n), held_until=threading.Event()) for n in range(9))
        )
        wait_for(lambda: len(slow.requests) == 4)
        subscribe(
            settings,
            site.serve("/page", b"<html>Sorry</html>"),
            site.serve("/busy", status=429, headers={"Retry-After": "3600"}),
            site.serve("/world", feed_of(20)),
        )
        wait_for_polls(site, "/world", "/page")
        assert [item.title for item in published()] == ["Story 20"]
        assert (len(slow.requests), len(site.headers_sent_to("/busy"))) == (4, 1)
        errors = {feed.url: feed.last_error for feed in list_feeds(settings) if feed.status == "failing"}
        assert errors == {
            site.url("/page"): "this is an HTML page, not a feed",
            site.url("/busy"): "HTTP 429 Too Many Requests",
        }
        assert metric(pipeline["ingest"], 'newsglobe_feed_errors_total{kind="http"}') == 1
        assert metric(pipeline["ingest"], "newsglobe_feeds_failing") == 2
        site.serve("/page", feed_of(21))
        wait_for(lambda: len(published()) == 2)


def test_replicas_share_the_feeds_and_take_over_without_repeats(environment, settings, site, published):
    paths = [f"/{n}" for n in range(24)]
    with Pipeline(environment, ["ingest", "ingest"]) as pipeline:
        # Two replicas may both publish an entry that arrives while its feed changes hands.
        wait_for(lambda: settled_replicas(settings) == 2)
        subscribe(settings, *(site.serve(path, feed_of(n)) for n, path in enumerate(paths)))

        def shares():
            return [metric(process, "newsglobe_feeds ") for process in pipeline.processes]

        wait_for(lambda: all(shares()) and sum(shares()) == 24 and len(published()) == 24)
        wait_for_polls(site, *paths, polls=2)
        for path in paths:
            site.serve(path, feed_of(*range(24)))
        wait_for_polls(site, *paths, polls=2)
        pipeline.processes[0].send(signal.SIGTERM)
        pipeline.processes[0].wait(15)
        for n, path in enumerate(paths):
            site.serve(path, feed_of(n, 100 + n))
        wait_for(lambda: len({item.id for item in published()}) == 48)
        assert len(published()) == 48


def test_managing_feeds_while_ingest_runs_shows_no_secret(environment, settings, site, published, tmp_path):
    # The address's own id is a plain hash, against which guesses of the token could be tried.
    secrets = ("hunter2", "t0ps3cret", FeedAddress.parse(site.url("/feed?token=t0ps3cret")).id)
    site.serve("/feed", rss(story("Story 1", "/1?token=t0ps3cret", date="2016-06-14T12:00:00Z")))
    page = site.serve(
        "/", b'<html><link rel=alternate type="application/rss+xml" href="feed?token=t0ps3cret">'
    )
    shown = site.url("/feed?token=***").replace("//", "//***@")
    listing = tmp_path / "feeds.txt"
    listing.write_text(f"{site.url('/gone')}?key=t0ps3cret\nno address\n")
    said = []

    def feeds(*arguments, status=0):
        done = newsglobe(environment, "feeds", *arguments, check=False)
        assert done.returncode == status, done.stderr
        said.append(done.stdout + done.stderr)
        return said[-1]

    with Pipeline(environment, ["ingest"]) as pipeline:
        assert shown in feeds("add", page.replace("//", "//ann:hunter2@"))
        assert "line 2" in feeds("import", listing, status=1)
        wait_for(lambda: {feed.status for feed in list_feeds(settings)} == {"quiet", "failing"})
        assert "HTTP 404" in feeds("list")
        rows = {row["url"]: row for row in map(json.loads, feeds("list", "--json").splitlines())}
        assert (rows[shown]["title"], rows[shown]["status"]) == ("Harbour Post", "quiet")
        assert "Harbour Post" in feeds("export")
        assert "Harbour Post" in feeds("export", "-")
        (tmp_path / "all.opml").touch()
        (tmp_path / "all.opml").chmod(0o644)
        feeds("export", tmp_path / "all.opml", "--with-secrets")
        assert (tmp_path / "all.opml").stat().st_mode & 0o077 == 0
        feeds("remove", shown)
        wait_for(lambda: metric(pipeline["ingest"], "newsglobe_feeds ") == 1)
    assert [item.url for item in published()] == [site.url("/1")]
    assert all(sent["Authorization"] for sent in site.headers_sent_to("/feed"))
    assert {address.shown for address in read_feed_list(tmp_path / "all.opml").addresses} == rows.keys()
    assert [feed.encrypted_url for feed in read_subscriptions(settings) if not feed.active] == [None]
    said.append(pipeline["ingest"].log.read_text())
    for topic in (Topic.ITEMS, Topic.SUBSCRIPTIONS, Topic.FEED_STATE, Topic.FEED_ENTRIES, Topic.HEARTBEATS):
        with TopicReader(settings, topic) as reader:
            said += [f"{record.key} {record.value}" for record in reader.catch_up()]
    assert [text for text in said if any(secret in text for secret in secrets)] == []


def test_private_feeds_are_refused_by_default(environment, settings, site):
    del environment["NEWSGLOBE_ALLOW_PRIVATE_FEEDS"]
    subscribe(settings, site.serve("/feed", feed_of(1)))
    with Pipeline(environment, ["ingest"]):
        assert "NEWSGLOBE_ALLOW_PRIVATE_FEEDS=true" in wait_for(lambda: list_feeds(settings)[0].last_error)
    assert site.requests == []


def test_the_shipped_list_is_subscribed_to_once(settings):
    # Only the subscriptions are written: no service runs, so nothing is fetched.
    ingest = IngestSettings(**settings.model_dump(), feeds=None)
    shipped = read_feed_list(SHIPPED_LIST)
    subscribe_at_start(ingest)
    assert sorted(feed.url for feed in list_feeds(settings)) == sorted(a.whole for a in shipped.addresses)
    assert (len(shipped.addresses), shipped.faults) == (21, [])
    remove_feeds(settings, [address.id for address in shipped.addresses])
    subscribe_at_start(ingest)
    assert list_feeds(settings) == []


def test_a_feed_list_adds_its_new_feeds_and_brings_back_no_removed_one(settings, tmp_path):
    listing = tmp_path / "feeds.txt"
    ingest = IngestSettings(**settings.model_dump(), feeds=listing)
    listing.write_text("https://post.example/a\n")
    subscribe_at_start(ingest)
    remove_feeds(settings, ["https://post.example/a"])
    listing.write_text("https://post.example/a\nhttps://post.example/b\n")
    subscribe_at_start(ingest)
    assert [feed.url for feed in list_feeds(settings)] == ["https://post.example/b"]


@needs_shared
def test_every_item_of_the_real_feeds_arrives_with_its_own_date(environment, site, published, tmp_path):
    files = [path for path in (SHARED / "feeds").iterdir() if path.suffix not in (".opml", ".tsv")]
    listing = tmp_path / "feeds.txt"
    listing.write_text("\n".join(site.serve(f"/{path.name}", path.read_bytes()) for path in files))
    expected = {item.id: item.published for path in files for item in parse_feed(path.read_bytes()).items()}
    del environment["NEWSGLOBE_FEED_MIN_INTERVAL"]
    with Pipeline(environment | {"NEWSGLOBE_FEEDS": str(listing)}, ["ingest"]):
        wait_for(lambda: len(published()) >= len(expected))
    assert sorted(item.id for item in published()) == sorted(expected)
    assert all(item.published == (expected[item.id] or item.first_seen) for item in published())
