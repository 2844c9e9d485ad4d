"""The name by which a heartbeat says on which machine its process runs."""

import socket

import psutil


def machine_name() -> str:
    """Return a name under which process ids mean the same. Hosts' names alone need not differ."""
    return f"{socket.gethostname()}@{psutil.boot_time():.0f}"
