"""Opens the files in a folder or a zip."""

import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from newsglobe.errors import InputError
from newsglobe.provenance import RECORD_SUFFIX
from newsglobe.reading.archives.source import FILE_NAME, InputFile, open_source

# Hidden files, what macOS and Office leave beside a file, and a data set's own notes.
_NOT_NEWS = re.compile(r"(^|/)(\.|__MACOSX/|~\$|(readme|licen[cs]e)(\.\w+)?$)", re.IGNORECASE)
_DEEPEST_ZIP = 3


def sources_in(path: str, encoding: str | None, warn: Callable[[str], None]) -> Iterator[InputFile]:
    """Yield the file at this path, or each file of a folder or zip, by name. Each lasts until the next."""
    if not Path(path).is_dir():
        with open_source(path, encoding) as source:
            yield from _unzipped(source, warn, 0)
        return
    names = [file.relative_to(path).as_posix() for file in Path(path).rglob("*") if file.is_file()]
    for name in _news_files(path, names, warn):
        with open_source(Path(path, name), encoding) as source:
            yield from _unzipped(replace(source, member=name), warn, 0)


def _unzipped(source: InputFile, warn: Callable[[str], None], depth: int) -> Iterator[InputFile]:
    names = source.zip_names()
    # Word's files and workbooks are zips too.
    if not (names or source.suffix == ".zip") or {"[Content_Types].xml", "mimetype"} & set(names):
        yield source
        return
    if depth == _DEEPEST_ZIP:
        raise InputError(f"{source.name}: zips lie more than {_DEEPEST_ZIP} deep; unpack it first")
    with tempfile.TemporaryDirectory(prefix="newsglobe-") as folder, source.binary() as file:
        copy = Path(folder, "member")
        try:
            package = ZipFile(file)
            for name in _news_files(source.name, [name for name in names if not name.endswith("/")], warn):
                with package.open(name) as packed, copy.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
                yield from _unzipped(
                    InputFile(f"{source.name}/{name}", copy, source.encoding, name), warn, depth + 1
                )
        except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            reason = "it needs a password" if "password" in str(error) else error
            raise InputError(f"{source.name}: not a zip that can be read: {reason}") from None


def _news_files(holder: str, names: list[str], warn: Callable[[str], None]) -> list[str]:
    records = {name for name in names if name.endswith(RECORD_SUFFIX)}
    shown = sorted({name for name in names if not _NOT_NEWS.search(name)} - records)
    # A result that was saved beside its input would be counted as more news.
    chosen = [name for name in shown if FILE_NAME.fullmatch(name) and name + RECORD_SUFFIX not in records]
    if others := sorted(set(shown) - set(chosen)):
        listed = ", ".join(PurePosixPath(name).name for name in others[:5]) + ", …" * (len(others) > 5)
        warn(f"{holder}: left out {len(others):,} of its files, as saved results or of other kinds: {listed}")
    if not chosen:
        raise InputError(f"{holder} holds no file of news, such as .csv, .jsonl, .xlsx, .docx or .txt")
    return chosen
