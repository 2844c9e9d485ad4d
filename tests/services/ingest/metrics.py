"""Reads a service's Prometheus metrics."""

import urllib.request


def metric(process, name):
    """The sum of the samples whose line starts with `name`."""
    with urllib.request.urlopen(f"http://127.0.0.1:{process.health_port}/metrics") as response:
        lines = response.read().decode().splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))
