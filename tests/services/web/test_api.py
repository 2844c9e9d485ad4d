"""The HTTP API of a real web service, with a lexicon whose classes are not all countries."""

import csv
import io
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import islice
from urllib.parse import unquote

import feedparser
import pytest
from typer.testing import CliRunner

from newsglobe.client.saved_queries import list_saved_queries
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.images import Example, ImageReply, ImageRequest, Word
from newsglobe_services.cli.pipeline.tail import app as tail_command
from newsglobe_services.operations.backup import back_up, restore
from newsglobe_services.runtime.services import SERVICES
from newsglobe_services.web.backend import MAX_IMAGES, MAX_STREAMS
from tests.pipeline import wait_for
from tests.services.ingest.site import Site as Publisher
from tests.services.web.running import Site
from tests.services.web.storing import labelled

HOSTILE = '=HYPERLINK("x") <script>alert(1)</script> & \x0b]]>\u2028\ndata: forged'


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    (folder / "lexicon.yml").write_text("FR: [France, Paris]\nArts/Sport: [Wimbledon]\n")
    with Site(servers, folder, lexicon=folder / "lexicon.yml") as site:
        site.send(
            *(labelled(f"fr{n}", f"Élection {n}", day=-n, source="Wire") for n in range(30)),
            labelled("hostile", HOSTILE, "Arts/Sport", source="@evil", url="javascript:alert(1)"),
            labelled("linked", "Final", "Arts/Sport", day=-1, url="https://news.example/a?b=1&c=2"),
            (b"live/garbled", b"{not json"),
        )
        site.wait_for_items(32)
        yield site


def read_csv(site, endpoint, **parameters):
    response = site.http.get(f"/api/{endpoint}", params=parameters | {"format": "csv"}).raise_for_status()
    assert response.headers["content-type"].startswith("text/csv")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("endpoint", "parameters", "column", "total"),
    [
        ("items", {"q": "election", "country": "fr", "source": "Wire"}, "id", 30),
        ("timeline", {"country": "FR", "days": 10}, "start", 10),
        ("items", {"q": "élection -7 country:France", "source": "wire"}, "id", 29),
        ("timeline", {"country": "France", "days": 5}, "start", 5),
        ("coverage", {}, "country", 2),
        ("countries", {}, "name", 2),
        ("sources", {"country": "FR"}, "source", 1),
        ("collections", {}, "name", 1),
        ("services", {}, "name", len(SERVICES)),
    ],
)
def test_the_pages_of_a_list_add_up_to_its_csv(site, endpoint, parameters, column, total):
    pages = [site.get(endpoint, limit=4, **parameters)]
    while pages[-1]["next"]:
        pages.append(site.get(endpoint, limit=4, cursor=pages[-1]["next"], **parameters))
    values = [row[column] for page in pages for row in page["rows"]]
    assert len(values) == pages[0]["total"] == total
    assert values == [row[column] for row in read_csv(site, endpoint, **parameters)]


def test_feed_text_stays_text_in_csv_and_atom(site):
    hostile, linked = read_csv(site, "items", country="Arts/Sport")
    assert (hostile["title"], hostile["source"], hostile["url"]) == (f"'{HOSTILE}", "'@evil", "")
    feed = feedparser.parse(io.BytesIO(site.http.get("/api/atom", params={"country": "Arts/Sport"}).content))
    assert (feed.version, feed.bozo) == ("atom10", False)
    first, second = feed.entries
    assert (first.title, first.title_detail.type) == (HOSTILE.replace("\x0b", " "), "text/plain")
    assert not first.get("links")
    assert second.link == linked["url"] == "https://news.example/a?b=1&c=2"


