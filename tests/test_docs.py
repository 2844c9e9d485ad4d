import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from newsglobe.client.client import Client
from newsglobe.kafka.topics import Topic
from schemas.settings_page import settings_page
from tests.pipeline import newsglobe
from tests.services.local.running import Up
from tests.services.stream.running import news

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_settings_page_matches_the_settings():
    assert (ROOT / "docs/settings.md").read_text() == settings_page(), "run `python -m schemas.generate`"


def test_every_topic_and_page_is_documented():
    text = (ROOT / "docs/topics.md").read_text() + (ROOT / "docs/architecture.md").read_text()
    assert [topic for topic in Topic if f"`{topic}`" not in text] == []
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("page", sorted({*PAGES, *ROOT.glob("*.md")}), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


@pytest.mark.slow
def test_the_examples_for_other_programs_run(tmp_path):
    manual = (ROOT / "docs/topics.md").read_text()
    connect, send, *examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    environment = os.environ | {"NEWSGLOBE_DATA": str(tmp_path / "data")}

    def run(code, **variables):
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, env=environment | variables, text=True, timeout=120)

    with Up(environment) as up:
        exported = json.loads(newsglobe(environment, "env", "--json").stdout)
        run(connect + send, **exported)
        Client(data=up.data).replay(news(5), "archive")
        labels, image = (run(connect + example, **exported) for example in examples[:2])
        client = run(examples[2])
    assert "example-1 KE ['Nairobi']" in labels
    assert "wanjohi" in image
    assert "Floods close roads around Nairobi" in client
    assert "WANJOHI" in client


def test_the_script_that_keeps_a_table_keeps_the_highest_revision(tmp_path):
    page = (ROOT / "docs/integrate.md").read_text()
    shown, script = re.findall(r"```(?:json|python)\n(.*?)```", page, re.DOTALL)
    changes = [{}, {"revision": 2, "country": "SE"}, {}, {"collection": "live"}]
    changes += [{"id": "gone"}, {"id": "gone", "deleted": True}]
    lines = "".join(json.dumps(json.loads(shown) | change) + "\n" for change in changes)
    subprocess.run([sys.executable, "-c", script], input=lines, text=True, cwd=tmp_path, check=True)
    with closing(sqlite3.connect(tmp_path / "news.sqlite")) as db:
        rows = db.execute("SELECT collection, revision, country FROM news ORDER BY collection").fetchall()
    assert rows == [("demo", 2, "SE"), ("live", 1, "DK")]
