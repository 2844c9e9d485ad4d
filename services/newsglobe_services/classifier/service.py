"""Tokens in, labelled items out. Live items are labelled at once, and a run's when their scores are out."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from datetime import date
from functools import partial

from prometheus_client import Counter

from newsglobe.client.corrections.state import CorrectionReader
from newsglobe.client.replay.runs import RunReader, read_replays
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.replays import Replay, label_revision
from newsglobe.messages.tokens import TokenBatch, Tokenized
from newsglobe.newsmap.labelling.corrected import corrected_label
from newsglobe.newsmap.labelling.label import label, labelled
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe_services.classifier.backlog import WaitingBatches
from newsglobe_services.classifier.dictionary_cache import DictionaryCache
from newsglobe_services.runtime.dead_letters import dead_letter, isolate
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.records import Batching, Outgoing
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.worker.loop import run_worker

NAME = "classifier"

LABELLED = Counter("newsglobe_items_labelled", "Items that this process has labelled.")


class Classifier:
    """Labels batches of tokens. It is the worker's `Backlog` too, for the items of a replay or rebuild."""

    def __init__(self, connection: Connection, runs: RunReader, cache: DictionaryCache, lexicon: Lexicon):
        self._connection, self._runs, self._cache, self._lexicon = connection, runs, cache, lexicon
        self._waiting, self._corrections = WaitingBatches(self._is_ready), CorrectionReader(connection)

    def handle(self, records: list[KafkaRecord]) -> list[Outgoing]:
        """Return the labels and tombstones of the entries outside any run, and set the others aside."""
        batches = [(record, TokenBatch.decode(record.value or b"").entries) for record in records]
        return self._classify([entry for batch in batches for entry in self._waiting.add(*batch)])

    def resume(self, partitions: Collection[int] | None) -> list[Outgoing]:
        """Return the labels of some entries whose scores have come since they were set aside."""
        if partitions is not None:
            self._waiting.keep_only(partitions)
        with self._waiting.take_ready() as entries:
            return self._classify([entry for entry in entries if not self._is_superseded(entry)])

    def first_offsets(self) -> dict[int, int]:
        """Return the lowest offset that is set aside in each partition."""
        return self._waiting.first_offsets()

    def _latest_run(self, collection: str, at_least: int) -> Replay | None:
        replay = self._runs.latest.get(collection)
        # A run is claimed before its items are sent, but they can be read first.
        if at_least > (replay.run if replay else 0):
            return read_replays(self._connection).get(collection)
        return replay

    def _is_ready(self, collection: str, run: int, day: date) -> bool:
        replay = self._latest_run(collection, run)
        is_under_way = replay is not None and replay.run == run and not replay.finished
        return not is_under_way or self._cache.has_reached(collection, run, day)

    def _is_superseded(self, entry: Tokenized) -> bool:
        """A later run that is under way sends the item again, and an earlier run's copy may be stale."""
        replay = self._runs.latest.get(entry.collection)
        is_copy = entry.origin[0].endswith(Topic.REQUEUED)
        return replay is not None and replay.run > entry.run and (is_copy or not replay.finished)

    def _classify(self, entries: list[Tokenized]) -> list[Outgoing]:
        days: dict[tuple[date, str], list[Tokenized]] = defaultdict(list)
        outputs: dict[int, Outgoing] = {}
        for entry in entries:
            if entry.day is None:
                outputs[id(entry)] = Outgoing(Topic.CLASSIFIED, entry.key, None)
            elif entry.item:
                days[entry.day, entry.collection].append(entry)
        for (day, collection), group in days.items():
            replay = self._latest_run(collection, max(entry.run for entry in group))
            version, dictionary = self._cache.latest(collection, day) or (None, None)
            done, failures = isolate(partial(self._label, dictionary, version, replay), group)
            outputs.update(done)
            outputs.update((id(entry), _reject(entry, error)) for entry, error in failures)
            LABELLED.inc(len(done))
        # In the order of arrival, so that compaction keeps an item's last state.
        return [outputs[id(entry)] for entry in entries if id(entry) in outputs]

    def _label(
        self,
        dictionary: Dictionary | None,
        version: str | None,
        replay: Replay | None,
        entries: list[Tokenized],
    ) -> Iterator[tuple[int, Outgoing]]:
        lexicon, run = self._lexicon, replay.run if replay else 0
        if offsets := [entry.corrections.offset for entry in entries if entry.corrections]:
            lexicon = self._corrections.as_of(max(offsets)).extend(lexicon)
        labels = label([entry.tokens or "" for entry in entries], dictionary, lexicon)
        for entry, found in zip(entries, labels, strict=True):
            if entry.item:
                if (applied := entry.corrections) and applied.tokens:
                    given = corrected_label(applied.tokens, applied.country, dictionary, lexicon)
                    result = labelled(entry.item, given, version).model_copy(update={"corrected": True})
                else:
                    result = labelled(entry.item, found, version)
                result.revision = label_revision(result.revision, run, applied.changes if applied else 0)
                yield id(entry), Outgoing(Topic.CLASSIFIED, result.key, result.encode())


def _reject(entry: Tokenized, error: Exception) -> Outgoing:
    value = entry.item.encode() if entry.item else None
    return dead_letter(NAME, KafkaRecord(*entry.origin, sent=0, key=entry.key, value=value), error)


def run() -> None:
    """Run the classifier until it is told to stop."""
    settings = Settings()
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    health = start_service(settings, NAME)
    cache = DictionaryCache(retry_outages(health, lambda: ScoreReader(settings)))
    runs = retry_outages(health, lambda: RunReader(settings))

    def keep(poll: Callable[[float], None]) -> None:
        while not health.stopping.is_set():
            poll(5)

    spawn(partial(keep, cache.poll), "scores")
    spawn(partial(keep, runs.poll), "runs")
    classifier = Classifier(settings, runs, cache, lexicon)
    run_worker(settings, health, classifier.handle, Batching(32, wait_seconds=0.02), backlog=classifier)
