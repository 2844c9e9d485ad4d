"""Real feeds and a real archive through one installation, as a user would run it."""

import csv
import gzip
import json
import os
from itertools import islice

from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.settings import Settings
from tests.pipeline import newsglobe, wait_for
from tests.services.ingest.site import Site
from tests.services.local.running import Up
from tests.shared_data import SHARED, needs_shared


@needs_shared
def test_feeds_and_an_archive_get_the_labels_and_images_of_the_file_commands(tmp_path):
    def output(*arguments):
        return [json.loads(line) for line in newsglobe(environment, *arguments, "--json").stdout.splitlines()]

    def keys(topic):
        with TopicReader(Settings(data=tmp_path / "data"), topic) as reader:
            return {record.key for record in reader.catch_up()}

    with (SHARED / "feeds/INDEX.tsv").open() as index:
        feeds = [row for row in csv.DictReader(index, delimiter="\t") if row["format"] != "opml"]
    archive = tmp_path / "guardian-2025.jsonl"
    with gzip.open(SHARED / "news/guardian-2025.jsonl.gz") as lines:
        archive.write_bytes(b"".join(islice(lines, 4000)))
    environment = os.environ | {
        "NEWSGLOBE_DATA": str(tmp_path / "data"),
        "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true",
    }
    with Site() as site:
        urls = [site.serve(f"/{row['file']}", (SHARED / "feeds" / row["file"]).read_bytes()) for row in feeds]
        (tmp_path / "feeds.txt").write_text("\n".join(urls))
        with Up(environment, "--feeds", tmp_path / "feeds.txt") as up:
            wait_for(lambda: [feed["status"] for feed in output("feeds", "list")].count("new") == 0)
            sent = keys(Topic.ITEMS)
            wait_for(lambda: keys(Topic.CLASSIFIED) == sent)
            # A few entries are empty, or are in two feeds of one publisher.
            assert (
                len(output("tail", "--no-follow")) == len(sent) > 0.97 * sum(int(f["entries"]) for f in feeds)
            )

            newsglobe(environment, "replay", archive)
            replayed = output("tail", "--no-follow", "--collection", "guardian-2025")
            [over_the_topic] = output("image", "ukraine")
            assert up.press_ctrl_c() == 0

    assert {item["id"]: item["country"] for item in replayed} == {
        item["id"]: item["country"] for item in output("classify", archive)
    }
    [from_the_file] = output("image", "ukraine", archive)
    assert [word["word"] for word in over_the_topic["words"]] == [
        word["word"] for word in from_the_file["words"]
    ]
    assert len(from_the_file["words"]) == 15
