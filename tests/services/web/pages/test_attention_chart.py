"""Attention on the Search page, and that every interface gives the same numbers."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

import newsglobe
from newsglobe.errors import InputError, NotFoundError
from tests.pipeline import newsglobe as run
from tests.pipeline import wait_for
from tests.services.web.pages.browsing import download, panel


@pytest.fixture(scope="module")
def client(site, archive):
    with newsglobe.Client(site.settings.model_copy(update={"web_url": site.url})) as client:
        yield client


@pytest.fixture(scope="module")
def export(client, tmp_path_factory):
    path = tmp_path_factory.mktemp("attention") / "export.jsonl"
    path.write_bytes(
        b"\n".join(item.encode() for item in client.labelled(follow=False, collection="archive"))
    )
    return path


def test_files_and_the_pipeline_give_the_same_rows(site, client, export, archive):
    options = {"by": "week", "split": ["country", "source"], "mentions": True, "since": "1987-06-03"}
    corpus = newsglobe.Corpus(export)
    stored = client.attention("the", collection="archive", **options)
    assert stored == newsglobe.count_attention(corpus, "the", **options)
    assert (
        stored.queries[0].items
        == site.get("items", collection="archive", q="the", start="1987-06-03")["total"]
    )

    options = {"sources": [row["source"] for row in site.get("sources", collection="archive")["rows"][:2]]}
    found, filed = (
        client.search("the", collection="archive", **options),
        newsglobe.search(corpus, "the", **options),
    )
    assert found.total == filed.total == len(found) > 200
    assert {row["id"]: row for row in found.table_rows()} == {row["id"]: row for row in filed.table_rows()}

    environment = site.environment | {"NEWSGLOBE_WEB_URL": site.url}
    printed = run(
        environment, "attention", f"country:{archive[0]}", "--json", "--collection", "archive"
    ).stdout
    answer = site.get("attention", collection="archive", country=archive[0])
    assert [json.loads(line) | {"query": ""} for line in printed.splitlines()] == answer["rows"]


def test_the_client_passes_on_what_is_wrong(client):
    with pytest.raises(NotFoundError, match="nowhere"):
        client.attention("the", collection="nowhere")
    with pytest.raises(InputError, match="No item has the source"):
        client.search("the", collection="archive", sources="Nobody")


def test_the_chart_compares_queries_and_names_the_event_of_a_peak(page, site, archive):
    query = {"collection": "archive", "q": "blackout|meteor"}

    def peak_with_event():
        return next((p for p in site.get("attention", **query, peaks="count")["peaks"] if p["event"]), None)

    wait_for(peak_with_event)
    peak = peak_with_event()
    page.goto(f"/search?collection=archive&q={query['q']}")
    chart = panel(page, "Attention")
    for text in ("harbour", "talks", "prices", "vote"):
        chart.get_by_label("Compare with").fill(text)
        chart.get_by_role("button", name="Add").click()
        expect(chart.locator(".legend")).to_contain_text(text)
    expect(chart.get_by_label("Compare with")).to_have_count(0)
    total = site.get("items", **query)["total"]
    expect(chart.locator(".legend li").first).to_contain_text(f": {total} items")
    counts = Counter()
    for row in download(page, chart):
        counts[row["query"]] += int(row["items"])
    assert (len(counts), counts[query["q"]]) == (5, total)

    chart.get_by_label("Stop comparing talks").click()
    expect(chart.locator(".legend li")).to_have_count(4)
    chart.locator(f"a.event[href*='{peak['event']['id']}']").first.click()
    expect(page.locator("h1")).to_have_text(peak["event"]["headline"])
