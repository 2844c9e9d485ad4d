"""Records how a result was made: the version, options, lexicons and checksums of the input."""

import functools
import hashlib
import inspect
import json
import platform
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pydantic_core import to_jsonable_python

from newsglobe.errors import InputError
from newsglobe.source_digest import LIBRARY, source_digest

Record = dict[str, Any]
_P = ParamSpec("_P")
_R = TypeVar("_R")

RECORD_SUFFIX = ".provenance.json"
# The libraries whose data or arithmetic can change a result.
_LIBRARIES = ("babel", "eldc", "icu4py", "numpy", "pystemmer", "scipy")

_inputs: ContextVar[list[Record] | None] = ContextVar("inputs", default=None)
# By the result's id, since a Polars frame has no place for a record and cannot be hashed.
_records: dict[int, Record] = {}


@contextmanager
def noting_inputs(inputs: list[Record]) -> Iterator[None]:
    """Add to the list a description of each input that is read during the block."""
    outer, known = _inputs.get(), len(inputs)
    token = _inputs.set(inputs)
    try:
        yield
    finally:
        _inputs.reset(token)
        # A command that calls a library function has read the same inputs.
        if outer is not None:
            outer.extend(inputs[known:])


def note_input(describe: Callable[[], Record]) -> None:
    """Describe an input to whoever is making a record, if anybody is."""
    if (inputs := _inputs.get()) is not None:
        inputs.append(describe())


def file_record(path: Path, name: str | None = None) -> Record:
    """Return a file's name, size and SHA-256, which is the one that `sha256sum` prints."""
    with path.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    return {"file": name or str(path), "bytes": path.stat().st_size, "sha256": checksum}


def make_record(
    origin: Mapping[str, object], options: Mapping[str, object], inputs: Iterable[Record]
) -> Record:
    """Return a result's record. `origin` names the command or function, and `options` may hold a lexicon."""
    plain = {name: _plain(value) for name, value in options.items()}
    return {
        "newsglobe": _installation()["newsglobe"],
        "made": datetime.now(UTC).isoformat(timespec="seconds"),
        **origin,
        "options": plain,
        "inputs": list(inputs),
        "lexicons": {"built_in_sha256": _built_in_lexicons(), "own": plain.pop("lexicon", None)},
        "libraries": {name: number for name, number in _installation().items() if name != "newsglobe"},
    }


def recorded(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Decorate a library function, so that `provenance_of` knows its result.

    The parameter called `items` or `news` is the input, and all others are recorded as options.
    """
    signature = inspect.signature(function)

    @functools.wraps(function)
    def run(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        inputs: list[Record] = []
        with noting_inputs(inputs):
            result = function(*args, **kwargs)
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        options = {k: v for k, v in bound.arguments.items() if k not in ("self", "items", "news")}
        return with_record(result, make_record({"function": function.__qualname__}, options, inputs))

    return run


def with_record(result: _R, record: Record) -> _R:
    """Return the result, whose record `provenance_of` will now give for as long as it lives."""
    _records[id(result)] = record
    weakref.finalize(result, _records.pop, id(result), None)
    return result


def provenance_of(result: object) -> Record:
    """Return the record of a result as a function gave it. A copy or a part of one raises InputError."""
    if id(result) not in _records:
        raise InputError("this has no record of how it was made: give a result as Newsglobe returned it")
    return _records[id(result)]


def write_record(record: Record, result_file: Path) -> None:
    """Write the record beside a saved result, together with that file's own checksum."""
    whole = record | ({"result": file_record(result_file, result_file.name)} if result_file.is_file() else {})
    text = json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
    Path(f"{result_file}{RECORD_SUFFIX}").write_text(text, encoding="utf-8", errors="backslashreplace")


def _plain(value: Any) -> Any:
    """Return an option's value as JSON data. A class with a `provenance` method describes itself."""
    return to_jsonable_python(value.provenance() if hasattr(value, "provenance") else value, fallback=str)


@functools.cache
def _installation() -> dict[str, str]:
    from importlib.metadata import version

    return {"python": platform.python_version()} | {
        name: version(name) for name in ("newsglobe", *_LIBRARIES)
    }


@functools.cache
def _built_in_lexicons() -> str:
    return source_digest("*/*", folder=LIBRARY / "text" / "languages")
