"""A replica's own SQLite file: which one it is, and opening, replacing and rewriting it."""

import itertools
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from newsglobe.errors import SetupError

_OWN_TABLES = """
CREATE TABLE state (topic_id TEXT NOT NULL, code_version TEXT NOT NULL, needs_scrub INTEGER NOT NULL);
CREATE TABLE offsets (partition INTEGER PRIMARY KEY, next_offset INTEGER NOT NULL);
"""
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class FileFormat(NamedTuple):
    """What a file holds. One with another `version` or `code_version` is made anew."""

    schema: str
    version: int
    code_version: str
    """A digest of the code that derives what is stored."""
    cache_kilobytes: int


def is_damage(error: Exception) -> bool:
    """Return whether an error says that the file is corrupt."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED


class ReplicaDatabase:
    """The first file in a folder that no other replica holds. Making one can raise `SetupError`."""

    def __init__(self, folder: Path, file_format: FileFormat) -> None:
        self._format = file_format
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for replica in itertools.count():
                self.path = folder.absolute() / f"items-{replica}.sqlite"
                self._lock = _lock_for(self.path)
                with suppress(Timeout):
                    self._lock.acquire()
                    break
        except OSError as error:
            raise SetupError(f"cannot keep a store in {folder}: {error.strerror}") from error
        self._opened: list[int] | None = None
        self.generation = 0
        """Rises whenever the file is opened anew, after which positions mean other items."""
        self.commits = 0
        """Whoever writes counts here, so that waiting readers need not query to see a change."""

    def close(self) -> None:
        """Let another replica take the file."""
        self._lock.release()

    def open_for_writing(self, topic_id: str) -> sqlite3.Connection:
        """Return the stored file if it is a sound copy of that topic in this format, else an empty one."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._is_copy_of(topic_id):
            self.discard()
        connection = sqlite3.connect(self.path)
        try:
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                f"PRAGMA cache_size = -{self._format.cache_kilobytes};"
                "PRAGMA wal_autocheckpoint = 16000; PRAGMA journal_size_limit = 100000000;"
                "PRAGMA secure_delete = OFF"
            )
            # VACUUM makes a copy of the store, which belongs on the same disk and not in /tmp.
            folder = str(self.path.parent).replace("'", "''")
            connection.execute(f"PRAGMA temp_store_directory = '{folder}'")
            schema, version, code_version, _ = self._format
            if _version(connection) != version:
                connection.executescript(f"BEGIN; {_OWN_TABLES} {schema} PRAGMA user_version = {version};")
                connection.execute("INSERT INTO state VALUES (?, ?, 0)", (topic_id, code_version))
                connection.commit()
            self.generation += 1
            self._opened = self._inodes()
        except BaseException:
            connection.close()
            raise
        return connection

    def is_intact(self) -> bool:
        """Return False once the files being written were deleted or found damaged."""
        try:
            return self._opened == self._inodes()
        except FileNotFoundError:
            return False

    def discard(self) -> None:
        """Delete the file."""
        self._opened = None
        _delete(self.path)

    def discard_abandoned(self) -> None:
        """Delete the files of replicas that are not running, which nothing else would keep up to date."""
        for path in set(self.path.parent.glob("items-*.sqlite")) - {self.path}:
            with suppress(Timeout), _lock_for(path):
                _delete(path)

    def _is_copy_of(self, topic_id: str) -> bool:
        try:
            with closing(sqlite3.connect(self.path)) as connection:
                if _version(connection) != self._format.version:
                    return False
                state = connection.execute("SELECT * FROM state").fetchone()
                return bool(state[:2] == (topic_id, self._format.code_version))
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                return False
            raise

    def _inodes(self) -> list[int]:
        return [path.stat().st_ino for path in _files(self.path)]


def read_offsets(connection: sqlite3.Connection) -> dict[int, int]:
    """Return how far into its topic the file reaches."""
    return dict(connection.execute("SELECT partition, next_offset FROM offsets"))


def write_offsets(connection: sqlite3.Connection, offsets: Mapping[int, int]) -> None:
    """Note how far into its topic the file reaches, in the caller's transaction."""
    connection.executemany("INSERT OR REPLACE INTO offsets VALUES (?, ?)", offsets.items())


def note_deletion(connection: sqlite3.Connection) -> None:
    """Note a tombstone. Even with no such item stored, a stopped replica's file may hold it."""
    connection.execute("UPDATE state SET needs_scrub = 1")


def needs_scrub(connection: sqlite3.Connection) -> bool:
    """Return whether the text of deleted items may still be in the file."""
    return bool(connection.execute("SELECT needs_scrub FROM state").fetchone()[0])


def scrub(connection: sqlite3.Connection, interrupted: Callable[[], bool], tidying: str = "") -> None:
    """Run the `tidying` script and rewrite the file, since deleted text lingers in free space and the log."""
    connection.set_progress_handler(interrupted, 10_000)
    try:
        connection.executescript(f"{tidying} VACUUM")
    finally:
        connection.set_progress_handler(None, 0)
    while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if interrupted():
            return
    with connection:
        connection.execute("UPDATE state SET needs_scrub = 0")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)


def _files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm")]


def _delete(path: Path) -> None:
    for file in _files(path):
        file.unlink(missing_ok=True)
