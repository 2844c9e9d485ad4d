"""What a new user does with a running Newsglobe, however it was installed."""

import json
from datetime import UTC, datetime
from pathlib import Path
from statistics import mode

import httpx

from newsglobe_services.local.demo import demo_items
from tests.pipeline import wait_for

ITEMS = 600


def write_archive(folder: Path) -> Path:
    archive = folder / "tour.jsonl"
    items = demo_items(datetime(2024, 3, 1, tzinfo=UTC))[:ITEMS]
    archive.write_text("".join(f"{item.model_dump_json(exclude={'collection'})}\n" for item in items))
    return archive


def commonest_country(labelled) -> str:
    """A query that has an image."""
    return f"country:{mode(item['country'] for item in labelled if item['country'])}"


def tour(newsglobe, web: str, folder: Path, token: str | None = None) -> list[dict]:
    """Replays an archive, then reads it back through each service. Returns its labelled items.

    `newsglobe(*arguments)` runs a command and returns the completed process.
    """

    def rows(*arguments):
        done = newsglobe(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    rows("replay", write_archive(folder))
    labelled = rows("tail", "--from-start", "--no-follow", "--collection", "tour")
    assert len({item["id"] for item in labelled}) == ITEMS
    assert all(item["dictionary"] for item in labelled)
    assert rows("image", commonest_country(labelled), "--collection", "tour")[0]["words"]

    with httpx.Client(base_url=web, trust_env=False, timeout=60) as browser:
        if token:
            assert browser.get("/").status_code == 401
            browser.auth = ("anyone", token)
        assert "Newsglobe" in browser.get("/").text
        wait_for(lambda: browser.get("/api/items?collection=tour&days=30").json().get("total") == ITEMS)
    return labelled
