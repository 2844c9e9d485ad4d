"""Keeps the store up to date with the `classified` topic."""

from datetime import UTC, datetime

from prometheus_client import Counter

from newsglobe.kafka.record import KafkaRecord, decode_or_skip
from newsglobe.messages.items import Labelled
from newsglobe_services.runtime.projection import Offsets
from newsglobe_services.runtime.sqlite.projection import DatabaseProjection
from newsglobe_services.web.store.writer import Change, Writer

RECORDS = Counter("newsglobe_web_records", "Records of `classified` applied to the store.")


class StoreProjection(DatabaseProjection):
    """The projection of `classified` into the dashboard's SQLite file."""

    def apply(self, records: list[KafkaRecord], offsets: Offsets, lag: int) -> None:
        """Store the records with their offsets, and clear out forgotten text once no more is coming."""
        self._require_file()
        changes = [change for record in records if (change := _change_in(record))]
        if offsets != self._offsets:
            self._retry_disk(lambda: self._write(changes, offsets))
        self._scrub_if_due(records, lag)

    def _write(self, changes: list[Change], offsets: Offsets) -> None:
        self._require_file()
        Writer(self._db).apply(changes, offsets)
        self._offsets = offsets
        self._database.commits += 1
        RECORDS.inc(len(changes))

    def _scrub(self) -> None:
        Writer(self._db).scrub(self._is_interrupted)


def _change_in(record: KafkaRecord) -> Change | None:
    item = decode_or_skip(Labelled, record)
    if record.value is not None and item is None:
        return None
    key = item.key if item else record.key or b""
    sent = datetime.fromtimestamp(record.sent, UTC)
    return Change(key, item, record.value or b"", record.partition, record.offset, sent)
