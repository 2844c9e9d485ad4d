"""A user's file, or standard input, as something that can be read more than once."""

import gzip
import io
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from newsglobe.errors import InputError

STANDARD_INPUT = "-"
NOT_DECODED = "the text is not UTF-8; name its encoding, such as --encoding cp1252"


@dataclass(frozen=True)
class Source:
    name: str
    path: Path
    encoding: str | None

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def binary(self) -> BinaryIO:
        with self.path.open("rb") as file:
            is_gzip = file.read(2) == b"\x1f\x8b"
        return cast(BinaryIO, gzip.open(self.path) if is_gzip else self.path.open("rb"))

    def opening(self) -> bytes:
        with self.binary() as file:
            return file.read(8)

    def text_encoding(self) -> str:
        return self.encoding or json.detect_encoding(self.opening())

    def text(self) -> TextIO:
        """Bytes that do not decode become surrogates, so that they spoil their own row alone."""
        encoding = self.text_encoding()
        try:
            return io.TextIOWrapper(self.binary(), encoding, errors="surrogateescape")
        except LookupError:
            raise InputError(f"there is no text encoding called {encoding!r}") from None


def is_decoded(text: str) -> bool:
    try:
        return text.isascii() or bool(text.encode())
    except UnicodeEncodeError:
        return False


def check_exists(path: str | Path) -> None:
    if str(path) != STANDARD_INPUT and not Path(path).exists():
        raise InputError(f"{path}: no such file")
    if Path(path).is_dir():
        raise InputError(f"{path} is a folder; name the files in it, such as {Path(path) / '*.csv'}")


@contextmanager
def open_source(path: str | Path, encoding: str | None = None) -> Iterator[Source]:
    check_exists(path)
    is_stdin = str(path) == STANDARD_INPUT
    if not is_stdin and Path(path).is_file():
        yield Source(str(path), Path(path), encoding)
        return
    with tempfile.TemporaryDirectory(prefix="newsglobe-") as folder:
        copy = Path(folder, "input")
        with (
            nullcontext(sys.stdin.buffer) if is_stdin else Path(path).open("rb") as pipe,
            copy.open("wb") as file,
        ):
            shutil.copyfileobj(pipe, file)
        yield Source("standard input" if is_stdin else str(path), copy, encoding)
