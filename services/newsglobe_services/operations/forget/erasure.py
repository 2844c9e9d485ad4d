"""Gets deleted text out of the files of Redis, the services and the topics that are not compacted."""

import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from kafka import IsolationLevel, KafkaAdminClient, OffsetSpec, TopicPartition
from kafka.admin import ConfigResource, ConfigResourceType
from kafka.errors import KafkaError
from redis.exceptions import ResponseError
from tenacity import RetryError, Retrying, retry_if_result, stop_after_delay, wait_fixed

from newsglobe.client.events import wait_for_grouping
from newsglobe.errors import SetupError, UnavailableError
from newsglobe.kafka.clients import NewRecord, send_records, write_records
from newsglobe.kafka.compacted import LatestMessages
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe.messages.images import ImageReply
from newsglobe.messages.operations import Heartbeat
from newsglobe.messages.tokens import TokenBatch
from newsglobe_services.runtime.compaction import ROLL_SECONDS, every_partition
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.redis_keys import epoch_key, key_root
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings

# The topics that quote items in passing, each with a value that its readers take no notice of.
PASSING_TOPICS: dict[Topic, bytes | None] = {
    Topic.TOKENS: TokenBatch(entries=[]).encode(),
    Topic.REQUEUED: None,
    Topic.IMAGE_REPLIES: ImageReply.refusal(
        "newsglobe-forget", "expired", "earlier replies are deleted"
    ).encode(),
}
_LOCAL_FILES = {"imaging": "*", "events": "*.sqlite", "web": "*.sqlite"}
_LONGEST_FILE_WAIT_SECONDS = 30


def wait_until_done(whats_left: Callable[[], str | None], seconds: float) -> None:
    """Call `whats_left` until it gives None. After `seconds`, raise `UnavailableError` with its answer."""
    try:
        Retrying(retry=retry_if_result(bool), stop=stop_after_delay(seconds), wait=wait_fixed(0.1))(
            whats_left
        )
    except RetryError as error:
        raise UnavailableError(error.last_attempt.result()) from None


def wait_for_transactions(admin: KafkaAdminClient, connection: Connection, seconds: float) -> None:
    """Wait until no open transaction hides from the services what is now on `items`."""
    name = connection.topic(Topic.ITEMS)
    latest = {
        TopicPartition(name, n): OffsetSpec.LATEST for _, n in every_partition(connection, [Topic.ITEMS])
    }
    ends = admin.list_partition_offsets(latest)

    def hidden() -> str | None:
        visible = admin.list_partition_offsets(latest, IsolationLevel.READ_COMMITTED)
        is_open = any(visible[key].offset < end.offset for key, end in ends.items())
        return f"a producer has a transaction open on {name}" if is_open else None

    wait_until_done(hidden, seconds)


def retire_counts(redis: Any, connection: Connection) -> str:
    """Have the counts made afresh. Return a key that goes once the old counts are no longer written to."""
    sign = f"{key_root(connection)}:{int(redis.get(epoch_key(connection)) or 0)}:retired"
    redis.pipeline().set(sign, 1).delete(epoch_key(connection)).execute()
    # The dictionary service watches this topic, and would otherwise notice only in its next round.
    # No collection has this key.
    write_records(connection, Topic.REPLAYS, [(b"/", None)])
    return sign


def delete_retired_counts(redis: Any, connection: Connection, sign: str, seconds: float) -> int:
    """Wait for the sign to go, and delete what is left of the old counts. Return the new counts' epoch."""
    wait_until_done(lambda: redis.exists(sign) and "the dictionary service has not counted afresh", seconds)
    epoch, root = int(redis.get(epoch_key(connection)) or 0), f"{key_root(connection)}:"
    for key in redis.scan_iter(f"{root}[0-9]*", count=1000):
        if int(key.decode().removeprefix(root).partition(":")[0]) < epoch:
            redis.unlink(key)
    return epoch


