"""The steps of `forget`, in their order. Each can be repeated, so a rerun simply takes them all again."""

import time
from contextlib import ExitStack

from kafka import KafkaAdminClient
from redis import Redis

from newsglobe.client.alerts.sent import erase_from_alerts
from newsglobe.errors import SetupError, UnavailableError
from newsglobe.kafka.reader import TopicReader, sharing_clients
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import split_key
from newsglobe_services.operations.forget import erasure, removal
from newsglobe_services.operations.forget.plan import DeletionPlan
from newsglobe_services.runtime import compaction
from newsglobe_services.runtime.groups import drain
from newsglobe_services.runtime.redis_keys import connect_redis
from newsglobe_services.runtime.settings import Settings

_COMPACTED = (Topic.ITEMS, Topic.DEAD_LETTERS, Topic.SCORES, Topic.EVENTS, Topic.ALERTS, Topic.CORRECTIONS)


def forget(settings: Settings, plan: DeletionPlan, seconds: float) -> list[str]:
    """Carry out the plan, waiting up to `seconds` at each step. Return caveats about the servers' files.

    If the text can still be read somewhere, this raises `UnavailableError`, or `SetupError` where a server
    refused. The journal then keeps the work for the next run.
    """
    journal, refusal = plan.journal, None
    caveats: list[str | None] = []
    keys: compaction.MarkKeys = {}
    with connect_redis(settings) as redis, sharing_clients(settings) as admin, ExitStack() as stack:
        if plan.keys:
            journal.note_items(plan.selected, plan.days)
            removal.send_tombstones(settings, plan)
        try:
            topics = [*_COMPACTED, Topic.CLASSIFIED, *erasure.PASSING_TOPICS]
            stack.enter_context(compaction.short_delays(settings, topics))
        except SetupError as error:
            refusal = error
        retired_counts = _remove_derived(settings, admin, redis, plan, seconds) if plan.keys else None

        erasure.delete_passing_records(admin, settings, seconds)
        deleted_at = time.monotonic()
        if retired_counts:
            epoch = erasure.delete_retired_counts(redis, settings, retired_counts, seconds)
            removal.withdraw_scores(settings, plan, before=epoch)  # Some may have been published meanwhile.
            # Consumers of `classified` get no key but an item's.
            keys = compaction.every_partition(settings, _COMPACTED)
            keys |= {(Topic.CLASSIFIED, partition): key for key, partition in plan.label_places}
            journal.note_marks(journal.marks + compaction.write_marks(settings, keys))
        caveats.append(erasure.rewrite_redis_file(redis, seconds))

        if refusal is None:
            if compaction.wait_for_compaction(settings, journal.marks, keys, time.monotonic() + seconds):
                raise UnavailableError("Kafka has not yet compacted the old records away")
            caveats.append(erasure.wait_for_file_deletion(admin, deleted_at))
        elif compaction.uncompacted(settings, journal.marks):
            raise SetupError(
                f"{refusal}. The items are gone from the labels, the dashboard and the images, but their "
                "old records can be read until Kafka compacts the topics in its own time"
            )
        else:
            caveats.append(f"{refusal}, so its files hold deleted records until it drops them itself.")
    journal.note_marks([])
    return list(filter(None, caveats))


def _remove_derived(
    settings: Settings, admin: KafkaAdminClient, redis: Redis, plan: DeletionPlan, seconds: float
) -> str:
    """See the tombstones through the services. Return what `erasure.retire_counts` gave."""
    erasure.wait_for_transactions(admin, settings, seconds)
    deadline = time.monotonic() + seconds
    if behind := drain(admin, settings, lambda: time.monotonic() < deadline):
        raise UnavailableError(f"the {behind} service has not caught up")
    removal.remove_late_copies(settings, plan)
    removal.remove_corrections(settings, plan)
    with TopicReader(settings, Topic.CLASSIFIED) as reader:
        ends = reader.end_offsets()
    # Before the recount, which takes each window's last day from the scores.
    removal.withdraw_scores(settings, plan)
    removal.free_collection_names(settings, plan)
    retired_counts = erasure.retire_counts(redis, settings)
    erasure.wait_for_local_copies(settings, ends, seconds)
    erasure.wait_for_events(settings, {split_key(key)[0] for key in plan.keys}, ends, seconds)
    erase_from_alerts(settings, set(plan.keys))  # The service does so too, but may be stopped.
    return retired_counts
