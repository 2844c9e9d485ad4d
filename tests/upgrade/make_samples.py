"""Makes the samples in `samples/` with the released version. See the README there."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import threading
import time
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.request import urlopen

from kafka import KafkaProducer

from newsglobe_services.local.demo import demo_items

SAMPLES = Path(__file__).absolute().with_name("samples")
# These reach the stored records, so they are the same on every machine.
WORK, HOST_NAME, FEED_PORT, WEB_PORT = Path("/tmp/newsglobe-sample"), "sample", 19873, 19874
SITE = f"127.0.0.1:{FEED_PORT}"
FEEDS = [
    f"http://{SITE}/open.xml",
    f"http://ann:sample-password-1@{SITE}/members.xml",
    f"http://{SITE}/wire.xml?token=sample-token-2",
    f"http://{SITE}/dropped.xml?token=sample-token-3",
]
HEADLINES = {
    "open": ["Floods close schools in Nairobi, Kenya says", "Quillfeather ferry sinks off Norway"],
    "members": ["Peru opens a new port near Lima"],
    "wire": ["Japan raises its rice subsidy"],
    "dropped": ["Ghana counts its cocoa harvest"],
}


def newsglobe(*words):
    return subprocess.check_output([sys.executable, "-m", "newsglobe_services", *words], text=True)


def rows(*words):
    return [json.loads(line) for line in newsglobe(*words, "--json").splitlines()]


def search():
    with urlopen(f"http://127.0.0.1:{WEB_PORT}/api/items?collection=replayed&days=60&q=film&limit=200") as r:
        return sorted(row["id"] for row in json.load(r)["rows"])


def wait_for(condition):
    while not condition():
        time.sleep(1)


def write_inputs():
    Path("sitecustomize.py").write_text(f"import socket\nsocket.gethostname = lambda: {HOST_NAME!r}\n")
    Path("feeds.txt").write_text("\n".join(FEEDS))
    for name, titles in HEADLINES.items():
        entries = "".join(
            f"<item><link>https://{name}.example/2024/story-{number}</link><title>{title}</title>"
            "<pubDate>Fri, 01 Mar 2024 09:00:00 GMT</pubDate></item>"
            for number, title in enumerate(titles)
        )
        document = f'<rss version="2.0"><channel><title>The {name} feed</title>{entries}</channel></rss>\n'
        (SAMPLES / f"{name}.xml").write_text(document)
    items = demo_items(datetime(2024, 3, 1, tzinfo=UTC))
    for name, part in ("replayed", items[:300]), ("rebuilt", items[300:400]):
        lines = (f"{item.model_dump_json(exclude={'collection'})}\n" for item in part)
        Path(f"{name}.jsonl").write_text("".join(lines))


def use_the_pipeline():
    wait_for(lambda: len(rows("tail", "--no-follow")) == 5)
    newsglobe("feeds", "remove", FEEDS[-1])
    newsglobe("replay", "replayed.jsonl", "rebuilt.jsonl")
    newsglobe("rebuild", "--collection", "rebuilt")
    kafka = json.loads(Path("data/running.json").read_text())["kafka"]
    KafkaProducer(bootstrap_servers=kafka).send("newsglobe.items", key=b"live/bad", value=b"not JSON").get()
    wait_for(lambda: rows("dead-letters", "list"))
    [forgotten] = [item["id"] for item in rows("tail", "--no-follow") if "Quillfeather" in item["title"]]
    newsglobe("forget", "--id", forgotten, "--yes")
    newsglobe("backup", str(SAMPLES / "backup.jsonl.gz"))
    labelled = rows("tail", "--no-follow")
    countries = [item["country"] for item in labelled if item["collection"] == "replayed" and item["country"]]
    country = max(sorted(set(countries)), key=countries.count)
    return {
        "country": country,
        "labelled": labelled,
        "scores": {
            name: rows("dictionary", country, "--collection", name) for name in ("replayed", "rebuilt")
        },
        "image": rows("image", f"country:{country}", "--collection", "replayed")[0],
        "search": search(),
        "feeds": rows("feeds", "list"),
        "dead_letters": rows("dead-letters", "list"),
    }


def anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


if __name__ == "__main__":
    WORK.mkdir()
    os.chdir(WORK)
    write_inputs()
    os.environ.update(NEWSGLOBE_DATA="data", NEWSGLOBE_ALLOW_PRIVATE_FEEDS="true", PYTHONPATH=str(WORK))
    site = ThreadingHTTPServer(("127.0.0.1", FEED_PORT), partial(SimpleHTTPRequestHandler, directory=SAMPLES))
    threading.Thread(target=site.serve_forever, daemon=True).start()
    command = [sys.executable, "-m", "newsglobe_services", "up", f"--port={WEB_PORT}", "--feeds=feeds.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as up:
        try:
            assert up.stdout.readline().startswith(b"ready")
            answers = use_the_pipeline()
        finally:
            up.send_signal(signal.SIGINT)
    shutil.rmtree("data/logs")
    Path("answers.json").write_text(json.dumps(answers))
    with tarfile.open(SAMPLES / "data.tar.xz", "w:xz") as archive:
        archive.add("data", filter=anonymous)
        archive.add("answers.json", filter=anonymous)
    shutil.rmtree(WORK)
