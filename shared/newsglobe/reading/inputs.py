"""The one way in for library functions: files, frames, records, texts or items."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias

from newsglobe.errors import InputError
from newsglobe.messages.items import Item
from newsglobe.provenance import note_input
from newsglobe.reading.archives.formats.frames import is_frame
from newsglobe.reading.archives.source import FILE_NAME

if TYPE_CHECKING:
    from narwhals.typing import IntoFrame

    from newsglobe.reading.archives.archive import ArchiveReader, ArchiveRow

News: TypeAlias = "str | PathLike[str] | IntoFrame | Iterable[Item | Mapping[str, Any] | str | PathLike[str]]"


def items_of(news: News) -> Iterator[Item]:
    """Yield the items of a path or several, a frame, or an iterable of items, dicts or texts.

    Items pass unchanged, and a bad row is logged. The input is noted for the result's record.
    """
    whole, are_items = peek_items(news)
    if are_items:
        return _noted(whole)
    from newsglobe.reading.archives.archive import ArchiveReader, good_items

    return good_items(records_of(whole, ArchiveReader()))


def peek_items(news: Any) -> tuple[Any, bool]:
    """Return the input, still whole, and whether it is an iterable of items."""
    if is_frame(news) or isinstance(news, str | PathLike):
        return news, False
    if isinstance(news, Mapping | Item | bytes) or not isinstance(news, Iterable):
        wanted = "a path, a data frame, or a list of items, dicts or texts"
        raise InputError(f"the news must be {wanted}, and not one {type(news).__name__}")
    rest = iter(news)
    first = list(islice(rest, 1))
    if not first or isinstance(first[0], Item):
        return chain(first, rest), True
    return [*first, *rest], False


def names_files(news: Any) -> bool:
    """Return whether input that `peek_items` has seen is files. In a list, a text must end as files do."""
    if not isinstance(news, list):
        return isinstance(news, str | PathLike)
    return all(isinstance(x, PathLike) or (isinstance(x, str) and FILE_NAME.fullmatch(x)) for x in news)


def records_of(news: Any, reader: "ArchiveReader") -> Iterator["ArchiveRow"]:
    """Yield every row of input that `peek_items` has seen and that is not items."""
    return reader.records(news) if names_files(news) else reader.records_in_memory(news)


class ItemChecksum:
    """Sums up items that come from no file, for a result's record."""

    def __init__(self) -> None:
        self._count, self._checksum = 0, hashlib.sha256()

    def add(self, item: Item) -> None:
        """Count one more item."""
        self._count += 1
        self._checksum.update(item.encode())

    def note(self) -> None:
        """Note the items as one input, if there were any."""
        if self._count:
            note_input(lambda: {"items": self._count, "sha256": self._checksum.hexdigest()})


def _noted(items: Iterable[Item]) -> Iterator[Item]:
    checksum = ItemChecksum()
    for item in items:
        checksum.add(item)
        yield item
    checksum.note()
