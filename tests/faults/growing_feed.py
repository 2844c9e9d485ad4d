"""A feed on loopback that has one more entry every time that it is fetched."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class GrowingFeed(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/feed"
        self.entries = 20
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def check(self, outcome):
        """The last entry served may have met a fault, and come with the next poll."""
        links = [
            labels[-1]["url"] for key, labels in outcome.messages("classified").items() if b"live/" in key
        ]
        if len(links) != len(set(links)) or len(links) < self.entries - 1:
            return [f"the feed's {self.entries} entries gave {len(links)} items, {len(set(links))} distinct"]
        return []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.entries += 1
        entries = "".join(
            f"<item><title>Bulletin {n} from Kenya</title><link>https://news.example/{n}</link></item>"
            for n in range(self.server.entries)
        )
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f'<rss version="2.0"><channel><title>Wire</title>{entries}</channel></rss>'.encode())

    def log_message(self, *_):
        pass
