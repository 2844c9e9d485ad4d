"""The text of an index's items, which only examples need."""

import os
import threading
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints

_SPILL_BYTES = 1 << 22
_RECORDS_AT_ONCE = 2000


class ItemRecords:
    """Holds records end to end.

    Given a folder, all but the newest lie in a nameless file there, or in memory while the disk is full.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._file: IO[bytes] | None = None
        self._spilled, self._tail = 0, bytearray()
        self._starts: GrowingArray[Ints] = GrowingArray(np.int64, [0])
        self._lock = threading.Lock()

    def __getitem__(self, number: int) -> bytes:
        return self._read(*self._starts.values[number : number + 2].tolist())

    def extend(self, sizes: Ints, chunks: Iterable[bytes]) -> None:
        """Append records of these sizes, which come end to end in chunks."""
        self._starts.extend(self._starts.values[-1] + np.cumsum(sizes))
        for chunk in chunks:
            with self._lock:
                self._tail += chunk
                if self._folder and len(self._tail) >= _SPILL_BYTES:
                    self._spill(self._folder)

    def erase(self, number: int) -> None:
        """Overwrite a record with zeros."""
        start, end = self._starts.values[number : number + 2].tolist()
        with self._lock:
            low, high = max(start - self._spilled, 0), max(end - self._spilled, 0)
            self._tail[low:high] = bytes(high - low)
            if self._file and start < self._spilled:
                with suppress(OSError):
                    os.pwrite(self._file.fileno(), bytes(min(end, self._spilled) - start), start)

    def chunks(self, wanted: Flags) -> Iterator[bytes]:
        """Yield the wanted records, end to end. Another thread may extend or erase meanwhile."""
        for first in range(0, len(wanted), _RECORDS_AT_ONCE):
            some = wanted[first : first + _RECORDS_AT_ONCE]
            starts = self._starts.values[first : first + len(some) + 1]
            chunk = self._read(int(starts[0]), int(starts[-1]))
            yield (
                chunk
                if some.all()
                else np.frombuffer(chunk, np.uint8)[np.repeat(some, np.diff(starts))].tobytes()
            )

    def _read(self, start: int, end: int) -> bytes:
        with self._lock:
            newer = bytes(self._tail[max(start - self._spilled, 0) : max(end - self._spilled, 0)])
            if self._file and start < self._spilled:
                return os.pread(self._file.fileno(), min(end, self._spilled) - start, start) + newer
            return newer

    def _spill(self, folder: Path) -> None:
        with suppress(OSError):
            if self._file is None:
                folder.mkdir(parents=True, exist_ok=True)
                self._file = TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            written = os.pwrite(self._file.fileno(), self._tail, self._spilled)
            self._spilled += written
            del self._tail[:written]
