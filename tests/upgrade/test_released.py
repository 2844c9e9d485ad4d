"""A data folder and a backup of the released version, under today's `up`. See samples/README.md."""

import gzip
import json
import os
import re
import tarfile
from base64 import b64encode, urlsafe_b64decode
from contextlib import suppress
from pathlib import Path

import pytest

from newsglobe.client.client import Client
from newsglobe.client.feeds import list_feeds
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedState
from tests.pipeline import newsglobe, wait_for
from tests.services.ingest.site import Site
from tests.services.local.running import Up

SAMPLES = Path(__file__).with_name("samples")
FEED_PORT = 19873
SECRET = re.compile(rb"sample-(password|token)-\d")
FEEDS = ("open", "members", "wire")
COLLECTIONS = ("replayed", "rebuilt")


class Upgraded:
    """Holds a running `up` with the sample's contents, the released version's answers, and the feeds."""

    def __init__(self, origin, up, environment, answers, site):
        self.origin, self.up, self.environment, self.answers, self.site = (
            origin,
            up,
            environment,
            answers,
            site,
        )
        self.client = Client(data=up.data)
        self.connection = self.client.connection

    def rows(self, *words):
        return [
            json.loads(line) for line in newsglobe(self.environment, *words, "--json").stdout.splitlines()
        ]

    def labelled(self):
        return {(item.collection, item.id): item for item in self.client.labelled(follow=False)}


@pytest.fixture(scope="module", params=["data folder", "backup"])
def upgraded(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(SAMPLES / "data.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    answers = json.loads((folder / "answers.json").read_text())
    environment = os.environ | {
        "NEWSGLOBE_DATA": str(folder / ("new" if request.param == "backup" else "data")),
        "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
        "NEWSGLOBE_FEED_MIN_INTERVAL": "1",
        "NEWSGLOBE_FEED_MAX_INTERVAL": "1",
    }
    with Site(FEED_PORT) as site:
        for name in FEEDS:
            site.serve(f"/{name}.xml", (SAMPLES / f"{name}.xml").read_bytes())
        with Up(environment) as up:
            if request.param == "backup":
                newsglobe(environment, "restore", SAMPLES / "backup.jsonl.gz")
            upgraded = Upgraded(request.param, up, environment, answers, site)
            with upgraded.client:
                yield upgraded


def test_every_item_keeps_its_text_and_label(upgraded):
    now = upgraded.labelled()
    assert len(upgraded.answers["labelled"]) == 404
    for before in upgraded.answers["labelled"]:
        item = now[before["collection"], before["id"]].model_dump(mode="json")
        assert {name: item[name] for name in before if name != "version"} | {"version": 1} == before


@pytest.mark.parametrize("collection", COLLECTIONS)
def test_the_scores_are_the_same(upgraded, collection):
    rows = upgraded.rows("dictionary", upgraded.answers["country"], "--collection", collection)
    before = upgraded.answers["scores"][collection]
    if upgraded.origin == "backup":
        # A restore counts the items again, and may by now have learned the newest day's scores anew.
        rows, before = ({row["name"] for row in some[:5]} for some in (rows, before))
    assert rows == before
    assert rows


def test_search_and_counts_are_the_same(upgraded):
    with upgraded.up.browser() as browser:

        def found(**parameters):
            return browser.get("/api/items", params={"days": 60, "limit": 200, **parameters}).json()

        wait_for(lambda: [found(collection=name).get("total") for name in COLLECTIONS] == [300, 100])
        rows = found(collection="replayed", q="film")["rows"]
    # The released version listed each story once, by any of its wire copies.
    stories = {item["id"]: item["story"] for item in upgraded.answers["labelled"]}
    assert {stories[row["id"]] for row in rows} == set(map(stories.get, upgraded.answers["search"])) != set()


def test_an_image_draws_on_every_item_and_has_the_same_leading_word(upgraded):
    before, country = upgraded.answers["image"], upgraded.answers["country"]
    labels = [item["country"] for item in upgraded.answers["labelled"] if item["collection"] == "replayed"]

    def complete_image():
        reply = upgraded.client.image(before["query"], collection="replayed")
        return reply.inside + reply.outside == len(labels) and reply

    image = wait_for(complete_image)
    assert image.inside == labels.count(country)
    assert before["words"][0]["word"] in [word.word for word in image.words]


def test_the_dead_letter_is_still_there(upgraded):
    """A backup holds no dead letters, but does hold the bad record, which fails again."""
    [before] = upgraded.answers["dead_letters"]
    [letter] = wait_for(lambda: upgraded.rows("dead-letters", "list"))
    assert (letter["key"], letter["value"]) == (before["key"], before["value"])
    assert upgraded.origin == "backup" or letter["failed_at"] == before["failed_at"]


def test_feeds_carry_on_and_their_new_items_are_labelled(upgraded):
    site, before = upgraded.site, upgraded.answers["feeds"]
    assert [feed.url for feed in list_feeds(upgraded.connection)] == [feed["url"] for feed in before]
    for name in FEEDS:
        entry = (
            f"<item><link>https://{name}.example/new-9</link><title>Chile opens a {name} mine</title></item>"
        )
        # The forgotten item is edited too, which must not bring it back.
        document = (SAMPLES / f"{name}.xml").read_text().replace("ferry sinks", "ferry sank")
        site.serve(f"/{name}.xml", document.replace("</channel>", f"{entry}</channel>").encode())

    def live():
        return [item for item in upgraded.labelled().values() if item.collection == "live"]

    wait_for(lambda: [item.country for item in live()].count("CL") == 3)
    old = {
        (row["id"], row["first_seen"]) for row in upgraded.answers["labelled"] if row["collection"] == "live"
    }
    rest = [item.model_dump(mode="json") for item in live() if item.country != "CL"]
    assert {(row["id"], row["first_seen"]) for row in rest} == old

    login = b64encode(b"ann:sample-password-1").decode()
    assert {sent["Authorization"] for sent in site.headers_sent_to("/members.xml")} == {f"Basic {login}"}
    assert site.targets == {"/open.xml", "/members.xml", "/wire.xml?token=sample-token-2"}
    states = read_latest(upgraded.connection, Topic.FEED_STATE, FeedState)
    first = [states[feed.id.encode()].model_dump(mode="json") for feed in list_feeds(upgraded.connection)]
    assert [state["first_success"] for state in first] == [feed["last_success"] for feed in before]


def test_no_feed_password_is_left_in_the_folder_or_a_new_backup(upgraded, tmp_path):
    def holders():
        found = []
        for path in upgraded.up.data.rglob("*"):
            with suppress(FileNotFoundError, IsADirectoryError):  # Kafka deletes files meanwhile.
                found += [path] * bool(SECRET.search(path.read_bytes()))
        return found

    if upgraded.origin == "data folder":
        with tarfile.open(SAMPLES / "data.tar.xz") as archive:
            assert SECRET.search(archive.fileobj.read()), "the search finds what the released version stored"
        wait_for(lambda: not holders(), 120)
    assert holders() == []

    newsglobe(upgraded.environment, "backup", tmp_path / "new.gz")
    with gzip.open(tmp_path / "new.gz") as lines:
        records = map(json.loads, lines)
        stored = b"".join(urlsafe_b64decode(record[part]) for record in records for part in ("key", "value"))
    assert b"members.xml" in stored
    assert not SECRET.search(stored)
    [old_id] = [feed["id"] for feed in upgraded.answers["feeds"] if "token" in feed["url"]]
    assert old_id.encode() not in stored
