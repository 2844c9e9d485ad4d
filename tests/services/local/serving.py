"""Files over loopback HTTP."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

HEADLINE = "Floods close schools in Nairobi, Kenya says"


@contextmanager
def serving(folder: Path):
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

    folder.mkdir(exist_ok=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield SimpleNamespace(
                folder=folder, requests=requests, url=f"http://127.0.0.1:{server.server_port}/"
            )
        finally:
            server.shutdown()


@contextmanager
def serving_a_feed(folder: Path):
    """Yields the settings with which ingest follows one feed of one item."""
    with serving(folder) as site:
        item = f"<item><guid>1</guid><title>{HEADLINE}</title></item>"
        (folder / "feed.xml").write_text(
            f'<rss version="2.0"><channel><title>A</title>{item}</channel></rss>'
        )
        (folder / "feeds.txt").write_text(f"{site.url}feed.xml\n")
        yield {"NEWSGLOBE_FEEDS": str(folder / "feeds.txt"), "NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true"}
