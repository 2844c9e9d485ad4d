"""Sends stored items through the pipeline again, and waits for their new labels."""

import time
from collections.abc import Iterable, Mapping

from newsglobe.client.corrections.state import Corrections
from newsglobe.client.current_items import CurrentItems
from newsglobe.errors import UnavailableError
from newsglobe.kafka.clients import NewRecord, send_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import CORRECTIONS_HEADER
from newsglobe.messages.items import Item, Labelled
from newsglobe.messages.replays import DAY_HEADER, label_revision

_PATIENCE_SECONDS = 45


def relabel(
    connection: Connection, records: Iterable[KafkaRecord], changes: TopicReader, corrections: Corrections
) -> list[Labelled]:
    """Have these records of `items` labelled with these corrections, and return their labels.

    `changes` has read `items` no further than the records were found. An edit or a deletion that it gives is
    sent again behind the copy, and so has the last word. Raises `UnavailableError` if no labels come.
    """
    labels: dict[bytes, Labelled | None] = {}
    records = list(records)
    due: Mapping[bytes, KafkaRecord | None] = {Item.decode(r.value or b"").key: r for r in records}
    with CurrentItems(records) as current:
        while due:
            labels |= _send_round(connection, due, corrections)
            touched = current.add(changes.catch_up()) & labels.keys()
            due = {key: current.get(key) for key in touched}
    return list(filter(None, labels.values()))


def _send_round(
    connection: Connection, due: Mapping[bytes, KafkaRecord | None], corrections: Corrections
) -> dict[bytes, Labelled | None]:
    topic, known = connection.topic(Topic.REQUEUED), (CORRECTIONS_HEADER, b"%d" % corrections.offset)
    with TopicReader(connection, Topic.CLASSIFIED, from_end=True, fetch_max_wait_ms=200) as reader:
        copies = [
            NewRecord(
                topic,
                key,
                record and record.value,
                headers=[known, *(h for h in (record.headers if record else ()) if h[0] == DAY_HEADER)],
                timestamp_ms=round(record.sent * 1000) if record else None,
            )
            for key, record in due.items()
        ]
        send_records(connection, copies)
        least = {key: record and _least_revision(record, corrections) for key, record in due.items()}
        return _await_labels(reader, least)


def _least_revision(record: KafkaRecord, corrections: Corrections) -> int:
    item = Item.decode(record.value or b"")
    return label_revision(item.revision, 0, corrections.changes_of(item.key))


def _await_labels(reader: TopicReader, least: Mapping[bytes, int | None]) -> dict[bytes, Labelled | None]:
    """`least` has the revision to wait for under each key, or None for a tombstone."""
    labels: dict[bytes, Labelled | None] = {}
    progress_at = time.monotonic()
    while len(labels) < len(least):
        for record in reader.poll():
            if record.key and record.key in least:
                label, revision = decode_or_skip(Labelled, record), least[record.key]
                if label is None or (revision is not None and label.revision >= revision):
                    labels[record.key], progress_at = label, time.monotonic()
        if time.monotonic() - progress_at > _PATIENCE_SECONDS:
            raise UnavailableError(
                "The change is stored, but its labels have not come. See `newsglobe status`, "
                "and then run `newsglobe corrections finish`."
            )
    return labels
