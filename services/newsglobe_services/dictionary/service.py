"""Tokens in, counts to Redis; beside that, one replica publishes the scores."""

from datetime import UTC, datetime
from functools import partial

import structlog
from pydantic import ValidationError
from redis.exceptions import RedisError

from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.tokens import Countable, CountableBatch
from newsglobe_services.dictionary.lease import PublisherLease
from newsglobe_services.dictionary.schedule import PublishingSchedule
from newsglobe_services.dictionary.store import CountStore
from newsglobe_services.runtime.dead_letters import dead_letter, isolate
from newsglobe_services.runtime.process.analysis import record_analysis
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.process.redis_check import require_usable_redis
from newsglobe_services.runtime.records import Batching, Outgoing
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.worker.loop import run_worker

NAME = "dictionary"
# No live label waits for the counts, and a transaction costs as much as a hundred items.
_BATCHING = Batching(64, wait_seconds=0.2)

log = structlog.get_logger()


def count_records(store: CountStore, window_days: int, records: list[KafkaRecord]) -> list[Outgoing]:
    """Count batches of tokens in Redis, and return the dead letters of what cannot be counted."""
    epoch = store.epoch()
    if epoch.has_missed({record.partition: record.offset for record in reversed(records)}):
        log.warning("Redis has lost writes")
        epoch = store.new_epoch()
    entries, letters = [], []
    for record in records:
        try:
            entries += CountableBatch.decode(record.value or b"").entries
        except ValidationError as error:
            letters.append(dead_letter(NAME, record, error))

    def add(some: list[Countable]) -> list[None]:
        epoch.add(some, window_days, datetime.now(UTC).date())
        return []

    for entry, failure in isolate(add, entries)[1]:
        letters.append(
            dead_letter(NAME, KafkaRecord(*entry.origin, sent=0, key=entry.key, value=None), failure)
        )
        # Its replayed day must still close.
        add([entry.model_copy(update={"tokens": None})])
    epoch.mark_counted({record.partition: record.offset + 1 for record in records})
    return letters


def run() -> None:
    """Run the dictionary service until it is told to stop."""
    settings = Settings()
    store = CountStore(settings)
    health = start_service(settings, NAME)
    retry_outages(health, lambda: require_usable_redis(settings), (RedisError,))
    retry_outages(health, lambda: record_analysis(settings))
    lease = PublisherLease(store, health)
    spawn(lease.keep, "lease")
    spawn(retry_outages(health, lambda: PublishingSchedule(settings, store, lease, health)).run, "publishing")
    run_worker(settings, health, partial(count_records, store, settings.window_days), _BATCHING)
