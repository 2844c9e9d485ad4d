"""An array that grows at the end of a file, so that it takes no memory that the system cannot reclaim."""

import mmap
import os
from pathlib import Path
from typing import TypeVar

import google_crc32c
import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints

# A map keeps a file descriptor open, and a process may have many small indexes.
_LEAST_BYTES = 1 << 19
_VALUES_READ_AT_ONCE = 1 << 17

_Array = TypeVar("_Array", Ints, Flags)


class MappedArray(GrowingArray[_Array]):
    """Lies in the file at `path` once it is large, and in memory for as long as that cannot be written."""

    def __init__(self, path: Path | None, dtype: DTypeLike, values: ArrayLike = ()) -> None:
        super().__init__(dtype, values)
        self.path = path
        self._map: mmap.mmap | None = None
        self._has_failed = False
        self.ceiling: int | None = None
        """If it is set, saved zeros may be overwritten with values from this one up."""
        self._checksum = self._checked = 0

    @property
    def is_mapped(self) -> bool:
        """It is true if the file has all the values."""
        return self._map is not None

    def open(self, size: int, checksum: int, *, read_only: bool) -> None:
        """Map the first values of the file, or raise `ValueError` if they are damaged.

        What follows them is cut off, unless the file is only read.
        """
        assert self.path
        length = size * self.values.itemsize
        with self.path.open("rb" if read_only else "r+b") as file:
            if self.path.stat().st_size < length:
                raise ValueError(f"{self.path} is cut short")
            if not read_only:
                file.truncate(length)
            mapped = mmap.mmap(
                file.fileno(), length, access=mmap.ACCESS_COPY if read_only else mmap.ACCESS_WRITE
            )
        self._room = self.values = np.frombuffer(mapped, self.values.dtype)
        self._map = mapped
        if self.checksum() != checksum:
            raise ValueError(f"{self.path} is damaged")
        if read_only:
            self.leave_file()

    def checksum(self) -> int:
        """Return the CRC-32C of the mapped values, with those from the `ceiling` up taken as zeros."""
        assert self.path
        if self.ceiling is not None:
            self.forget_checksum()
        # The file is read, and not the map, whose pages would count as the process's memory.
        with self.path.open("rb") as file:
            file.seek(self._checked * self.values.itemsize)
            while count := min(len(self.values) - self._checked, _VALUES_READ_AT_ONCE):
                data = file.read(count * self.values.itemsize)
                if self.ceiling is not None:
                    some = np.frombuffer(data, self.values.dtype)
                    data = (some * (some < self.ceiling)).tobytes()
                self._checksum = google_crc32c.extend(self._checksum, data)
                self._checked += count
        return self._checksum

    def forget_checksum(self) -> None:
        """Have the next checksum read all the values, and not only the new ones."""
        self._checksum = self._checked = 0

    def leave_file(self) -> None:
        """Append nothing more to the file, so that it may be deleted or shared."""
        self._room, self._map, self.path = self.values, None, None

    def extend(self, values: ArrayLike) -> None:
        """Append these values."""
        more = np.ascontiguousarray(values, self.values.dtype)
        if self.path and not self._has_failed and self.values.nbytes + more.nbytes >= _LEAST_BYTES:
            try:
                return self._write(self.path, more)
            except OSError:
                self._room = self.values = self.values.copy()
                self._map, self._has_failed = None, True
        return super().extend(more)

    def sync(self) -> None:
        """Make sure that the disk has the values of a large array. Raises `OSError`."""
        if self.path and self.values.nbytes >= _LEAST_BYTES:
            self._write(self.path, self.values[:0])
            self._has_failed = False
        if self.path and self._map:
            self._map.flush()
            sync_path(self.path)

    def release_pages(self) -> None:
        """Give the pages that were read back to the system's file cache."""
        if self._map:
            self._map.madvise(mmap.MADV_DONTNEED)

    def _write(self, path: Path, more: _Array) -> None:
        """Values go in by `write`, which raises on a full disk, where writing to the map would be fatal."""
        size, is_new = len(self.values) + len(more), not (self._map and path.exists())
        if is_new:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        with path.open("r+b") as file:
            if is_new:
                file.write(self.values.data)
            file.seek(self.values.nbytes)
            file.write(more.data)
            file.flush()
            if is_new or size > len(self._room):
                # The room is a hole in the file, and takes no space until it is written.
                file.truncate((size + size // 4) * more.itemsize)
                self._map = mmap.mmap(file.fileno(), 0)
                self._room = np.frombuffer(self._map, more.dtype)
        self.values = self._room[:size]


def sync_path(path: Path) -> None:
    """Wait until the disk has a file's contents, or a folder's names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
