"""Finds ports to listen on."""

import os
import random
import socket

LOOPBACK = "127.0.0.1"
# Below the range that systems lend to outgoing connections, which could take a port during a restart.
_RANGE = range(20000, 32000)
_handed_out: set[int] = set()


def refusal(port: int) -> str | None:
    """Return why nothing can listen on this port, or None if it is free."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        return os.strerror(error.errno or 0).lower()
    return None


def free_port(preferred: int | None = None) -> int:
    """Return the preferred port if it is free, else one that this process has not been given before."""
    port = preferred
    while port is None or refusal(port) or (port != preferred and port in _handed_out):
        port = random.SystemRandom().choice(_RANGE)
    _handed_out.add(port)
    return port
