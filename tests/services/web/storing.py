"""A store that tests write to directly."""

from datetime import UTC, date, datetime, timedelta

from newsglobe.messages.items import Labelled, item_key
from newsglobe.query.fields import field_filter
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import all_of
from newsglobe_services.runtime.sqlite.database import read_offsets
from newsglobe_services.web.store.database import Database
from newsglobe_services.web.store.periods import resolve
from newsglobe_services.web.store.search import ItemSearch
from newsglobe_services.web.store.writer import Change, Writer

SENT = datetime(2026, 1, 1, tzinfo=UTC)
DAY = date(2025, 3, 10)


def labelled(id, title=None, country="FR", day=0, **fields):
    published = datetime(DAY.year, DAY.month, DAY.day, 12, tzinfo=UTC) + timedelta(day)
    return Labelled(id=id, title=title or f"Story {id}", country=country, **{"published": published} | fields)


class Store:
    def __init__(self, folder, topic_id="topic"):
        self.database = Database(folder)
        self.connection = self.database.open_for_writing(topic_id)
        self.writer = Writer(self.connection)

    def put(self, *records):
        """Items, or ids of live items to forget, spread over two partitions."""
        offsets, changes = read_offsets(self.connection), []
        for record in records:
            item = None if isinstance(record, str) else record
            key = item.key if item else item_key("live", record)
            partition = sum(key) % 2
            offset = offsets.get(partition, 0)
            offsets[partition] = offset + 1
            changes.append(Change(key, item, item.encode() if item else b"", partition, offset, SENT))
        self.writer.apply(changes, offsets)

    def rows(self, text="", country=None, source=None, limit=25, fold=True, unit="item", **when):
        """Every page."""
        found, cursor = [], None
        with self.database.snapshot() as db:
            query = all_of(
                parse_query(text), field_filter("country", [country]), field_filter("source", [source])
            )
            while True:
                rows, cursor = ItemSearch(db, resolve(db, **when), query, unit).page(limit, cursor, fold)
                found += rows
                if cursor is None:
                    return found

    def ids(self, *arguments, **options):
        return [row.id for row in self.rows(*arguments, **options)]

    def close(self):
        self.connection.close()
        self.database.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
