"""A worker's holdings as one file, so that a restart need not read all of `classified` again."""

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
from newsglobe.imaging.index.batch import ITEM_NAMES, ITEM_NUMBERS, Batch
from newsglobe.imaging.index.index import Index
from newsglobe.messages.base import explain
from newsglobe_services.imaging.collection_indexes import CollectionIndexes

_ARRAYS = ("tokens", "sentence_lengths", "sentence_kinds")
_BUFFER_BYTES = 1 << 20

log = structlog.get_logger()


class Header(BaseModel):
    """Raise `version` when the layout changes, or how items get their sentences, spellings or story."""

    version: Literal[1] = 1
    topic_id: str
    span_days: int | None
    offsets: dict[int, int]
    collections: list[str]


Frozen = tuple[Header, list[Callable[[], Batch]]]


def freeze(holdings: CollectionIndexes) -> Frozen:
    """The quick part of taking a snapshot, during which the holdings must not change."""
    header = Header(
        topic_id=holdings.topic_id,
        span_days=holdings.span_days,
        offsets=holdings.offsets,
        collections=list(holdings.indexes),
    )
    return header, [index.freeze() for index in holdings.indexes.values()]


class SnapshotFile:
    """A ZIP of JSON and NumPy files. Replicas may share it: each in turn writes a draft and renames it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._draft = path.with_suffix(".draft")
        self._lock = FileLock(path.with_suffix(".lock"))

    def write(self, frozen: Frozen) -> None:
        header, builders = frozen
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock:
            try:
                with self._draft.open("wb") as file:
                    with zipfile.ZipFile(file, "w") as archive:
                        archive.writestr("header.json", header.model_dump_json())
                        for collection, build in zip(header.collections, builders, strict=True):
                            _write_batch(archive, collection, build())
                    file.flush()
                    os.fsync(file.fileno())
                self._draft.replace(self.path)
            finally:
                self._draft.unlink(missing_ok=True)

    def read(self, topic_id: str, span_days: int | None, ends: Mapping[int, int]) -> CollectionIndexes:
        """The saved holdings if they fit this topic and span; else empty ones, and the file is removed."""
        with suppress(Timeout, OSError), self._lock.acquire(blocking=False):
            self._draft.unlink(missing_ok=True)
        try:
            with zipfile.ZipFile(self.path) as archive:
                header = Header.model_validate_json(archive.read("header.json"))
                if header.topic_id != topic_id or any(
                    at > ends.get(n, 0) for n, at in header.offsets.items()
                ):
                    raise ValueError("it is of another topic, or of more records than the topic has")
                if header.span_days != span_days:
                    raise ValueError("it is of another span")
                indexes = {collection: Index(self.path.parent) for collection in header.collections}
                for collection, index in indexes.items():
                    index.append(_read_batch(archive, collection))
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
        with suppress(OSError):
            self.path.unlink()


def _write_batch(archive: zipfile.ZipFile, folder: str, batch: Batch) -> None:
    archive.writestr(f"{folder}/strings.json", orjson.dumps([batch.spellings, batch.names]))
    for name, values in ({name: getattr(batch, name) for name in _ARRAYS} | batch.items).items():
        with archive.open(f"{folder}/{name}.npy", "w", force_zip64=True) as member:
            np.save(member, values)
    with archive.open(f"{folder}/records.jsonl", "w", force_zip64=True) as member:
        member.writelines(batch.records)


def _read_batch(archive: zipfile.ZipFile, folder: str) -> Batch:
    def array(name: str) -> Ints:
        with archive.open(f"{folder}/{name}.npy") as member:
            return np.asarray(np.lib.format.read_array(member))

    def records() -> Iterator[bytes]:
        with archive.open(f"{folder}/records.jsonl") as member:
            while chunk := member.read(_BUFFER_BYTES):
                yield chunk

    spellings, names = orjson.loads(archive.read(f"{folder}/strings.json"))
    tokens, lengths, kinds = map(array, _ARRAYS)
    items = {name: array(name) for name in ITEM_NUMBERS + ITEM_NAMES}
    return Batch(spellings, tokens, lengths, kinds, names, items, records())
