"""Tells from heartbeats which processes are alive, and which have crashed.

A process that stops in good order deletes its heartbeat, so a heartbeat without a process marks a crash.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

import psutil

from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.operations import Heartbeat
from newsglobe_services.runtime.process.heartbeats import machine_name
from newsglobe_services.runtime.status.models import ServiceStatus

_RECENT = timedelta(minutes=10)
# Longer than a stalled worker takes to end itself.
_STEADY = timedelta(minutes=2)
_WORST_FIRST = ("paused", "stuck", "waiting", "running", "starting")


def read_heartbeats(connection: Connection) -> list[Heartbeat]:
    """Return the last heartbeat of each process that has not stopped in good order."""
    return list(read_latest(connection, Topic.HEARTBEATS, Heartbeat).values())


def alive_among(beats: Sequence[Heartbeat], now: datetime) -> list[Heartbeat]:
    """Return the heartbeats whose processes still run. On another machine, a death takes 40 s to show."""
    recent = sorted((beat for beat in beats if beat.is_recent(now)), key=lambda beat: beat.sent)
    # A restarted container takes over the name and process id of the one that ended.
    latest = {(beat.service, beat.machine, beat.instance): beat for beat in recent}
    here = machine_name()
    return [beat for beat in latest.values() if beat.machine != here or _is_running(beat.pid)]


def summarise_service(name: str, beats: Sequence[Heartbeat], now: datetime) -> ServiceStatus:
    """Return how the named service is, as far as heartbeats show it."""
    own = [beat for beat in beats if beat.service == name]
    alive = alive_among(own, now)
    crashes = [beat.sent for beat in own if beat not in alive and now - beat.sent < _RECENT]
    has_recovered = crashes and any(
        beat.started and max(crashes) < beat.started < now - _STEADY for beat in alive
    )
    worst = min(alive, key=lambda beat: _WORST_FIRST.index(beat.state), default=None)
    return ServiceStatus(
        name=name,
        state=worst.state if worst else "down",
        detail=worst.detail if worst else None,
        replicas=len(alive),
        lag=max((beat.lag for beat in alive), default=0),
        crashes=0 if has_recovered else len(crashes),
    )


def _is_running(pid: int | None) -> bool:
    try:
        return bool(psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
    except psutil.Error as error:
        return isinstance(error, psutil.AccessDenied)
