"""The folder where a replica's indexes lie, so that a restart need not read all of `classified` again."""

import itertools
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import structlog
from filelock import FileLock, Timeout
from pydantic import BaseModel

from newsglobe.cache import DAMAGE
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.storage.array_store import ArrayStore, replaced
from newsglobe.messages.base import explain
from newsglobe.query.terms import terms_version
from newsglobe_services.imaging.collection_indexes import CollectionIndexes

_MANIFEST = "manifest.json"

log = structlog.get_logger()


class SavedIndexState(BaseModel):
    """Raise `version` when the layout changes, or how items get their sentences, spellings or story."""

    version: Literal[4] = 4
    terms_version: str
    topic_id: str
    span_days: int | None
    offsets: dict[int, int]
    """An index may have been saved since. That does no harm, as records can be applied twice."""
    folders: dict[str, str]
    """The name of each collection's folder."""


class ReplicaFolder:
    """The first `replica-N` in a folder that no other process holds. With none, the indexes lie in memory."""

    def __init__(self, parent: Path) -> None:
        self._parent = parent
        self.path: Path | None = None
        self._claim()

    def close(self) -> None:
        """Let another replica take the folder."""
        self._lock.release()

    def open(self, topic_id: str, span_days: int | None, ends: Mapping[int, int]) -> CollectionIndexes:
        """Return the saved indexes if they fit this topic and span; else delete them, and return none."""
        collections = CollectionIndexes(topic_id, span_days, self.path)
        try:
            if self.path and (self.path / _MANIFEST).exists():
                saved = SavedIndexState.model_validate_json((self.path / _MANIFEST).read_bytes())
                if saved.topic_id != topic_id or any(at > ends.get(n, 0) for n, at in saved.offsets.items()):
                    raise ValueError("it is of another topic, or of more records than the topic has")
                if saved.terms_version != terms_version():
                    raise ValueError("its words were read by another version")
                if saved.span_days != span_days:
                    raise ValueError("it is of another span")
                indexes = {name: Index(ArrayStore.open(self.path / at)) for name, at in saved.folders.items()}
                collections.offsets, collections.indexes = saved.offsets, indexes
        except DAMAGE as error:
            log.warning("the saved index is of no use; reading all items again", reason=explain(error))
            self.discard()
        self.delete_unused(collections)
        return collections

    def save(self, collections: CollectionIndexes) -> None:
        """Save the indexes that have changed, and then the offsets. Raises `OSError`."""
        if not self.path:
            return
        folders = {}
        for name, index in collections.indexes.items():
            assert index.store.folder
            folders[name] = index.store.folder.name
            if name in collections.unsaved or not index.store.folder.exists():
                index.store.save()
        manifest = SavedIndexState(
            terms_version=terms_version(),
            topic_id=collections.topic_id,
            span_days=collections.span_days,
            offsets=collections.offsets,
            folders=folders,
        )
        with replaced(self.path / _MANIFEST) as file:
            file.write(manifest.model_dump_json().encode())
        collections.unsaved.clear()
        self.delete_unused(collections)

    def delete_unused(self, collections: CollectionIndexes) -> None:
        """Delete the folders of indexes that were replaced or emptied, and the snapshot of version 1."""
        used = {index.store.folder for index in collections.indexes.values()}
        for folder in set(self.path.glob("*/") if self.path else ()) - used:
            shutil.rmtree(folder, ignore_errors=True)
        for suffix in (".zip", ".draft", ".lock"):
            with suppress(OSError):
                Path(f"{self._parent}{suffix}").unlink()

    def delete_abandoned(self) -> None:
        """Delete the folders of replicas that are not running, which nothing else would keep up to date."""
        for folder in set(self._parent.glob("replica-*/")) - {self.path}:
            with suppress(Timeout, OSError), _lock_for(folder):
                shutil.rmtree(folder)

    def discard(self) -> None:
        """Delete all that is saved."""
        if self.path:
            shutil.rmtree(self.path, ignore_errors=True)

    def _claim(self) -> None:
        for replica in itertools.count():
            path = self._parent / f"replica-{replica}"
            self._lock = _lock_for(path)
            try:
                self._lock.acquire()
                self.path = path
            except Timeout:
                continue
            except OSError as error:
                log.warning("cannot write the index; it will lie in memory", reason=str(error))
            return


def _lock_for(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), blocking=False, thread_local=False)
