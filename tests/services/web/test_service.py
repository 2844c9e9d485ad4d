"""The service under faults, and the guards on its door."""

import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing
from itertools import islice

import httpx
import psutil
import pytest
from starlette.applications import Starlette
from starlette.responses import StreamingResponse
from starlette.routing import Route

from newsglobe import Client
from newsglobe.errors import NewsglobeError
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe_services.web import server
from newsglobe_services.web.settings import WebSettings
from tests.pipeline import newsglobe, wait_for
from tests.services.web.pages.browsing import download, panel
from tests.services.web.running import Site
from tests.services.web.storing import labelled

TOKEN = "correct-horse:battery"


@pytest.fixture(scope="module")
def site(servers, tmp_path_factory):
    with Site(
        servers, tmp_path_factory.mktemp("service"), web_token=TOKEN, web_allowed_hosts="news.example"
    ) as site:
        site.http.headers["Authorization"] = f"Bearer {TOKEN}"
        yield site


def fill(site, collection, items=200, **fields):
    batch = [
        labelled(f"{n}", day=-n % 9, collection=collection, source=f"S{n % 3}", **fields)
        for n in range(items)
    ]
    site.send(*batch)
    return batch


def everything(site, collection):
    of_france = [
        site.get(endpoint, collection=collection, country="FR", limit=200)["rows"]
        for endpoint in ("items", "timeline", "sources")
    ]
    return [*of_france, site.get("coverage", collection=collection, limit=200)["rows"]]


def test_deleting_the_file_of_a_running_service_loses_nothing(site):
    items = fill(site, "deleted")
    site.send(
        *items[:50], labelled("1", country="DE", revision=2, collection="deleted"), (b"deleted/2", None)
    )
    site.wait_for_items(199, "deleted")
    wait_for(lambda: site.get("items", collection="deleted", country="DE")["total"])
    before = [sorted(map(str, rows)) for rows in everything(site, "deleted")]
    with site.events(collection="deleted") as events:
        for file in (site.settings.data / "web").glob("*.sqlite*"):
            file.unlink()
        site.send(labelled("afterwards", country="DE", collection="deleted"))
        while next(events)[1]["id"] != "afterwards":
            pass
    site.send((b"deleted/afterwards", None))
    site.wait_for_items(199, "deleted")
    wait_for(lambda: [sorted(map(str, rows)) for rows in everything(site, "deleted")] == before)


def test_the_stream_and_tail_tell_of_a_deletion(site):
    fill(site, "told", 2)
    with site.events(kind="deleted", collection="told") as events, Client(site.settings) as client:
        following = client.changes(from_start=True, collection="told")
        assert {next(following).id, next(following).id} == {"0", "1"}
        site.send((b"told/1", None))
        deleted = next(events)[1]
        assert deleted == next(following).model_dump() == {"collection": "told", "id": "1", "deleted": True}
        following.close()
        assert [item.id for item in client.labelled(follow=False, collection="told")] == ["0"]
    tail = [sys.executable, "-m", "newsglobe_services", "tail", "--no-follow", "--collection=told", "--json"]
    printed = subprocess.check_output([*tail, "--deletions"], env=site.environment)
    assert json.loads(printed.splitlines()[0]) == deleted


def test_a_browser_that_signed_in_follows_the_stream_and_downloads(site, browser):
    fill(site, "browsed", 2)
    with browser.new_context(base_url=site.url) as context:
        page = context.new_page()
        page.goto(str(httpx.URL("/", params={"token": TOKEN})))
        page.goto("/?collection=browsed&days=all")
        with page.expect_response("**/api/stream?*") as stream:
            page.reload()
        assert stream.value.status == 200
        assert len(download(page, panel(page, "Latest"))) == 2
        assert context.request.get("/api/items").status == 401


def test_a_stream_carries_on_after_the_service_is_killed(site):
    with site.events(collection="killed") as events:
        items = fill(site, "killed")
        seen = list(islice(events, 50))
    site.pipeline["web"].send(signal.SIGKILL)
    site.pipeline["web"].wait(15)
    site.send(labelled("meanwhile", collection="killed"))
    site.pipeline["web"].launch()
    site.pipeline.wait_until_ready()
    with site.events(collection="killed", after=seen[-1][0]) as events:
        seen += islice(events, 151)
    assert {item["id"] for _, item in seen} == {"meanwhile", *(item.id for item in items)}
    assert site.get("coverage", collection="killed")["items"] == 201


