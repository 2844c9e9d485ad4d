"""What the senders and the readers of heartbeats agree on."""

import socket
from datetime import timedelta

import psutil

HEARTBEAT_SECONDS = 15
SILENCE = timedelta(seconds=2.5 * HEARTBEAT_SECONDS)
"""A process whose last heartbeat is older than this is taken for dead."""


def machine_name() -> str:
    """Return a name under which process ids mean the same. Hosts' names alone need not differ."""
    return f"{socket.gethostname()}@{psutil.boot_time():.0f}"