def test_atom_and_the_stream_take_the_queries_of_search(site):
    query = {"q": '("election 3" OR "election 4" OR final) -country:Arts/Sport', "collection": "live"}
    rows = site.get("items", **query)["rows"]
    assert [(row["title"], row["title_matches"]) for row in rows] == [
        (f"Élection {n}", [[0, 10]]) for n in (3, 4)
    ]
    feed = feedparser.parse(io.BytesIO(site.http.get("/api/atom", params=query).content))
    assert [entry.title for entry in feed.entries] == [row["title"] for row in rows]
    with site.events(after="00000000", **query) as events:
        assert sorted((item for _, item in islice(events, 2)), key=lambda item: item["id"]) == rows


def test_tail_takes_them_too(site):
    def tail(*arguments):
        given = [*arguments, "--no-follow", "--json", "--collection", "live"]
        return CliRunner().invoke(tail_command, given, env=site.environment)

    for query in ('("election 3" | final) -source:WIRE', "country:arts/sport", "country:France 12"):
        found = {json.loads(line)["id"] for line in tail(query).stdout_bytes.splitlines()}
        assert found == {row["id"] for row in site.get("items", q=query)["rows"]} != set()
    assert "Did you mean 'Wire'?" in str(tail("source:wier").exception)
    assert "France (FR)" in str(tail("--country", "Frnace").exception)


def test_every_route_refuses_a_parameter_that_it_does_not_know(site):
    for path, methods in site.http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            assert "no such parameter" in site.http.request(method, f"{path}?colour=red").text, path


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("timeline?country=FR&days=7", "timeline-live-FR-2025-03-04-to-2025-03-10"),
        ("coverage?order=rise&days=1", "coverage-live-rise-2025-03-10-to-2025-03-10"),
        ('items?q="élection" -7%0A&start=2025-03-09', "items-live-élection-7-2025-03-09-to-2025-03-10"),
    ],
)
def test_a_download_is_named_for_what_it_holds(site, address, name):
    disposition = site.http.get(f"/api/{address}&format=csv").headers["content-disposition"]
    assert unquote(disposition.partition("UTF-8''")[2]) == f"newsglobe-{name}.csv"


def test_a_source_is_counted_as_its_filter_counts_it(site):
    spellings = [("BBC", 0), ("BBC", 0), ("bbc", 0), ("BBC", -9)]
    site.send(
        *(labelled(str(n), source=s, day=day, collection="spelt") for n, (s, day) in enumerate(spellings))
    )
    site.wait_for_items(4, "spelt")
    week = {"collection": "spelt", "days": 7}
    assert site.get("sources", **week)["rows"] == [{"source": "BBC", "items": 3}]
    assert site.get("items", source="BBC", **week)["total"] == 3
    assert [(row["source"], row["items"]) for row in site.get("timeline", country="FR", **week)["rows"]] == [
        ("BBC", 3)
    ]


def test_a_country_needs_three_items_to_rise(site):
    countries = [("FR", -9)] * 20 + [("KE", -9)] * 10 + [("PE", 0)] * 2 + [("KE", 0)] * 3
    site.send(*(labelled(str(n), None, *row, collection="rising") for n, row in enumerate(countries)))
    site.wait_for_items(len(countries), "rising")
    first, second = site.get("coverage", collection="rising", days=1, order="rise")["rows"]
    assert (first["country"], second["country"]) == ("KE", "PE")
    assert first["rise"] < second["rise"]


def test_an_atom_entry_keeps_its_id_through_copies_and_edits_and_an_edit_moves_updated(site):
    def entries_after(item):
        site.send(item)
        wait_for(
            lambda: (
                site.http.get("/api/item", params={"collection": "edited", "id": item.id})
                .json()
                .get("revision")
                == item.revision
            )
        )
        return feedparser.parse(site.http.get("/api/atom?collection=edited").content).entries

    lead = "The river broke its banks on Monday and the council said that {} homes were flooded."
    first = labelled("a", "Floods", summary=lead.format("forty"), collection="edited")
    [original] = entries_after(first)
    first = first.model_copy(update={"revision": 2, "title": "Flood", "summary": lead.format("fifty")})
    [edited] = entries_after(first)
    [copied] = entries_after(labelled("b", first.title, day=1, summary=first.summary, collection="edited"))
    assert original.id == edited.id == copied.id
    assert (edited.title, edited.published) == ("Flood", original.published)
    assert edited.updated > original.updated


