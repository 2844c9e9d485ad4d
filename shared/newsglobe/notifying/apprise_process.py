"""Runs Apprise for one message, in a process of its own.

Its many plugins open their own connections, so the address guard has to hold for a whole process. That also
keeps its memory, and its log of secret addresses, out of ours. It reads a JSON object on standard input, and
prints why it failed, if it did.
"""

import json
import re
import socket
import sys
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

import apprise

from newsglobe.fetching.private_addresses import PrivateAddressError, is_public, looks_local

# These show text as it is. Any other might be a chat, where `@everyone` in a headline would call everyone.
_LITERAL = ("mailto", "json", "xml", "form", "ntfy")
_PROXIED_REQUEST = re.compile(rb"CONNECT (\S+) HTTP/|[A-Z]+ https?://([^/\s]+)")


class _AddressGuard:
    """An audit hook that refuses private addresses, other than a proxy's, and notes that it did."""

    def __init__(self) -> None:
        self.has_refused = False
        urls = [url for scheme, url in getproxies().items() if scheme in ("http", "https")]
        proxies = [urlsplit(url if "//" in url else f"//{url}") for url in urls]
        self._proxies = {(ip, proxy.port or 80) for proxy in proxies for ip in _resolve(proxy.hostname)}

    def __call__(self, event: str, arguments: tuple[Any, ...]) -> None:
        hosts = []
        if event in ("socket.connect", "socket.sendto") and tuple(arguments[1][:2]) not in self._proxies:
            hosts = [str(arguments[1][0])]
        elif (
            event == "http.client.send"
            and isinstance(sent := arguments[1], bytes)
            and (request := _PROXIED_REQUEST.match(sent))
        ):
            name = urlsplit("//" + (request[1] or request[2]).decode()).hostname or ""
            hosts = _resolve(name) or [name] * looks_local(name)
        if not all(map(is_public, hosts)):
            self.has_refused = True
            raise PrivateAddressError


def _resolve(host: str | None) -> list[str]:
    with suppress(OSError):
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    return []


def _without_mentions(text: str) -> str:
    """Return text in which a chat service finds nobody to call, and no link under another name."""
    return re.sub(r"([@!](?=[\w&])|\](?=\())", "\\1\N{ZERO WIDTH SPACE}", text).replace("|", "¦")


def _run(url: str, allow_private: bool, title: str = "", body: str = "", alert_id: str = "") -> str:
    """Send the message or, with no body, only check the address. Return what went wrong."""
    guard = _AddressGuard()
    if not allow_private:
        sys.addaudithook(guard)
    plugin: Any = apprise.Apprise.instantiate(url, asset=apprise.AppriseAsset(app_id="Newsglobe"))
    if plugin is None:
        return "Apprise cannot read the address: its manual gives the form for each service"
    if not body:
        return ""
    if url.lower().startswith("mailto"):
        plugin.headers["X-Newsglobe-Alert"] = alert_id
    if not url.lower().startswith(_LITERAL):
        title, body = _without_mentions(title), _without_mentions(body)
    result: Any = apprise.Apprise(plugin).notify(body, title, body_format=apprise.NotifyFormat.TEXT)
    if result:
        return ""
    if guard.has_refused:
        return str(PrivateAddressError())
    # Apprise's own words can quote the address.
    status = re.search(r"error=(\d{3})\b", " ".join(entry.message for entry in result.logs()))
    cause = f"answered HTTP {status[1]}" if status else "could not be reached, or refused the message"
    return f"the {plugin.service_name} service {cause}"


if __name__ == "__main__":
    print(_run(**json.load(sys.stdin)))
