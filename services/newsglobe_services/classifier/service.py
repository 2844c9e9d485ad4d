"""Tokens in, labelled items out."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial

from prometheus_client import Counter

from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import item_key
from newsglobe.messages.tokens import TokenBatch, Tokenized
from newsglobe.newsmap.labelling.label import label, labelled
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe_services.classifier.dictionary_cache import DictionaryCache
from newsglobe_services.runtime.dead_letters import dead_letter, isolate
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.records import Batching, Outgoing
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.worker.loop import run_worker

NAME = "classifier"

LABELLED = Counter("newsglobe_items_labelled", "Items that this process has labelled.")


def classify(shelf: DictionaryCache, lexicon: Lexicon, records: list[KafkaRecord]) -> Iterator[Outgoing]:
    entries = [entry for record in records for entry in TokenBatch.decode(record.value or b"").entries]
    days: dict[tuple[date, str, int], list[Tokenized]] = defaultdict(list)
    outputs: dict[tuple[str, int, int], Outgoing] = {}
    for entry in entries:
        if entry.day is None:
            outputs[entry.origin] = Outgoing(Topic.CLASSIFIED, item_key(entry.collection, entry.id), None)
        elif entry.item:
            days[entry.day, entry.collection, entry.run].append(entry)

    for (day, collection, run), group in sorted(days.items()):
        if run and not shelf.wait_for_day(collection, run, day):
            continue
        version, dictionary = shelf.latest(collection, day) or (None, None)
        done, failures = isolate(partial(_label, lexicon, dictionary, version), group)
        outputs.update(done)
        outputs.update((entry.origin, _reject(entry, error)) for entry, error in failures)
        LABELLED.inc(len(done))
    # In the order of arrival, so that compaction keeps an item's last health.
    return (outputs[entry.origin] for entry in entries if entry.origin in outputs)


def _label(
    lexicon: Lexicon, dictionary: Dictionary | None, version: str | None, entries: list[Tokenized]
) -> Iterator[tuple[tuple[str, int, int], Outgoing]]:
    labels = label([entry.tokens or "" for entry in entries], dictionary, lexicon)
    for entry, found in zip(entries, labels, strict=True):
        if item := entry.item:
            yield entry.origin, Outgoing(Topic.CLASSIFIED, item.key, labelled(item, found, version).encode())


def _reject(entry: Tokenized, error: Exception) -> Outgoing:
    value = entry.item.encode() if entry.item else None
    return dead_letter(
        NAME, KafkaRecord(*entry.origin, 0, item_key(entry.collection, entry.id), value), error
    )


def run() -> None:
    settings = Settings()
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    health = start_service(settings, NAME)
    shelf = DictionaryCache(retry_outages(health, lambda: ScoreReader(settings)), health)
    spawn(shelf.follow, "scores")
    run_worker(settings, health, partial(classify, shelf, lexicon), Batching(16, wait_seconds=0.02))
