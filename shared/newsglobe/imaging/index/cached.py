"""The index of some files, which is kept in the user's cache for the next time that they are read."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path

from newsglobe.cache import FileCache
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import UNDATED
from newsglobe.imaging.storage.array_store import DAMAGE, ArrayStore
from newsglobe.provenance import Record, file_record, note_input, noting_inputs
from newsglobe.reading.archives.archive import ArchiveReader, BadRow, good_items
from newsglobe.reading.archives.source import STANDARD_INPUT

# Less than this is read about as fast as an entry is found.
_LEAST_BYTES = 200_000


def index_of_files(
    names: Sequence[str], reader: ArchiveReader, on_bad_row: Callable[[BadRow], None]
) -> tuple[Index, Path | None]:
    """Return the files' index, and the entry of the cache that has it, if any.

    Warnings and bad rows are reported, and the inputs are noted, even if the files need not be read.
    """

    def read(store: ArrayStore) -> Index:
        messages = store.notes["messages"] = list[dict[str, str]]()
        inputs = store.notes["inputs"] = list[Record]()

        def warn(text: str) -> None:
            messages.append({"warning": text})
            reader.warn(text)

        def report(row: BadRow) -> None:
            messages.append(asdict(row))
            on_bad_row(row)

        index, noting_reader = Index(store), replace(reader, warn=warn, formats_read=set())
        with noting_inputs(inputs), closing(noting_reader.records(names)) as records:
            index.add(good_items(records, report))
        # A feed's item is undated for as long as its date lies in the future.
        store.notes["expires"] = "feed" in noting_reader.formats_read and UNDATED in index.column("time")
        return index

    cache = FileCache()
    if not cache.file_cache_mb or not (contents := _contents(names)):
        return read(ArrayStore()), None
    options = dict(reader.columns), reader.format, reader.encoding, reader.sheet, reader.date_order
    entry = cache.entry("index", ascii(contents), ascii(options))
    if store := open_entry(entry):
        for message in store.notes["messages"]:
            if "warning" in message:
                reader.warn(message["warning"])
            else:
                on_bad_row(BadRow(**message))
        for record in store.notes["inputs"]:
            note_input(record.copy)
        return Index(store), entry
    with cache.draft() as draft:
        index = read(ArrayStore(draft))
        if not index.store.notes["expires"] and _contents(names) == contents:
            with suppress(*DAMAGE):
                index.store.save()
                cache.keep(draft, entry)
                return Index(ArrayStore.open(entry, read_only=True)), entry
        index.store.leave_folder()
        return index, None


def open_entry(entry: Path) -> ArrayStore | None:
    """Return the store that the cache has under this name, unless it is missing or damaged."""
    try:
        return ArrayStore.open(entry, read_only=True)
    except DAMAGE:
        return None


def _contents(names: Sequence[str]) -> list[object] | None:
    """Return the names with the checksum of each file, or None if they are small or not plain files."""
    files: list[Path] = []
    try:
        for name in names:
            if Path(name).is_dir():
                files += sorted(filter(Path.is_file, Path(name).rglob("*")))
            elif name != STANDARD_INPUT and Path(name).is_file():
                files.append(Path(name))
            else:
                return None
        is_large = sum(file.stat().st_size for file in files) >= _LEAST_BYTES
        return [*names, *map(file_record, files)] if is_large else None
    except OSError:
        return None
