"""A publisher on loopback, whose pages a test sets and whose requests it reads."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Page:
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    # The last byte of the body waits for this.
    held_until: threading.Event | None = None


class Site(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.targets = set()
        self.pages = {}
        self.requests = []

    def url(self, path):
        return f"http://127.0.0.1:{self.server_port}{path}"

    def serve(self, path, body=b"", **details):
        self.pages[path] = Page(body, **details)
        return self.url(path)

    def headers_sent_to(self, path):
        return [headers for asked, headers in list(self.requests) if asked == path]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        for page in self.pages.values():
            if isinstance(page, Page) and page.held_until:
                page.held_until.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        page = self.server.pages.get(path, Page(status=404))
        page = page(self.headers) if callable(page) else page
        self.server.targets.add(self.path)
        self.server.requests.append((path, self.headers))
        unchanged = self.headers.get("If-None-Match", "none") == page.headers.get("ETag")
        body = b"" if unchanged else page.body
        with suppress(ConnectionError):
            self.send_response(304 if unchanged else page.status)
            for name, value in {"Content-Length": len(body), **page.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body[:-1])
            if page.held_until:
                page.held_until.wait()
            self.wfile.write(body[-1:])

    def log_message(self, *_):
        pass
