"""A running web service, on topics of its own."""

import json
import os
import sys
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from uuid import uuid4

import httpx

from newsglobe.kafka.clients import open_admin, open_producer
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.settings import Settings
from tests.pipeline import Pipeline, wait_for


class Site:
    """The web service with any `others`. Unlike the `settings` fixture, it can serve a whole module."""

    def __init__(self, servers, folder, others=(), **variables):
        self.settings = Settings(
            kafka=servers.kafka, redis=servers.redis, prefix=f"test{uuid4().hex[:12]}", data=folder
        )
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        own = {name: getattr(self.settings, name) for name in ("kafka", "redis", "prefix", "data")}
        # Without a feed list, ingest would poll the shipped public feeds.
        own |= {"web_port": self.port, "feeds": os.devnull, **variables}
        self.environment = {**os.environ, **{f"NEWSGLOBE_{name.upper()}": str(own[name]) for name in own}}
        self.pipeline = Pipeline(self.environment, ["web", *others])

    def __enter__(self):
        with ExitStack() as stack:
            stack.callback(self._delete_topics)
            stack.enter_context(self.pipeline)
            self.http = stack.enter_context(httpx.Client(base_url=self.url, timeout=60, trust_env=False))
            self._producer = stack.enter_context(closing(open_producer(self.settings)))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        # The pipeline prints its logs, which must stay out of a benchmark's table.
        with redirect_stdout(sys.stderr):
            self._stack.close()

    def get(self, endpoint, **parameters):
        return self.http.get(f"/api/{endpoint}", params=parameters).raise_for_status().json()

    def send(self, *records, topic=Topic.CLASSIFIED):
        """Messages, or (key, value) pairs."""
        for record in records:
            key, value = record if isinstance(record, tuple) else (record.key, record.encode())
            self._producer.send(self.settings.topic(topic), key=key, value=value)
        self._producer.flush()

    def wait_for_items(self, total, collection="live"):
        def stored():
            rows = self.http.get("/api/collections").json().get("rows", [])
            return any((row["name"], row["items"]) == (collection, total) for row in rows)

        wait_for(stored, 300)

    @contextmanager
    def events(self, headers=None, kind="item", **parameters):
        """The stream's (id, item) pairs, from once it is open."""
        with self.http.stream("GET", "/api/stream", params=parameters, headers=headers) as response:
            events = _parse_events(response.raise_for_status().iter_lines())
            assert next(events)["event"] == "bookmark"
            yield ((event["id"], json.loads(event["data"])) for event in events if event.get("event") == kind)

    def _delete_topics(self):
        with open_admin(self.settings) as admin:
            admin.delete_topics(
                [name for name in admin.list_topics() if name.startswith(self.settings.prefix)]
            )


def _parse_events(lines):
    event = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            event[name] = value
        else:
            yield event
            event = {}
