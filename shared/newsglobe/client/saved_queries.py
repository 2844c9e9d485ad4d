"""Saving, listing and removing the named queries of a pipeline."""

from newsglobe.errors import ConflictError, NotFoundError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.saved_queries import SavedQuery
from newsglobe.query.parser import parse_query


def list_saved_queries(connection: Connection) -> list[SavedQuery]:
    """Return the saved queries, by name."""
    return sorted(_read(connection).values(), key=lambda saved: saved.name.casefold())


def save_query(connection: Connection, saved: SavedQuery) -> None:
    """Store a query. Raise `QueryError` if it cannot be read, and `ConflictError` if another has its name."""
    parse_query(saved.query)
    if _read(connection).get(saved.name.encode(), saved) != saved:
        raise ConflictError(f"Another query is saved as {saved.name!r}. Remove it, or choose another name.")
    write_records(connection, Topic.SAVED_QUERIES, [(saved.name.encode(), saved.encode())])


def remove_saved_query(connection: Connection, name: str) -> None:
    """Remove the query of that name, or raise `NotFoundError`."""
    if name.encode() not in _read(connection):
        raise NotFoundError(f"No query is saved as {name!r}.")
    write_records(connection, Topic.SAVED_QUERIES, [(name.encode(), None)])


def _read(connection: Connection) -> dict[bytes, SavedQuery]:
    return read_latest(connection, Topic.SAVED_QUERIES, SavedQuery)
