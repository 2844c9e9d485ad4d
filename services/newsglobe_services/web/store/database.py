"""The file itself: which one is ours, and opening, replacing and reading it."""

import itertools
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from newsglobe.errors import UnavailableError
from newsglobe.query.terms import terms_version

VERSION = 2
QUERY_SECONDS = 5

_SCHEMA = Path(__file__).with_name("schema.sql")
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED


class Database:
    """The first file in a folder that no other replica holds."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for replica in itertools.count():
            self.path = folder.absolute() / f"items-{replica}.sqlite"
            self._lock = _lock_for(self.path)
            with suppress(Timeout):
                self._lock.acquire()
                break
        self._opened: list[int] | None = None
        self.generation = 0
        """Rises whenever the file is opened anew, after which positions mean other items."""
        self.commits = 0
        """Whoever writes counts here, so that waiting readers need not query to see a change."""

    def close(self) -> None:
        self._lock.release()

    def open_for_writing(self, topic_id: str) -> sqlite3.Connection:
        """The stored file if it is a sound copy of that topic in this format, else an empty one."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._is_copy_of(topic_id):
            self.discard()
        connection = sqlite3.connect(self.path)
        try:
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -48000;"
                "PRAGMA wal_autocheckpoint = 16000; PRAGMA journal_size_limit = 100000000;"
                "PRAGMA secure_delete = OFF"
            )
            # VACUUM makes a copy of the store, which belongs on the same disk and not in /tmp.
            folder = str(self.path.parent).replace("'", "''")
            connection.execute(f"PRAGMA temp_store_directory = '{folder}'")
            if _version(connection) != VERSION:
                connection.executescript(f"BEGIN; {_SCHEMA.read_text()} PRAGMA user_version = {VERSION};")
                connection.execute("INSERT INTO state VALUES (?, ?, 0)", (topic_id, terms_version()))
                connection.commit()
            self.generation += 1
            self._opened = self._inodes()
        except BaseException:
            connection.close()
            raise
        return connection

    def is_intact(self) -> bool:
        """False once the files being written were deleted or found damaged."""
        try:
            return self._opened == self._inodes()
        except FileNotFoundError:
            return False

    def discard(self) -> None:
        self._opened = None
        _delete(self.path)

    def discard_abandoned(self) -> None:
        """Deletes the files of replicas that are not running, which nothing else would keep up to date."""
        for path in set(self.path.parent.glob("items-*.sqlite")) - {self.path}:
            with suppress(Timeout), _lock_for(path):
                _delete(path)

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A consistent, time-limited view for one request."""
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

    def _is_copy_of(self, topic_id: str) -> bool:
        try:
            with closing(sqlite3.connect(self.path)) as connection:
                if _version(connection) != VERSION:
                    return False
                state = connection.execute("SELECT topic_id, terms_version FROM state").fetchone()
                return bool(state == (topic_id, terms_version()))
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                return False
            raise

    def _inodes(self) -> list[int]:
        return [path.stat().st_ino for path in _files(self.path)]


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)


def _files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm")]


def _delete(path: Path) -> None:
    for file in _files(path):
        file.unlink(missing_ok=True)
