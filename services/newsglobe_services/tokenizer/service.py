"""Items in, batches of tokens out."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from newsglobe.client.corrections.state import CorrectionReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import CORRECTIONS_HEADER
from newsglobe.messages.tokens import TokenBatch, Tokenized
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe_services.runtime.corrections import keep_following
from newsglobe_services.runtime.dead_letters import dead_letter
from newsglobe_services.runtime.groups import keep_trimming
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.records import LABELLED, RESTORED_HEADER, Batching, Outgoing
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.tokenizing import add_tokens, decode_entries
from newsglobe_services.runtime.worker.loop import run_worker
from newsglobe_services.tokenizer.reconciler import keep_reconciling, note_unchecked

NAME = "tokenizer"
_BATCH_BYTES = 500_000


def tokenize(
    lexicon: Lexicon, corrections: CorrectionReader, items_topic: str, records: list[KafkaRecord]
) -> Iterator[Outgoing]:
    """Yield the records' tokens in batches, a dead letter for each bad record, and the reconciler's notes."""
    yield from note_unchecked(items_topic, records)
    entries, failures = decode_entries(r for r in records if (RESTORED_HEADER, LABELLED) not in r.headers)
    awaited = (int(value) for r in records for name, value in r.headers if name == CORRECTIONS_HEADER)
    for entry, error in add_tokens(entries, lexicon, corrections.as_of(max(awaited, default=0))):
        record = next(record for record in records if record[:3] == entry.origin)
        failures.append((record, error))
        entry.item = None
    yield from (dead_letter(NAME, record, error) for record, error in failures)

    # Staying in the same partition keeps an item's edits and its tombstone in order.
    by_partition: dict[int, list[Tokenized]] = defaultdict(list)
    for entry in entries:
        by_partition[entry.origin[1]].append(entry)
    for partition, batch in by_partition.items():
        yield from (Outgoing(Topic.TOKENS, key, value, partition) for key, value in _encode(batch))


def _encode(entries: list[Tokenized]) -> list[tuple[bytes, bytes]]:
    batch = TokenBatch(entries=entries)
    value = batch.encode()
    if len(value) <= _BATCH_BYTES or len(entries) == 1:
        return [(batch.key, value)]
    middle = len(entries) // 2
    return _encode(entries[:middle]) + _encode(entries[middle:])


def run() -> None:
    """Tokenize items until the process is told to stop."""
    settings = Settings()
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    health = start_service(settings, NAME)
    corrections = CorrectionReader(settings)
    retry_outages(health, corrections.catch_up)
    spawn(partial(keep_following, settings, health, corrections), "corrections")
    spawn(partial(keep_trimming, settings, health), "trimming")
    reconciler = spawn(partial(keep_reconciling, settings, health), "reconciler")
    handle = partial(tokenize, lexicon, corrections, settings.topic(Topic.ITEMS))
    run_worker(settings, health, handle, Batching(1024, wait_seconds=0.02, bundle=32))
    reconciler.join(2)  # Leaving its group spares its successor a wait.
