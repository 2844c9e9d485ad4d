"""Reads the labelled items that match a query."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from newsglobe.client.events import EventFinder
from newsglobe.errors import QueryError
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import DeletedItem, Labelled
from newsglobe.query.fields import FIELDS, KnownValues, WithEvents, field_filter
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import FieldValue, Query, all_of, events_of, leaves_of


def read_labelled(
    connection: Connection,
    text: str,
    country: str | None,
    collection: str | None,
    *,
    stored: bool,
    endless: bool,
) -> Iterator[Labelled | DeletedItem]:
    """Yield the matching items that are `stored`, each once, and then, if `endless`, those that arrive.

    Every deletion is among them, since a deleted item has no text to match.
    Raises `QueryError` if the query is malformed, names a source or a class that no stored item has, or
    names an event and is `endless`.
    """
    event_items = cache(partial(EventFinder(connection).item_ids, collection))

    def read(known: KnownValues | None) -> Query:
        return all_of(
            parse_query(text, WithEvents(known, event_items)), field_filter("country", [country], known)
        )

    query = read(None)
    if endless and events_of(query):
        raise QueryError("An item joins its event after it arrives, so event: needs --no-follow.")
    with TopicReader(connection, Topic.CLASSIFIED, follow=True, from_end=not stored) as reader:
        check_names(connection, read)
        with LatestRecords(reader.catch_up() if stored else ()) as latest:
            yield from map(DeletedItem.of, latest.deleted_keys())
            yield from (item for item in latest.messages(Labelled) if matches(query, item))
        while endless:
            for record in reader.poll():
                if record.value is None:
                    yield DeletedItem.of(record.key or b"")
                yield from (item for item in _items_in([record]) if matches(query, item))


def check_names(connection: Connection, read: Callable[[KnownValues | None], Query]) -> None:
    """Read stored items until each name in the query is known. An empty topic refutes none."""
    known: dict[str, set[str]] = defaultdict(set)

    def fault() -> QueryError | None:
        try:
            read(known.__getitem__)
        except QueryError as error:
            return error
        return None

    if not (error := fault()):
        return
    asked = [leaf.name for leaf, _ in leaves_of(read(None)) if isinstance(leaf, FieldValue)]
    with TopicReader(connection, Topic.CLASSIFIED) as reader:
        for item in _items_in(reader.catch_up()):
            for name in asked:
                if new := set(filter(None, FIELDS[name].values_of(item))) - known[name]:
                    known[name] |= new
                    if not (error := fault()):
                        return
    if any(known.values()):
        raise error


def _items_in(records: Iterable[KafkaRecord]) -> Iterator[Labelled]:
    return filter(None, (decode_or_skip(Labelled, record) for record in records))
