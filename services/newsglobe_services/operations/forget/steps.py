"""The steps of `forget`, in their order. Each can be repeated, so a rerun simply takes them all again."""

import time
from contextlib import ExitStack

from kafka import KafkaAdminClient

from newsglobe.errors import SetupError, UnavailableError
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe_services.operations.forget import erasure, removal
from newsglobe_services.operations.forget.plan import DeletionPlan
from newsglobe_services.runtime import compaction
from newsglobe_services.runtime.groups import drain
from newsglobe_services.runtime.redis_keys import connect_redis
from newsglobe_services.runtime.settings import Settings

_COMPACTED = (Topic.ITEMS, Topic.DEAD_LETTERS, Topic.SCORES)
_LONGEST_FILE_WAIT = 30
_FILE_MARGIN_SECONDS = 1


def forget(settings: Settings, plan: DeletionPlan, seconds: float) -> list[str]:
    """Carry out the plan, waiting up to `seconds` at each step. Return caveats about servers' files.

    If the text can still be read somewhere, this raises `UnavailableError`, or `SetupError` where a server
    refused. The journal then keeps the work for the next run.
    """
    journal, refusal, files_gone_at = plan.journal, None, 0.0
    caveats: list[str] = []
    keys: compaction.MarkKeys = {}
    with connect_redis(settings) as redis, open_admin(settings) as admin, ExitStack() as stack:
        if plan.keys:
            journal.note_items(plan.selected, plan.days)
            removal.send_tombstones(settings, plan)
        try:
            topics = [*_COMPACTED, Topic.CLASSIFIED, *erasure.PASSING_TOPICS]
            stack.enter_context(compaction.short_delays(settings, topics))
        except SetupError as error:
            refusal = error
        if plan.keys:
            caveats, files_gone_at = _erase(settings, admin, redis, plan, seconds)
            # Consumers of `classified` get no key but an item's.
            keys = compaction.every_partition(settings, _COMPACTED)
            keys |= {(Topic.CLASSIFIED, partition): key for key, partition in plan.label_places}
            journal.note_marks(journal.marks + compaction.write_marks(settings, keys))
            caveats += filter(None, [erasure.rewrite_redis_file(redis, seconds)])

        if refusal:
            if compaction.uncompacted(settings, journal.marks):
                raise SetupError(
                    f"{refusal}. The items are gone from the labels, the dashboard and the images, but their "
                    "old records can be read until Kafka compacts the topics in its own time"
                )
            caveats.append(f"{refusal}, so its files hold deleted records until it drops them itself.")
        elif compaction.wait_for_compaction(settings, journal.marks, keys, time.monotonic() + seconds):
            raise UnavailableError("Kafka has not yet compacted the old records away")
        time.sleep(max(files_gone_at - time.monotonic(), 0))
    journal.note_marks([])
    return caveats


def _erase(
    settings: Settings, admin: KafkaAdminClient, redis: object, plan: DeletionPlan, seconds: float
) -> tuple[list[str], float]:
    """Do all that follows the tombstones but compaction. Return caveats, and when Kafka's files will go."""
    erasure.wait_for_transactions(admin, settings, seconds)
    deadline = time.monotonic() + seconds
    if behind := drain(admin, settings, lambda: time.monotonic() < deadline):
        raise UnavailableError(f"the {behind} service has not caught up")
    drained_at = time.monotonic()
    removal.remove_late_copies(settings, plan)
    with TopicReader(settings, Topic.CLASSIFIED) as reader:
        ends = reader.end_offsets()
    # Before the recount, which takes each window's last day from the scores.
    removal.withdraw_scores(settings, plan)
    removal.free_collection_names(settings, plan)
    sign = erasure.retire_counts(redis, settings)

    erasure.wait_for_local_copies(settings, ends, seconds)
    time.sleep(max(drained_at + compaction.ROLL_SECONDS - time.monotonic(), 0))
    erasure.delete_passing_records(admin, settings, seconds)
    delay = erasure.file_deletion_seconds(admin)
    files_gone_at = time.monotonic() + delay + _FILE_MARGIN_SECONDS

    epoch = erasure.delete_retired_counts(redis, settings, sign, seconds)
    removal.withdraw_scores(settings, plan, before=epoch)  # Some may have been published meanwhile.
    if delay > _LONGEST_FILE_WAIT:
        return [f"Kafka deletes the last of its files within {delay / 60:.0f} minutes."], 0.0
    return [], files_gone_at
