"""The user's cache folder, and what is kept there about files that have been read."""

import hashlib
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import orjson
from platformdirs import user_cache_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from newsglobe.source_digest import source_digest

DAMAGE = (OSError, ValueError, KeyError, EOFError, RuntimeError, zlib.error, BadZipFile)
"""What opening saved files raises if they are missing or damaged."""


class CacheFolder(BaseSettings):
    """Says where the user's cache is."""

    model_config = SettingsConfigDict(title="Settings", env_prefix="NEWSGLOBE_", env_ignore_empty=True)

    cache: Path = Field(
        default_factory=lambda: user_cache_path("newsglobe"),
        description="The folder for the indexes of files, and for the servers that `up` downloads.",
    )


class FileCache(CacheFolder):
    """Keeps entries, each a folder that never changes, and deletes those longest unused to stay in size."""

    file_cache_mb: int = Field(
        default=2000, ge=0, description="The most that the indexes of files may take there; 0 keeps none."
    )

    def entry(self, *key: object) -> Path:
        """Return the folder for this JSON data and the installed code, whether or not it is there yet."""
        path = self._folder / hashlib.sha256(orjson.dumps([_code_version(), *key])).hexdigest()
        with suppress(OSError):
            if path.is_dir():
                path.touch()
        return path

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Give a folder to fill and then `keep`. Otherwise it is deleted."""
        draft = self._folder / f"draft-{uuid4().hex}"
        with suppress(OSError):
            # Entries quote the files, which other users may not be allowed to read.
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            self._shrink()

    def keep(self, draft: Path, entry: Path) -> None:
        """Make a draft the entry. Raises `OSError` if it is over the limit, or cannot be moved."""
        if _bytes_in(draft) > self.file_cache_mb * 10**6:
            raise OSError("it is larger than the cache")
        shutil.rmtree(entry, ignore_errors=True)
        draft.rename(entry)

    @property
    def _folder(self) -> Path:
        return self.cache.expanduser().absolute() / "files"

    def _shrink(self) -> None:
        room = self.file_cache_mb * 10**6
        # Another process may be deleting too.
        with suppress(OSError):
            for folder in sorted(self._folder.iterdir(), key=lambda folder: -folder.stat().st_mtime):
                if (room := room - _bytes_in(folder)) < 0:
                    shutil.rmtree(folder, ignore_errors=True)


def _bytes_in(folder: Path) -> int:
    return sum(file.stat().st_blocks * 512 for file in folder.glob("*"))


@cache
def _code_version() -> str:
    """Return a digest of this package's code and data, and of the versions of Python and every library."""
    libraries = sorted({found.name for folder in sys.path for found in Path(folder).glob("*.dist-info")})
    return hashlib.sha256(orjson.dumps([sys.version, libraries, source_digest("**/*")])).hexdigest()
