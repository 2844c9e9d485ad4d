"""`newsglobe run web`."""

import sys
from contextlib import closing
from functools import partial

import structlog

from newsglobe.kafka.topics import Topic
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe_services.runtime.corrections import keep_following
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.projection import ProjectionRunner
from newsglobe_services.runtime.records import Batching
from newsglobe_services.web.app import create_app
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.projection import StoreProjection
from newsglobe_services.web.server import listen, make_server
from newsglobe_services.web.settings import WebSettings
from newsglobe_services.web.store.database import Database

# A commit costs as much as dozens of items, so a stream is stored a few times a second.
_BATCHING = Batching(5000, wait_seconds=0.25)
_EVENT_BATCHING = Batching(500)


def run() -> None:
    """Serve the dashboard and its API until the process is told to stop."""
    settings = WebSettings()
    listener = listen(settings)
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    database = Database(settings.data / "web")
    health = start_service(settings, "web", can_answer=database.is_intact)
    # SQLite gives up the interpreter at every row, and a request should soon get it back from the writer.
    sys.setswitchinterval(0.0005)
    with closing(database):
        backend = Backend(settings, health, database, lexicon)
        spawn(partial(keep_following, settings, health, backend.corrections), "corrections")
        server = make_server(create_app(backend))
        serving = spawn(lambda: server.run([listener]), "http")
        structlog.get_logger().info("listening", host=settings.web_host, port=settings.web_port)
        try:
            spawn(
                ProjectionRunner(settings, health, Topic.EVENTS, backend.events, _EVENT_BATCHING).run,
                "events",
            )
            projection = StoreProjection(health, database)
            ProjectionRunner(settings, health, Topic.CLASSIFIED, projection, _BATCHING).run()
        finally:
            server.should_exit = True
            serving.join(4)