def test_saved_queries_are_checked_and_come_back_from_a_backup(site, settings, tmp_path):
    saved = {"version": 1, "name": "Votes/été", "query": "vote*", "unit": "headline"}
    assert "does not close" in site.http.post("/api/saved-queries", json=saved | {"query": "(vote"}).text
    site.http.post("/api/saved-queries", json=saved).raise_for_status()
    back_up(site.settings, tmp_path / "backup.gz")
    restore(settings, tmp_path / "backup.gz")
    assert (
        [query.model_dump() for query in list_saved_queries(settings)]
        == site.get("saved-queries")["rows"]
        == [saved]
    )
    removals = [site.http.delete("/api/saved-queries", params={"name": saved["name"]}) for _ in range(2)]
    assert [removal.status_code for removal in removals] == [204, 404]


def test_one_item_comes_whole(site):
    assert site.get("item", id="hostile")["title"] == HOSTILE


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("items?start=yesterday", 422, "start"),
        ("items?start=2025-02-01&end=2025-01-01", 422, "after its end"),
        ("items?limit=1000000", 422, "limit"),
        ("items?cursor=99999999999999999999", 422, "cursor"),
        ("items?q=***&format=csv", 422, "no letters"),
        ("items?q=" + "a+" * 500, 422, "400 words"),
        ("items?q=(floods", 422, "does not close"),
        ("items?q=source:wier", 422, "Did you mean 'Wire'?"),
        ("items?source=Wier", 422, "Did you mean 'Wire'?"),
        ("atom?q=country:Frnace", 422, "France (FR)"),
        ("stream?country=Arts/Sprot", 422, "Did you mean 'Arts/Sport'?"),
        ("timeline?country=Frnace", 422, "France (FR)"),
        ("coverage?collection=nowhere", 404, "nowhere"),
        ("item?id=missing", 404, "missing"),
        ("timeline", 422, "country"),
        ("coverage?source=Wire", 422, "no such parameter"),
        ("items?country=FR&country=Arts/Sport", 422, "only once"),
        ("items?start=2025-02-01&days=3", 422, "not both"),
        ("stream?after=nonsense", 422, "event"),
        ("image?query=war&k=1000", 422, "k"),
        ("image?query=" + "a" * 600, 422, "query"),
    ],
)
def test_a_bad_request_is_told_why(site, address, status, cause):
    response = site.http.get(f"/api/{address}")
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "period", ["days=100000", "end=0001-01-01&days=7", "start=9999-12-31", "end=9999-12-31"]
)
def test_the_ends_of_the_calendar_are_periods_too(site, period):
    for endpoint in ("coverage?", "timeline?country=FR&", "items?country=FR&"):
        assert site.http.get(f"/api/{endpoint}{period}").status_code == 200


def test_posted_text_is_labelled_with_the_configured_lexicon(site):
    answer = site.http.post("/api/label", json={"text": "Rain stops play at Wimbledon."}).json()
    assert (answer["country"], answer["evidence"], answer["dictionary"]) == (
        "Arts/Sport",
        ["Wimbledon"],
        None,
    )
    assert "no text" in site.http.post("/api/label", json={"text": " "}).json()["detail"]
    for body in (b'{"text": "\\ud800"}', b"\xff", b"[]", b""):
        assert site.http.post(
            "/api/label", content=body, headers={"Content-Type": "application/json"}
        ).is_client_error
    assert site.http.post("/api/label", json={"text": "x" * 300_000}).status_code == 413


