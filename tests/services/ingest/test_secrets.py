"""Passwords and tokens in feed addresses, on real Kafka."""

import gzip
import json
from base64 import b64decode, b64encode
from datetime import UTC, datetime
from html import escape
from urllib.parse import quote

import hypothesis
import pytest
from hypothesis import strategies as st

from newsglobe.client.feeds import add_feeds, list_feeds, read_subscriptions, remove_feeds, whole_urls
from newsglobe.errors import SetupError
from newsglobe.feed_key import KEY_FILE, NEEDS_PASSWORD, FeedKey
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import Subscription
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe_services.ingest.service import subscribe_at_start
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.ingest.upgrade import protect_subscriptions
from tests.library.reading.feeds.documents import rss, story
from tests.pipeline import Pipeline, newsglobe, wait_for

KEY, OTHER_KEY = FeedKey("a" * 32), FeedKey("b" * 32)


def in_the_clear(url):
    address = FeedAddress.parse(url)
    return Subscription(id=address.id, url=address.shown, secret_url=address.whole, changed=datetime.now(UTC))


@hypothesis.settings(derandomize=True, max_examples=40, deadline=None)
@hypothesis.given(st.text("abcXYZ019é%-_", min_size=1, max_size=40), st.integers(0, 160))
def test_only_the_same_key_opens_an_unaltered_address(token, place):
    clear = in_the_clear(f"https://post.example/feed?token={token}")
    feed = KEY.protect(clear)
    assert (KEY.decrypt(feed), OTHER_KEY.decrypt(feed), feed.secret_url) == (clear.secret_url, None, None)
    assert len({clear.id, feed.id, OTHER_KEY.protect(clear).id}) == 3
    assert KEY.protect(feed) == feed
    altered = bytearray(b64decode(feed.encrypted_url))
    assert len(altered) == 168, "every length of token looks the same"
    altered[place] ^= 1
    assert KEY.decrypt(feed.model_copy(update={"encrypted_url": b64encode(altered).decode()})) is None
    assert KEY.decrypt(feed.model_copy(update={"id": "another"})) is None


def test_a_secret_is_taken_out_however_a_server_echoes_it():
    address = FeedAddress.parse("https://ann:open%20sesame@post.example/feed?token=k3y%2Bw%26x9")
    echoes = ["k3y+w&x9", escape("k3y+w&x9"), quote("k3y%2Bw%26x9"), b64encode(b"ann:open sesame").decode()]
    assert {address.scrub(echo) for echo in echoes} == {"***"}


def test_the_key_file_is_private_and_a_damaged_one_is_not_replaced(tmp_path):
    connection = Connection(data=tmp_path)
    feed = FeedKey.load_or_create(connection).protect(in_the_clear("https://ann:hunter2@post.example/"))
    assert FeedKey.load_or_create(connection).decrypt(feed)
    assert [(path.name, path.stat().st_mode & 0o077) for path in tmp_path.iterdir()] == [(KEY_FILE, 0)]
    (tmp_path / KEY_FILE).write_text("")
    with pytest.raises(SetupError, match="damaged"):
        FeedKey.load_or_create(connection)


def test_old_subscriptions_wait_for_a_key_rather_than_use_one_that_may_not_last(settings):
    clear = in_the_clear("https://post.example/feed?token=t0ps3cret")
    write_records(settings, Topic.SUBSCRIPTIONS, [(clear.id.encode(), clear.encode())])
    protect_subscriptions(settings)
    assert read_subscriptions(settings) == [clear]
    keyed = Connection(kafka=settings.kafka, prefix=settings.prefix, secret_key="a" * 32)
    protect_subscriptions(keyed)
    [feed] = read_subscriptions(settings)
    assert (feed.secret_url, whole_urls(keyed)) == (None, {feed.id: clear.secret_url})


def test_a_token_that_was_stored_in_the_clear_is_protected_once_it_is_known(settings):
    keyed = Connection(kafka=settings.kafka, prefix=settings.prefix, secret_key="a" * 32)
    plain, random = "https://a.example/bluebird/rss", "https://b.example/a8f3k2x9/rss"
    old = Subscription(id=FeedAddress.parse(random).id, url=random, changed=datetime.now(UTC))
    write_records(settings, Topic.SUBSCRIPTIONS, [(old.id.encode(), old.encode())])
    protect_subscriptions(keyed)
    for url in (plain, f"{plain}#token=bluebird"):
        add_feeds(keyed, [FeedAddress.parse(url)])
    assert [feed.url for feed in read_subscriptions(keyed)] == [
        f"https://{host}.example/***/rss" for host in "ab"
    ]
    assert list(whole_urls(keyed).values()) == [f"{plain}#token=bluebird", random]


def test_a_removed_feed_with_a_token_stays_removed(settings, tmp_path):
    url, listing = "https://post.example/feed?token=t0ps3cret", tmp_path / "feeds.txt"
    listing.write_text(url)
    ingest = IngestSettings(**settings.model_dump(), feeds=listing)
    subscribe_at_start(ingest)
    remove_feeds(settings, [url])
    subscribe_at_start(ingest)
    assert [feed.active for feed in read_subscriptions(settings)] == [False]


def test_a_restore_without_the_key_names_the_feeds_that_need_their_password(
    settings, environment, site, tmp_path
):
    plain, members, wire = (site.serve(f"/{name}", rss(story(name, f"/{name}/1"))) for name in "abc")
    secret = [members.replace("//", "//ann:hunter2@"), f"{wire}?token=t0ps3cret"]
    shown = {FeedAddress.parse(url).shown for url in secret}
    add_feeds(settings, [FeedAddress.parse(url) for url in (plain, *secret)])
    newsglobe(environment, "backup", backup := tmp_path / "backup.gz")
    with gzip.open(backup) as lines:
        values = b"".join(b64decode(json.loads(line)["value"], b"-_") for line in lines)
    assert plain.encode() in values
    assert b"hunter2" not in values
    assert b"t0ps3cret" not in values

    # The fixture deletes every topic that starts with its prefix.
    new = Connection(kafka=settings.kafka, prefix=f"{settings.prefix}-new", data=tmp_path / "new")
    elsewhere = environment | {
        "NEWSGLOBE_PREFIX": new.prefix,
        "NEWSGLOBE_DATA": str(new.data),
        "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
    }
    said = newsglobe(elsewhere, "restore", backup).stderr
    assert all(url in said for url in shown)
    assert plain not in said
    assert {feed.url for feed in list_feeds(new) if feed.last_error == NEEDS_PASSWORD} == shown
    assert "needs its password again" in " ".join(newsglobe(elsewhere, "feeds", "list").stdout.split())

    with Pipeline(elsewhere, ["ingest"]):
        wait_for(
            lambda: sorted(feed.failures for feed in list_feeds(new) if feed.status != "new") == [0, 2, 2]
        )
        assert site.targets == {"/a"}
        newsglobe(elsewhere, "feeds", "add", *secret)
        wait_for(lambda: [feed.failures for feed in list_feeds(new) if feed.last_success] == [0, 0, 0])
    assert len(list_feeds(new)) == 3
