"""Sends dead letters round again, drops them, and resumes a paused service."""

from collections import ChainMap, defaultdict
from collections.abc import Iterable, Sequence

from newsglobe.kafka.clients import NewRecord, send_records, write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import UNREADABLE_HEADER, KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.operations import DeadLetter
from newsglobe.messages.replays import DAY_HEADER
from newsglobe_services.runtime.dead_letters import RESUME_KEY


def retry(connection: Connection, letters: Sequence[DeadLetter]) -> list[DeadLetter]:
    """Send each letter's record back to its topic. Return the letters whose record is no longer whole."""
    by_origin: dict[tuple[str, int], list[DeadLetter]] = defaultdict(list)
    for letter in letters:
        by_origin[letter.topic, letter.partition].append(letter)
    originals = ChainMap(*(_read_originals(connection, some) for some in by_origin.values()))
    lost, records = [], []
    for letter in letters:
        original = originals.get(letter.id)
        if original is None and (letter.cut or not letter.value):
            lost.append(letter)
        elif (whole := original or letter).value:
            # Its run is over, but a replay's note of an undated row's day still holds.
            headers = [h for h in (original.headers if original else ()) if h[0] == DAY_HEADER]
            records.append(NewRecord(letter.topic, whole.key, whole.value, letter.partition, headers))
    send_records(connection, records)
    drop(connection, [letter for letter in letters if letter not in lost])
    return lost


def drop(connection: Connection, letters: Iterable[DeadLetter]) -> None:
    """Remove these dead letters."""
    write_records(connection, Topic.DEAD_LETTERS, [(letter.id.encode(), None) for letter in letters])


def resume(connection: Connection) -> None:
    """Tell the services that a flood of dead letters has paused to carry on."""
    write_records(connection, Topic.HEARTBEATS, [(RESUME_KEY, None)])


def _read_originals(connection: Connection, letters: list[DeadLetter]) -> dict[str, KafkaRecord]:
    """Each letter's record, if it is still there. For an item, its latest, so that no edit is undone."""
    topic = Topic(letters[0].topic.removeprefix(f"{connection.prefix}."))
    start = {letters[0].partition: min(letter.offset for letter in letters)}
    offsets = {letter.offset for letter in letters}
    keys = {letter.key for letter in letters} if topic is Topic.ITEMS else set()
    by_offset, by_key = {}, {}
    with TopicReader(connection, topic, start, partitions=start) as reader:
        for record in reader.catch_up():
            if record.offset in offsets:
                by_offset[record.offset] = record
            if record.key in keys:
                by_key[record.key] = record
    found = {letter.id: by_key.get(letter.key) or by_offset.get(letter.offset) for letter in letters}
    return {letter_id: record for letter_id, record in found.items() if record and _is_whole(record)}


def _is_whole(record: KafkaRecord) -> bool:
    return UNREADABLE_HEADER not in dict(record.headers)
