"""Takes sole charge of a data folder, and remembers where its servers listen."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from tenacity import RetryError, Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from newsglobe.errors import NewsglobeError
from newsglobe.kafka.running import LOCK_FILE, RUNNING_FILE, Running, find_running
from newsglobe_services.local.servers.ports import free_port

SERVERS_FILE = "servers.json"


class Addresses(BaseModel):
    """Kept from run to run, so that other programs find the servers where they were."""

    version: Literal[1] = 1
    kafka_port: int = Field(default_factory=free_port)
    redis_port: int = Field(default_factory=free_port)
    redis_password: str = Field(default_factory=lambda: secrets.token_hex(16), repr=False)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Holds the folder's lock. Children inherit it, so no later `up` shares the folder with a straggler."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A folder that holds other things may be meant to be shared; our files in it are private anyway.
        if not any(folder.iterdir()):
            folder.chmod(0o700)
        lock = (folder / LOCK_FILE).open("w")
    except OSError as error:
        raise NewsglobeError(f"the data folder {folder} cannot be used: {error.strerror}") from error
    with lock:
        # The children of an `up` that was just killed take a moment to go.
        patiently = Retrying(
            retry=retry_if_exception_type(BlockingIOError), stop=stop_after_delay(3), wait=wait_fixed(0.1)
        )
        try:
            patiently(fcntl.flock, lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except RetryError:
            raise NewsglobeError(_in_use(folder)) from None
        os.set_inheritable(lock.fileno(), True)
        (folder / RUNNING_FILE).unlink(missing_ok=True)
        try:
            yield
        finally:
            (folder / RUNNING_FILE).unlink(missing_ok=True)


def addresses(folder: Path, kafka_port: int | None = None) -> Addresses:
    """The last run's addresses, with a new port for any that something else has taken."""
    path = folder / SERVERS_FILE
    try:
        kept = Addresses.model_validate_json(path.read_bytes()) if path.exists() else Addresses()
    except ValidationError as error:
        raise NewsglobeError(
            f"{path} is damaged or from a newer Newsglobe; it holds only ports and a password, so delete it"
        ) from error
    kept.kafka_port = free_port(kafka_port or kept.kafka_port)
    kept.redis_port = free_port(kept.redis_port)
    _replace(path, kept)
    return kept


def announce(folder: Path, running: Running) -> None:
    _replace(folder / RUNNING_FILE, running)


def _in_use(folder: Path) -> str:
    running = find_running(folder)
    who = f"process {running.pid}, {running.web}" if running else f"it holds {folder / LOCK_FILE}"
    return (
        f"`newsglobe up` is already running in {folder} ({who}). "
        "For a second one, set NEWSGLOBE_DATA to another folder and give another --port"
    )


def _replace(path: Path, content: BaseModel) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(content.model_dump_json(indent=2) + "\n")
    draft.replace(path)
