"""Keeps what is made from some files in the user's cache, for the next time that they are read."""

import json
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from newsglobe.cache import DAMAGE, FileCache
from newsglobe.messages.items import Item
from newsglobe.provenance import file_record, note_input, noting_inputs
from newsglobe.reading.archives.archive import ArchiveReader, BadRow, Paths, good_items, path_names
from newsglobe.reading.archives.source import STANDARD_INPUT

_R = TypeVar("_R")

# Less than this is read about as fast as an entry is found.
_LEAST_BYTES = 200_000
_NOTES = "reading.json"


@dataclass(frozen=True)
class NewsFiles:
    """Names some files, how to read them, and who hears of a bad row."""

    names: Sequence[str]
    reader: ArchiveReader
    on_bad_row: Callable[[BadRow], None]

    @classmethod
    def named(cls, paths: Paths) -> Self:
        """Return files that are read with no options, and whose bad rows are logged."""
        reader = ArchiveReader()
        return cls(path_names(paths), reader, lambda row: reader.warn(str(row)))

    def cached(
        self,
        key: Sequence[object],
        make: Callable[[Iterator[Item], Path | None], _R],
        save: Callable[[_R, Path], None],
        load: Callable[[Path], _R],
    ) -> tuple[_R, Path | None]:
        """Return what `make` makes of the items, or else `load` finds, and the cache's entry for it, if any.

        `key` is all else that the result depends on. `make` is told the folder that it may be saved in.
        Warnings and bad rows are reported, and the inputs are noted, even if the files need not be read.
        """
        cache, reader, notes = FileCache(), self.reader, dict[str, Any]()
        if not cache.file_cache_mb or not (contents := _contents(self.names)):
            with closing(self._items(notes)) as items:
                return make(items, None), None
        options = dict(reader.columns), reader.format, reader.encoding, reader.sheet, reader.date_order
        entry = cache.entry(*key, ascii(contents), ascii(options))
        try:
            notes, result = json.loads((entry / _NOTES).read_bytes()), load(entry)
        except DAMAGE:
            pass
        else:
            self._repeat(notes)
            return result, entry
        with cache.draft() as draft, closing(self._items(notes)) as items:
            result = make(items, draft)
            if not notes["expires"] and _contents(self.names) == contents:
                with suppress(*DAMAGE):
                    draft.mkdir(exist_ok=True)
                    save(result, draft)
                    (draft / _NOTES).write_text(json.dumps(notes))
                    cache.keep(draft, entry)
                    return result, entry
        return result, None

    def _items(self, notes: dict[str, Any]) -> Generator[Item, None, None]:
        """Yields the items, and notes all else that reading them does."""
        notes |= {"messages": [], "inputs": []}

        def warn(text: str) -> None:
            notes["messages"].append({"warning": text})
            self.reader.warn(text)

        def report(row: BadRow) -> None:
            notes["messages"].append(asdict(row))
            self.on_bad_row(row)

        reader, has_undated = replace(self.reader, warn=warn, formats_read=set()), False
        with noting_inputs(notes["inputs"]), closing(reader.records(self.names)) as records:
            for item in good_items(records, report):
                has_undated |= item.published is None
                yield item
        # A feed's item is undated for as long as its date lies in the future.
        notes["expires"] = has_undated and "feed" in reader.formats_read

    def _repeat(self, notes: dict[str, Any]) -> None:
        for message in notes["messages"]:
            if "warning" in message:
                self.reader.warn(message["warning"])
            else:
                self.on_bad_row(BadRow(**message))
        for record in notes["inputs"]:
            note_input(record.copy)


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
