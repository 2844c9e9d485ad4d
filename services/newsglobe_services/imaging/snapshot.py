"""A worker's indexes as one file, so that a restart need not read all of `classified` again."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import numpy as np
import orjson
import structlog
from filelock import FileLock, Timeout
from pydantic import BaseModel

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import ITEM_NUMBERS, ItemArrays
from newsglobe.messages.base import explain
from newsglobe.query.fields import FIELDS
from newsglobe.query.terms import terms_version
from newsglobe_services.imaging.collection_indexes import CollectionIndexes

_ARRAYS = ("tokens", "sentence_lengths", "sentence_kinds")
_BUFFER_BYTES = 1 << 20

log = structlog.get_logger()


class SnapshotHeader(BaseModel):
    """Raise `version` when the layout changes, or how items get their sentences, spellings or story."""

    version: Literal[2] = 2
    terms_version: str
    topic_id: str
    span_days: int | None
    offsets: dict[int, int]
    collections: list[str]


FrozenIndexes = tuple[SnapshotHeader, list[Callable[[], ItemArrays]]]


def freeze(collections: CollectionIndexes) -> FrozenIndexes:
    """Do the quick part of taking a snapshot, during which the indexes must not change."""
    header = SnapshotHeader(
        terms_version=terms_version(),
        topic_id=collections.topic_id,
        span_days=collections.span_days,
        offsets=collections.offsets,
        collections=list(collections.indexes),
    )
    return header, [index.freeze() for index in collections.indexes.values()]


class SnapshotFile:
    """A snapshot is a ZIP of JSON and NumPy files. Replicas that share it write a draft in turn."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._draft = path.with_suffix(".draft")
        self._lock = FileLock(path.with_suffix(".lock"))

    def write(self, frozen: FrozenIndexes) -> None:
        """Replace the snapshot in one step. Raises `OSError`, and keeps the old one, if that fails."""
        header, builders = frozen
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock:
            try:
                with self._draft.open("wb") as file:
                    with zipfile.ZipFile(file, "w") as archive:
                        archive.writestr("header.json", header.model_dump_json())
                        for collection, build in zip(header.collections, builders, strict=True):
                            _write_arrays(archive, collection, build())
                    file.flush()
                    os.fsync(file.fileno())
                self._draft.replace(self.path)
            finally:
                self._draft.unlink(missing_ok=True)

    def read(self, topic_id: str, span_days: int | None, ends: Mapping[int, int]) -> CollectionIndexes:
        """Return the saved indexes if they fit this topic and span; else remove them, and return none."""
        with suppress(Timeout, OSError), self._lock.acquire(blocking=False):
            self._draft.unlink(missing_ok=True)
        try:
            with zipfile.ZipFile(self.path) as archive:
                header = SnapshotHeader.model_validate_json(archive.read("header.json"))
                if header.topic_id != topic_id or any(
                    at > ends.get(n, 0) for n, at in header.offsets.items()
                ):
                    raise ValueError("it is of another topic, or of more records than the topic has")
                if header.terms_version != terms_version():
                    raise ValueError("its words were read by another version")
                if header.span_days != span_days:
                    raise ValueError("it is of another span")
                indexes = {collection: Index(self.path.parent) for collection in header.collections}
                for collection, index in indexes.items():
                    index.append(_read_arrays(archive, collection))
                return CollectionIndexes(topic_id, span_days, self.path.parent, header.offsets, indexes)
        except FileNotFoundError:
            pass
        except (
            OSError,
            ValueError,
            KeyError,
            EOFError,
            RuntimeError,
            zlib.error,
            zipfile.BadZipFile,
        ) as error:
            log.warning("the snapshot is of no use; reading all items again", reason=explain(error))
            self.remove()
        return CollectionIndexes(topic_id, span_days, self.path.parent)

    def remove(self) -> None:
        """Delete the snapshot, if there is one."""
        with suppress(OSError):
            self.path.unlink()


def _write_arrays(archive: zipfile.ZipFile, folder: str, arrays: ItemArrays) -> None:
    archive.writestr(f"{folder}/strings.json", orjson.dumps([arrays.spellings, arrays.values]))
    for name, values in ({name: getattr(arrays, name) for name in _ARRAYS} | arrays.columns).items():
        with archive.open(f"{folder}/{name}.npy", "w", force_zip64=True) as member:
            np.save(member, values)
    with archive.open(f"{folder}/records.jsonl", "w", force_zip64=True) as member:
        member.writelines(arrays.records)


def _read_arrays(archive: zipfile.ZipFile, folder: str) -> ItemArrays:
    def array(name: str) -> Ints:
        with archive.open(f"{folder}/{name}.npy") as member:
            return np.asarray(np.lib.format.read_array(member))

    def records() -> Iterator[bytes]:
        with archive.open(f"{folder}/records.jsonl") as member:
            while chunk := member.read(_BUFFER_BYTES):
                yield chunk

    spellings, values = orjson.loads(archive.read(f"{folder}/strings.json"))
    tokens, lengths, kinds = map(array, _ARRAYS)
    items = {name: array(name) for name in (*ITEM_NUMBERS, *FIELDS)}
    return ItemArrays(spellings, tokens, lengths, kinds, values, items, records())
