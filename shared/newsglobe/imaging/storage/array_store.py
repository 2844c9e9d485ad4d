"""The arrays of one index, and the folder that they are saved in.

A large array that only grows is a file of its own, `NAME.bin`. `state.zip` has the lengths and checksums of
those, and all other arrays whole. It is replaced in one step, so whatever a killed process appended after it
is cut off.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, Self, cast
from zipfile import ZipFile

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from newsglobe.imaging.arrays import GrowingArray
from newsglobe.imaging.storage.mapped_array import MappedArray, sync_path

_STATE, _CONTENTS = "state.zip", "contents.json"


class ArrayStore:
    """Hands out arrays by name. Without a folder they lie in memory, and cannot be saved."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.notes: dict[str, Any] = {}
        """Any JSON data, which is saved with the arrays."""
        self._arrays: dict[str, GrowingArray[Any]] = {}

    @classmethod
    def open(cls, folder: Path, *, read_only: bool = False) -> Self:
        """Return the store as it was last saved, or raise one of `cache.DAMAGE`.

        Changes to one that is `read_only` stay in memory.
        """
        store = cls(None if read_only else folder)
        with ZipFile(folder / _STATE) as state:
            contents = json.loads(state.read(_CONTENTS))
            store.notes = contents["notes"]
            for name, (dtype, is_growing, *file) in contents["arrays"].items():
                path = folder / f"{name}.bin"
                if name in state.namelist():
                    values = np.frombuffer(state.read(name), dtype)
                    store._arrays[name] = (
                        MappedArray(None if read_only else path, dtype, values)
                        if is_growing
                        else GrowingArray(dtype, values)
                    )
                else:
                    store._arrays[name] = array = MappedArray[Any](path, dtype)
                    size, checksum, array.ceiling = file
                    array.open(size, checksum, read_only=read_only)
        store._delete_all_but(_STATE)
        return store

    def growing(self, name: str, dtype: DTypeLike, first: ArrayLike = ()) -> MappedArray[Any]:
        """Return an array that is mapped once it is large. A saved value may only change by `erasing`."""
        path = self.folder / f"{name}.bin" if self.folder else None
        return cast(MappedArray[Any], self._arrays.setdefault(name, MappedArray(path, dtype, first)))

    def changing(self, name: str, dtype: DTypeLike) -> GrowingArray[Any]:
        """Return an array in memory, whose values may change."""
        return self._arrays.setdefault(name, GrowingArray(dtype))

    def save(self) -> None:
        """Save the arrays as they are now. Raises `OSError`, and keeps the last state, if that fails."""
        assert self.folder
        for growing in self._growing():
            growing.sync()
        arrays: dict[str, list[object]] = {}
        with replaced(self.folder / _STATE) as file, ZipFile(file, "w") as state:
            for name, array in self._arrays.items():
                arrays[name] = [array.values.dtype.str, isinstance(array, MappedArray)]
                if isinstance(array, MappedArray) and array.is_mapped:
                    arrays[name] += len(array.values), array.checksum(), array.ceiling
                else:
                    state.writestr(name, array.values.view(np.uint8).data)
            state.writestr(_CONTENTS, json.dumps({"arrays": arrays, "notes": self.notes}))

    def erasing(self) -> None:
        """Delete all copies of the values, so that they can be overwritten. It must then be saved anew."""
        for array in self._growing():
            array.forget_checksum()
        if self.folder and self.folder.is_dir():
            self._delete_all_but()
            sync_path(self.folder)

    def leave_folder(self) -> None:
        """Let the folder be deleted. The arrays keep their values, and grow in memory from now on."""
        self.folder = None
        for array in self._growing():
            array.leave_file()

    def release_pages(self) -> None:
        """Give the pages that were read back to the system's file cache."""
        for array in self._growing():
            array.release_pages()

    def _growing(self) -> list[MappedArray[Any]]:
        return [array for array in self._arrays.values() if isinstance(array, MappedArray)]

    def _delete_all_but(self, *names: str) -> None:
        mapped = {array.path for array in self._growing() if array.is_mapped}
        for path in self.folder.iterdir() if self.folder else ():
            if path not in mapped and path.name not in names:
                path.unlink()


@contextmanager
def replaced(path: Path) -> Iterator[IO[bytes]]:
    """Give a file that takes the place of `path` once all of it is on the disk."""
    draft = path.with_suffix(".draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            yield file
        sync_path(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
