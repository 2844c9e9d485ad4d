"""The index of some files, which is kept in the user's cache for the next time that they are read."""

from collections.abc import Iterator
from pathlib import Path

from newsglobe.cache import DAMAGE
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.messages.items import Item
from newsglobe.reading.cached import NewsFiles


def index_of_files(files: NewsFiles) -> tuple[Index, Path | None]:
    """Return the files' index, and the entry of the cache that has it, if any."""

    def make(items: Iterator[Item], folder: Path | None) -> Index:
        index = Index(ArrayStore(folder))
        index.add(items)
        return index

    def load(entry: Path) -> Index:
        return Index(ArrayStore.open(entry, read_only=True))

    index, entry = files.cached(["index"], make, lambda index, _: index.store.save(), load)
    if index.store.folder:
        # A new index could still write to its files.
        index.store.leave_folder()
        if entry and (store := open_entry(entry)):
            index = Index(store)
    return index, entry


def open_entry(entry: Path) -> ArrayStore | None:
    """Return the store that the cache has under this name, unless it is missing or damaged."""
    try:
        return ArrayStore.open(entry, read_only=True)
    except DAMAGE:
        return None
