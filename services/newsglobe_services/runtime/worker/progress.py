"""Liveness for a Faust worker, which can stay alive and idle after a fatal error."""

import time
from collections.abc import Callable

from kafka.errors import KafkaError

from newsglobe.kafka.clients import open_admin
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings

STALL_SECONDS = 60


def watch_progress(
    settings: Settings, health: Health, assignment: Callable[[], set[tuple[str, int]] | None]
) -> None:
    """Beat while the worker is in its group and its offsets move where there is lag. Otherwise, raise."""
    admin = retry_outages(health, lambda: open_admin(settings))
    settled_at = time.monotonic()
    moved_at: dict[tuple[tuple[str, int], int], float] = {}
    pause = 0.0
    while not health.stopping.wait(pause):
        now, mine = time.monotonic(), assignment()
        pause = 0.1 if mine is None else STALL_SECONDS / 2
        if health.held:
            settled_at, moved_at = now, {}
        if mine is None and now - settled_at < STALL_SECONDS:
            continue
        try:
            positions = group_positions(admin, settings, health.service)
        except KafkaError:
            retry_outages(health, lambda: group_positions(admin, settings, health.service))
            settled_at, moved_at = time.monotonic(), {}
            continue
        if mine is None:
            raise RuntimeError(f"the worker has been outside its consumer group for {STALL_SECONDS} s")
        settled_at = now
        behind = {key: position for key, position in positions.items() if key in mine and position.lag}
        marks = [(key, position.committed) for key, position in behind.items()]
        moved_at = {mark: moved_at.get(mark, now) for mark in marks}
        if now - min(moved_at.values(), default=now) >= STALL_SECONDS:
            raise RuntimeError(f"records are waiting, but no offset has moved for {STALL_SECONDS} s")
        health.beat(lag=sum(position.lag for position in behind.values()))
