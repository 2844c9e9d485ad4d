"""Writes a result so that a failure spoils nothing."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from newsglobe.errors import InputError


@contextmanager
def replacing(path: Path, inputs: Iterable[Path] = (), *, private: bool = False) -> Iterator[Path]:
    """Yield a draft to write to, which takes the place of `path` once the block has succeeded.

    Only its owner may read a `private` file, whoever could read the one that it replaces.
    """
    target = path.resolve()
    if target.exists():
        if not target.is_file():
            raise InputError(f"cannot write {path}: it is not a file")
        sources = (Path("/dev/stdin") if str(source) == "-" else source for source in inputs)
        if any(source.exists() and source.samefile(target) for source in sources):
            raise InputError(f"{path} is also the input; write to another file")
    try:
        with tempfile.TemporaryDirectory(prefix=".newsglobe-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            yield draft
            with draft.open("rb") as written:
                os.fsync(written.fileno())
            if private:
                draft.chmod(0o600)
            elif target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
