"""`newsglobe run web`."""

import sys
from contextlib import closing

import structlog

from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.web.app import create_app
from newsglobe_services.web.backend import Backend
from newsglobe_services.web.keeper import Keeper
from newsglobe_services.web.server import listen, make_server
from newsglobe_services.web.settings import WebSettings
from newsglobe_services.web.store.database import Database


def run() -> None:
    settings = WebSettings()
    listener = listen(settings)
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    try:
        database = Database(settings.data / "web")
    except OSError as error:
        raise NewsglobeError(
            f"cannot keep the dashboard's store in {settings.data}: {error.strerror}"
        ) from error
    health = start_service(settings, "web")
    # SQLite gives up the interpreter at every row, and a request should soon get it back from the keeper.
    sys.setswitchinterval(0.0005)
    with closing(database):
        server = make_server(create_app(Backend(settings, health, database, lexicon)))
        serving = spawn(lambda: server.run([listener]), "http")
        structlog.get_logger().info("listening", host=settings.web_host, port=settings.web_port)
        try:
            Keeper(settings, health, database).run()
        finally:
            server.should_exit = True
            serving.join(4)
