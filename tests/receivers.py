"""Real HTTP and SMTP servers on loopback, which keep what they are sent."""

import json
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from aiosmtpd.controller import Controller

from newsglobe_services.local.servers.ports import free_port


class Request(NamedTuple):
    path: str
    headers: dict
    body: bytes
    status: int

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/hangs":
            self.server.closing.wait(60)
        status = self.server.statuses.get(self.path, 200)
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(self.path, headers, body, status))
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class WebReceiver(ThreadingHTTPServer):
    """Answers each path with its status in `statuses`, or 200. `/hangs` does not answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.statuses, self.closing = [], {}, threading.Event()
        self.host = f"127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def at(self, path, status=200):
        return [request for request in self.requests if (request.path, request.status) == (path, status)]

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@contextmanager
def mail_receiver():
    """Gives an Apprise address, and the list of the mails that arrive there."""
    mails = []

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            mails.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    controller = Controller(Handler(), "127.0.0.1", free_port(), ready_timeout=30)
    controller.start()
    try:
        yield f"mailto://127.0.0.1:{controller.port}?from=globe@example.org&to=desk@example.org", mails
    finally:
        controller.stop()
