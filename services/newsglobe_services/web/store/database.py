"""The dashboard's SQLite file, and reading it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from newsglobe.errors import UnavailableError
from newsglobe.query.terms import terms_version
from newsglobe_services.runtime.sqlite.database import FileFormat, ReplicaDatabase, is_damage

VERSION = 8
QUERY_SECONDS = 5

_SCHEMA = Path(__file__).with_name("schema.sql")


class Database(ReplicaDatabase):
    """This replica's store of labelled items."""

    def __init__(self, folder: Path) -> None:
        # An item leaves the text index only by the very terms that it entered with.
        super().__init__(folder, FileFormat(_SCHEMA.read_text(), VERSION, terms_version(), 48_000))

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """Give a consistent, time-limited view for one request."""
        if not self.is_intact():
            raise UnavailableError("The store is being set up from Kafka.")
        deadline = time.monotonic() + QUERY_SECONDS
        try:
            with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as connection:
                connection.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
                connection.execute("BEGIN")
                yield connection
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                self.discard()
            elif error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise UnavailableError("That took too long. Try a shorter period or rarer words.") from error
            raise UnavailableError(f"The store cannot be read ({error}).") from error