def test_forgotten_text_leaves_the_disk(site):
    def on_disk():
        return any(b"anzibarite" in file.read_bytes() for file in (site.settings.data / "web").iterdir())

    site.send(labelled("kept", collection="forgot"), labelled("secret", "Zanzibarite", collection="forgot"))
    site.wait_for_items(2, "forgot")
    assert on_disk()
    site.send((b"forgot/secret", None))
    wait_for(lambda: not on_disk())
    assert [row["id"] for row in site.get("items", collection="forgot")["rows"]] == ["kept"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of a running process")
def test_a_full_disk_makes_the_service_wait(site):
    process = psutil.Process(site.pipeline["web"].pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (200_000, unlimited[1]))
    try:
        fill(site, "full", body="word " * 1000)
        assert "cannot write" in wait_for(lambda: site.get("collections")["problem"])
        assert site.pipeline["web"].live()
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    site.wait_for_items(200, "full")


@pytest.mark.parametrize(
    "path", ["/", "/api/collections", "/api/stream", "/openapi.json", "/static/css/base.css"]
)
def test_a_token_is_needed_everywhere(site, path):
    for wrong in ("", "Bearer wrong", "Basic !", "Basic Og==", "Bearer é".encode()):
        assert site.http.get(path, headers={"Authorization": wrong}).status_code == 401


def test_browsers_and_feed_readers_send_the_token_as_a_password(site):
    url = f"{site.url}/api/atom?country=FR"
    assert httpx.get(url, trust_env=False).headers["www-authenticate"].startswith("Basic")
    assert httpx.get(
        url, auth=("anyone", TOKEN), headers={"Host": "news.example"}, trust_env=False
    ).is_success


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "news.example"])
def test_it_will_not_listen_beyond_loopback_without_a_token(host):
    with pytest.raises(NewsglobeError, match="NEWSGLOBE_WEB_TOKEN"):
        server.listen(WebSettings(web_host=host, web_token=""))


def test_an_allowed_host_that_could_never_match_is_refused():
    assert WebSettings(web_allowed_hosts="a.example, *.b.example").accepted_hosts[-2:] == [
        "a.example",
        "*.b.example",
    ]
    with pytest.raises(ValueError, match="without scheme or port"):
        WebSettings(web_allowed_hosts="https://news.example:8443")


def test_a_recreated_topic_replaces_the_store(site):
    fill(site, "old")
    site.wait_for_items(200, "old")
    site.pipeline["web"].stop()
    with open_admin(site.settings) as admin:
        admin.delete_topics([site.settings.topic(Topic.CLASSIFIED)])
        wait_for(lambda: site.settings.topic(Topic.CLASSIFIED) not in admin.list_topics())
    site.pipeline["web"].launch()
    site.pipeline.wait_until_ready()
    assert site.get("collections")["rows"] == []


def test_a_taken_port_gets_a_clear_message(site):
    done = newsglobe(site.environment, "run", "web", check=False)
    assert done.returncode
    assert f"port {site.port}" in done.stderr
    assert "Traceback" not in done.stderr


def test_clients_that_dawdle_are_dropped_but_a_patient_stream_is_not(monkeypatch):
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 0.2)
    finish = threading.Event()

    def endless(_):
        return StreamingResponse(iter(lambda: b"x" * 100_000, None))

    def quiet(_):
        return StreamingResponse(b"news" for _ in [1] if finish.wait(60))

    running = server.make_server(Starlette(routes=[Route("/endless", endless), Route("/quiet", quiet)]))
    listener = socket.create_server(("127.0.0.1", 0))
    thread = threading.Thread(target=running.run, args=[[listener]])
    thread.start()

    def connect(request):
        client = socket.create_connection(listener.getsockname(), timeout=30)
        client.sendall(request)
        return closing(client)

    try:
        with connect(b"GET /quiet HTTP/1.1\r\nHost: a\r\n\r\n") as patient:
            assert b"200" in patient.recv(1000)
            with connect(b"GET /endless HTTP/1.1\r\nHost: a\r\n\r\n") as deaf, connect(b"GET / HT") as mute:
                assert deaf.recv(4) == b"HTTP"
                assert mute.recv(1) == b""
                wait_for(lambda: len(running.server_state.connections) == 1)
            finish.set()
            assert b"news" in patient.recv(1000)
    finally:
        finish.set()
        running.should_exit = True
        thread.join()
