"""One whole pipeline for the tests of every page. Each test keeps to a collection that it names."""

import threading
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from newsglobe import Client
from newsglobe.messages.items import Item
from newsglobe_services.local.demo import demo_items
from newsglobe_services.runtime.services import SERVICES
from tests.pipeline import wait_for
from tests.services.web.running import Site

expect.set_options(timeout=40_000)


@pytest.fixture(scope="package")
def site(servers, tmp_path_factory):
    others = [name for name in SERVICES if name != "web"]
    with Site(servers, tmp_path_factory.mktemp("pages"), others, allow_private_feeds=True) as site:
        yield site


@pytest.fixture
def page(browser, site):
    """Fails its test on a script error, a breach of the security policy, or a request to another host."""
    faults = []
    with browser.new_context(base_url=site.url, viewport={"width": 1400, "height": 900}) as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on(
            "request", lambda asked: asked.url.startswith((site.url, "data:")) or faults.append(asked.url)
        )
        yield page
    assert faults == []


@pytest.fixture(scope="package")
def archive(site):
    """A month of invented news from 1987, and the code and name of its most covered country."""
    days_ago = datetime(2025, 6, 30, tzinfo=UTC) - datetime(1987, 6, 30, tzinfo=UTC)
    items = list(demo_items(datetime(2025, 6, 30, 23, tzinfo=UTC)))
    for item in items:
        item.published -= days_ago
    late = datetime(1987, 6, 30, 23, 30, tzinfo=UTC)
    items += [
        Item(title="Singapore opens a harbour", source=name, published=late) for name in ("Post", "Times")
    ]
    with Client(site.settings) as client:
        client.replay(items, "archive")
    site.wait_for_items(len(items), "archive")
    top = site.get("coverage", collection="archive")["rows"][0]
    image = partial(site.http.get, f"/api/image?collection=archive&query=country:{top['country']}")
    wait_for(
        lambda: (
            image().json().get("span", {}) == {"since": str(items[0].published.date()), "until": "1987-06-30"}
        )
    )
    return top["country"], top["name"]


@pytest.fixture
def feed_server(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