def test_the_stream_resumes_without_a_gap_or_a_repeat(site):
    items = [labelled(f"new{n}", HOSTILE, collection="streamed") for n in range(300)]
    with site.events() as events:
        site.send(*items[:200])
        seen = list(islice(events, 120))
    site.send(*items[200:])
    with site.events({"Last-Event-ID": seen[-1][0]}, collection="streamed") as events:
        seen += islice(events, 180)
    assert sorted(item["id"] for _, item in seen) == sorted(item.id for item in items)
    assert {item["title"] for _, item in seen} == {HOSTILE}


def test_streams_past_the_limit_are_refused_and_closed_ones_make_room(site):
    def open_stream(stack):
        client = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
        client.sendall(b"GET /api/stream HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return int(client.recv(12)[-3:])

    with ExitStack() as stack:
        statuses = [open_stream(stack) for _ in range(MAX_STREAMS + 1)]
        assert (statuses[0], statuses[-1]) == (200, 429)
        assert site.get("coverage")["items"] == 32
    with ExitStack() as stack:
        wait_for(lambda: open_stream(stack) == 200)


def test_a_flood_of_image_requests_is_refused_while_other_pages_answer(site):
    example = Example(id="a", text="peace", url="javascript:alert(1)")
    words = [Word(word="peace", weight=1, inside=2, outside=3, examples=[example])]
    with (
        TopicReader(site.settings, Topic.IMAGE_REQUESTS, follow=True) as requests,
        ThreadPoolExecutor(30) as clients,
    ):
        asked = [clients.submit(site.http.get, "/api/image?query=war&days=7") for _ in range(30)]
        refused = [done.result() for done in islice(as_completed(asked), 30 - MAX_IMAGES)]
        assert {(response.status_code, response.headers["retry-after"]) for response in refused} == {
            (429, "2")
        }
        assert site.get("coverage")["items"] == 32
        received = []
        wait_for(lambda: received.extend(requests.poll()) or len(received) == MAX_IMAGES)
        for record in received:
            request = ImageRequest.decode(record.value)
            assert (request.query, request.collection, str(request.since)) == ("war", "live", "2025-03-04")
            site.send(
                (record.key, ImageReply(id=request.id, words=words).encode()), topic=Topic.IMAGE_REPLIES
            )
    answered = [done.result().json() for done in asked if done.result().status_code == 200]
    assert [reply["words"][0]["examples"][0]["url"] for reply in answered] == [None] * MAX_IMAGES


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:1", 200), ("[::1]:8080", 200), ("evil.example", 400)]
)
def test_the_host_header_is_checked(site, host, status):
    assert site.http.get("/api/collections", headers={"Host": host}).status_code == status


def test_other_sites_may_link_to_pages_but_not_call_the_api(site):
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert site.http.get("/", headers=elsewhere | {"Sec-Fetch-Mode": "navigate"}).status_code == 200
    assert site.http.get("/api/items", headers=elsewhere | {"Sec-Fetch-Mode": "no-cors"}).status_code == 403


@pytest.mark.parametrize("path", ["/", "/docs", "/country/Arts%2FSport", "/api/items", "/missing"])
def test_every_response_has_a_strict_content_security_policy(site, path):
    policy = site.http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_the_manual_lists_every_route_of_the_openapi_document(site, request):
    manual = (request.config.rootpath / "docs" / "api.md").read_text()
    listed = set(re.findall(r"^\| `(?:GET|POST|PUT|PATCH|DELETE) (/api/[\w/{}-]+)`", manual, re.MULTILINE))
    assert listed == set(site.http.get("/openapi.json").json()["paths"])


def test_a_preview_does_not_reach_into_the_network(site):
    with Publisher() as inside:
        for route in ("/api/feeds/preview", "/api/feeds"):
            answer = site.http.post(route, json={"url": inside.serve("/feed")})
            assert (answer.status_code, "private, loopback" in answer.text) == (422, True)
        assert inside.requests == []
