"""A user's file, or standard input, as something that can be read more than once."""

import gzip
import io
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO, cast
from zipfile import BadZipFile, ZipFile

from newsglobe.errors import InputError
from newsglobe.provenance import file_record, note_input

STANDARD_INPUT = "-"
FILE_NAME = re.compile(
    r"(?i).*\.(csv|tsv|tab|txt|jsonl?|ndjson|xls[xmb]?|ods|parquet|xml|rss|atom|rdf|docx|rtf|zip|gz)"
)


@dataclass(frozen=True)
class InputFile:
    """Opens a user's file, gzipped or not.

    `name` is what messages call it, and `member` is its path in the folder or zip that the user named.
    """

    name: str
    path: Path
    encoding: str | None
    member: str | None = None

    @property
    def suffix(self) -> str:
        """This is the name's ending in lower case, without any ".gz"."""
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def binary(self) -> BinaryIO:
        """Open the content as bytes, decompressed."""
        with self.path.open("rb") as file:
            is_gzip = file.read(2) == b"\x1f\x8b"
        return cast(BinaryIO, gzip.open(self.path) if is_gzip else self.path.open("rb"))

    def opening(self) -> bytes:
        """Return the content's first eight bytes."""
        with self.binary() as file:
            return file.read(8)

    def zip_names(self) -> list[str]:
        """Return the names inside the file if it is a sound zip, as Word's files and workbooks are."""
        with suppress(BadZipFile, OSError), ZipFile(self.path) as package:
            return package.namelist()
        return []

    def text_encoding(self) -> str:
        """Return the encoding that the user named, else the form of Unicode that the first bytes show."""
        return self.encoding or json.detect_encoding(self.opening())

    def text(self, errors: str = "strict") -> TextIO:
        """Open the content as text. By default, bytes that do not decode raise UnicodeDecodeError."""
        encoding = self.text_encoding()
        try:
            return io.TextIOWrapper(self.binary(), encoding, errors)
        except LookupError:
            raise InputError(f"there is no text encoding called {encoding!r}") from None


def check_exists(path: str | Path) -> None:
    """Raise InputError if the path is missing."""
    if str(path) != STANDARD_INPUT and not os.path.exists(path):  # noqa: PTH110 - Path.exists fails on long text
        raise InputError(f"{str(path)[:200]}: no such file")


@contextmanager
def open_source(path: str | Path, encoding: str | None = None) -> Iterator[InputFile]:
    """Yield the file at this path. A pipe or "-" is first copied to a temporary file."""
    check_exists(path)
    if Path(path).is_dir():
        raise InputError(f"{path} is a folder; name a file in it")
    is_stdin = str(path) == STANDARD_INPUT
    if not is_stdin and Path(path).is_file():
        note_input(lambda: file_record(Path(path)))
        yield InputFile(str(path), Path(path), encoding)
        return
    with tempfile.TemporaryDirectory(prefix="newsglobe-") as folder:
        copy = Path(folder, "input")
        with (
            nullcontext(sys.stdin.buffer) if is_stdin else Path(path).open("rb") as pipe,
            copy.open("wb") as file,
        ):
            shutil.copyfileobj(pipe, file)
        note_input(lambda: file_record(copy, str(path)))
        yield InputFile("standard input" if is_stdin else str(path), copy, encoding)
