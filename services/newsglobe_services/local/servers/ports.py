"""Finds ports to listen on."""

import os
import random
import socket

LOOPBACK = "127.0.0.1"
# Below the range that systems lend to outgoing connections, which could take a port during a restart.
_RANGE = range(20000, 32000)
_MOST_RESERVED = 100
_reserved: list[socket.socket] = []


def refusal(port: int) -> str | None:
    """Return why nothing can listen on this port, or None if it is free."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        return os.strerror(error.errno or 0).lower()
    return None


def free_port(preferred: int | None = None) -> int:
    """Return the preferred port if it is free, else one that no running process has lately been given."""
    if preferred is not None and not refusal(preferred):
        _reserve(preferred)
        return preferred
    while True:
        port = random.SystemRandom().choice(_RANGE)
        if _reserve(port) and not refusal(port):
            return port


def _reserve(port: int) -> bool:
    """Keep other callers off a TCP port by holding the UDP port of that number. False if it is held.

    A server takes seconds to open its port, which looks free until then.
    """
    marker = socket.socket(type=socket.SOCK_DGRAM)
    try:
        marker.bind((LOOPBACK, port))
    except OSError:
        marker.close()
        return False
    _reserved.append(marker)
    if len(_reserved) > _MOST_RESERVED:
        _reserved.pop(0).close()
    return True
