"""How the whole pipeline is, and what to do about what is wrong."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from kafka.errors import KafkaError
from pydantic import BaseModel, Field
from redis.exceptions import RedisError

from newsglobe.client.feeds import list_feeds
from newsglobe.client.replay import read_replays
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import LIVE, explain
from newsglobe.messages.operations import Heartbeat
from newsglobe.messages.replays import Replay
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.process.health import HEARTBEAT_SECONDS
from newsglobe_services.runtime.redis_keys import connect_redis
from newsglobe_services.runtime.services import LABELLING, SERVICES

_SILENCE = timedelta(seconds=2.5 * HEARTBEAT_SECONDS)
_ABANDONED = timedelta(minutes=10)
_STALE = timedelta(days=2)
_WORST_FIRST = ("paused", "stuck", "waiting", "running", "starting")


class ServiceStatus(BaseModel):
    name: str
    state: str = Field(description="running, starting, waiting, paused, stuck or down.")
    detail: str | None = None
    replicas: int
    lag: int = Field(description="Records still to read.")


class DictionaryStatus(BaseModel):
    collection: str
    version: str
    day: date
    published: datetime
    age_seconds: float
    names: int
    items: int


class Status(BaseModel):
    services: list[ServiceStatus] = []
    dictionaries: list[DictionaryStatus] = []
    dead_letters: int = 0
    problems: list[str] = Field([], description="Each with what to do about it. Empty when all is well.")


def read_status(connection: Connection) -> Status:
    status = Status()
    try:
        status.services = _read_services(connection)
        status.dictionaries = _read_dictionaries(connection)
        status.dead_letters = len(read_dead_letters(connection))
        replays = list(read_replays(connection).values())
        status.problems = list(find_problems(status, replays, datetime.now(UTC)))
        # Among many feeds a few always fail, and `feeds list` is the place for those.
        if (feeds := list_feeds(connection)) and all(feed.status == "failing" for feed in feeds):
            status.problems.append("every feed is failing: see `newsglobe feeds list`")
    except KafkaError as error:
        status.problems = [f"Kafka at {connection.kafka} does not answer ({explain(error)})"]
    if connection.redis:
        try:
            with connect_redis(connection) as redis:
                redis.ping()
        except RedisError as error:
            status.problems.insert(0, f"Redis does not answer ({explain(error)})")
    return status


def find_problems(status: Status, replays: list[Replay], now: datetime) -> Iterator[str]:
    for service in status.services:
        if service.state == "down":
            yield f"{service.name} is not running: start it with `newsglobe run {service.name}`"
        elif service.state == "paused":
            yield (
                f"{service.name} is paused after {service.detail}: see `newsglobe dead-letters list`, "
                "mend the cause, then run `newsglobe dead-letters resume`"
            )
        elif service.state == "waiting":
            yield f"{service.name} is waiting for {service.detail}"
        elif service.state == "stuck":
            yield f"{service.name} makes no progress: restart it"
    if status.dead_letters:
        yield f"dead letters: {status.dead_letters}; see `newsglobe dead-letters list`, then retry or drop"
    for dictionary in status.dictionaries:
        if dictionary.collection == LIVE and now - dictionary.published > _STALE:
            yield f"no live scores since {dictionary.published:%Y-%m-%d}: see `newsglobe feeds list`"
    for replay in replays:
        if not replay.finished and now - replay.updated > _ABANDONED:
            command = "rebuild" if replay.relabelling else "replay"
            yield f"the {command} of {replay.collection} is unfinished: run `newsglobe {command}` again"


def _read_services(connection: Connection) -> list[ServiceStatus]:
    now = datetime.now(UTC)
    alive = [
        b for b in read_latest(connection, Topic.HEARTBEATS, Heartbeat).values() if now - b.sent < _SILENCE
    ]
    services = []
    with open_admin(connection) as admin:
        for name in SERVICES:
            beats = [beat for beat in alive if beat.service == name]
            worst = min(beats, key=lambda beat: _WORST_FIRST.index(beat.state), default=None)
            lag = max((beat.lag for beat in beats), default=0)
            if name in LABELLING:
                lag = sum(position.lag for position in group_positions(admin, connection, name).values())
            state, detail = (worst.state, worst.detail) if worst else ("down", None)
            services.append(
                ServiceStatus(name=name, state=state, detail=detail, replicas=len(beats), lag=lag)
            )
    return services


def _read_dictionaries(connection: Connection) -> list[DictionaryStatus]:
    with ScoreReader(connection) as reader:
        manifests = [reader.versions.latest(collection) for collection in reader.versions.collections()]
    return [
        DictionaryStatus(
            version=manifest.name,
            age_seconds=(datetime.now(UTC) - manifest.published).total_seconds(),
            **manifest.model_dump(include={"collection", "day", "published", "names", "items"}),
        )
        for manifest in manifests
        if manifest
    ]