def rewrite_redis_file(redis: Any, seconds: float) -> str | None:
    """Have Redis rewrite its log of writes, if it keeps one. Return a caveat if it will not."""

    def rewriting() -> str | None:
        state = redis.info("persistence")
        is_busy = state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]
        return "Redis has not finished rewriting its file" if is_busy else None

    try:
        if redis.info("persistence").get("aof_enabled"):
            wait_until_done(rewriting, seconds)  # One that began earlier still copies the old counts.
            redis.bgrewriteaof()
            wait_until_done(rewriting, seconds)
            if redis.info("persistence")["aof_last_bgrewrite_status"] != "ok":
                raise UnavailableError("Redis could not rewrite its file: see its log")
    except ResponseError as error:
        return f"Redis refused to rewrite its file ({error}), so words stay there until it does so itself."
    return None


def wait_for_local_copies(settings: Settings, ends: Mapping[int, int], seconds: float) -> None:
    """Wait until every process that keeps items in files has erased those deleted before these offsets."""
    heartbeats = LatestMessages(Heartbeat)
    with_files = {name for name, files in _LOCAL_FILES.items() if any((settings.data / name).glob(files))}

    def whats_left() -> str | None:
        heartbeats.apply(reader.catch_up())
        alive = [beat for beat in heartbeats.rows.values() if beat.is_recent(datetime.now(UTC))]
        for beat in alive:
            if beat.erased is not None and any(beat.erased.get(n, 0) < end for n, end in ends.items()):
                return f"the {beat.service} service has not yet rewritten its file"
        stopped = with_files - {beat.service for beat in alive if beat.erased is not None}
        return f"the {min(stopped)} service is not running, and its file is as it was" if stopped else None

    with TopicReader(settings, Topic.HEARTBEATS) as reader:
        wait_until_done(whats_left, seconds)


def wait_for_events(connection: Connection, names: set[str], ends: Mapping[int, int], seconds: float) -> None:
    """Wait until no event of these collections quotes an item that was deleted before these offsets."""
    with TopicReader(connection, Topic.EVENTS) as reader:
        # An earlier forget leaves tombstones here, even where no events service has ever run.
        has_events = any(record.value for record in reader.catch_up())
    if has_events:
        wait_for_grouping(connection, names, ends, seconds)


def delete_passing_records(admin: KafkaAdminClient, connection: Connection, seconds: float) -> None:
    """Delete all that the passing topics hold, once it is read. Raises `SetupError` if Kafka refuses.

    A broker never deletes a partition's newest file, so a record is first written to start another.
    """
    time.sleep(ROLL_SECONDS)
    records = [
        NewRecord(connection.topic(topic), b"newsglobe-forget", PASSING_TOPICS[topic], number)
        for topic, number in every_partition(connection, PASSING_TOPICS)
    ]
    offsets = send_records(connection, records)
    starts = {TopicPartition(r.topic, r.partition): at for r, at in zip(records, offsets, strict=True)}

    def unread() -> str | None:
        for service in LABELLING:
            positions = group_positions(admin, connection, service)
            if any(position.committed < starts.get(key, 0) for key, position in positions.items()):
                return f"the {service} service has not caught up"
        return None

    wait_until_done(unread, seconds)
    try:
        admin.delete_records(starts)
    except KafkaError as error:
        if error.retriable:
            raise
        raise SetupError(f"Kafka refused to delete records ({explain(error)[:300]})") from error


def wait_for_file_deletion(admin: KafkaAdminClient, deleted_at: float) -> str | None:
    """Wait for the brokers' next round of deleting files after this monotonic time, or return a caveat.

    No request tells when a file has gone, so this goes by the brokers' own setting.
    """
    name, default_ms = "log.retention.check.interval.ms", 300_000
    brokers = admin.describe_cluster()["brokers"]
    resources = [ConfigResource(ConfigResourceType.BROKER, str(b["broker_id"]), [name]) for b in brokers]
    described = admin.describe_configs(resources, config_filter="all")["broker"].values()
    delay = (
        max(int(configs[name]["value"]) if name in configs else default_ms for configs in described) / 1000
    )
    if delay > _LONGEST_FILE_WAIT_SECONDS:
        return f"Kafka deletes the last of its files in its own time, usually within {delay:,.0f} s."
    time.sleep(max(deleted_at + delay + 1.5 - time.monotonic(), 0))
    return None
