"""Fetches servers into the user's cache, once."""

import asyncio
import hashlib
import shutil
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from pydantic import Field
from rich.console import Console
from rich.progress import track
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from newsglobe.cache import CacheFolder
from newsglobe.errors import UnavailableError

_console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


class Downloads(CacheFolder):
    """Fetches servers into the cache, once. A download that fails raises UnavailableError."""

    maven_url: str = Field(
        default="https://repo.maven.apache.org/maven2",
        description="Maven Central or a mirror of it, for Kafka.",
    )
    conda_channel: str = Field(
        default="https://conda.anaconda.org/conda-forge",
        description="conda-forge or a mirror of it, for Redis and Java.",
    )

    def jars(self, name: str, checksums: Mapping[str, str]) -> Path:
        """Return a folder of the Maven files with these paths and SHA-256 sums."""

        def fill(folder: Path) -> None:
            def fetch(path: str) -> None:
                body = _get(f"{self.maven_url.rstrip('/')}/{path}")
                if hashlib.sha256(body).hexdigest() != checksums[path]:
                    raise ValueError(f"{path} does not have the expected checksum")
                (folder / PurePosixPath(path).name).write_bytes(body)

            with ThreadPoolExecutor(4) as pool:
                fetched = pool.map(fetch, checksums)
                for _ in track(fetched, name, total=len(checksums), console=_console, transient=True):
                    pass

        return self._once(name, fill, "NEWSGLOBE_MAVEN_URL")

    def conda(self, name: str, specs: Sequence[str]) -> Path:
        """Return a conda environment with these packages, each checked against the channel's sum."""

        async def install(folder: Path) -> None:
            import rattler

            with TemporaryDirectory(dir=folder) as scratch:
                records = await rattler.solve(
                    [self.conda_channel],
                    specs,
                    gateway=rattler.Gateway(cache_dir=Path(scratch, "index")),
                    virtual_packages=rattler.VirtualPackage.detect(),
                )
                await rattler.install(records, folder, cache_dir=Path(scratch, "packages"))

        return self._once(name, lambda folder: asyncio.run(install(folder)), "NEWSGLOBE_CONDA_CHANNEL")

    def _once(self, name: str, fill: Callable[[Path], None], mirror_setting: str) -> Path:
        # Filled in place and marked last, since a conda environment cannot be moved.
        folder = self.cache.expanduser().absolute() / name
        complete = folder / ".complete"
        if complete.exists():
            return folder
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with _turn(folder):
                if not complete.exists():
                    _console.print(f"Downloading {name} to {folder.parent} (once)")
                    shutil.rmtree(folder, ignore_errors=True)
                    folder.mkdir()
                    fill(folder)
                    complete.touch()
        except Exception as error:  # Rattler's errors have no common base.
            raise UnavailableError(
                f"could not download {name} to {folder.parent}: {error}. Try again, or set "
                f"{mirror_setting} to a mirror or NEWSGLOBE_CACHE to another folder."
            ) from error
        return folder


def _turn(folder: Path) -> FileLock:
    lock = FileLock(folder.with_name(f"{folder.name}.lock"))
    try:
        with lock.acquire(blocking=False):
            pass
    except Timeout:
        _console.print(f"Waiting for another process to download {folder.name}")
    return lock


@retry(
    retry=retry_if_exception_type((OSError, HTTPException)),
    stop=stop_after_attempt(4),
    wait=wait_exponential(0.3),
    reraise=True,
)
def _get(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=30) as response:
        body: bytes = response.read()
    return body
