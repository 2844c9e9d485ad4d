"""Takes sole charge of a data folder, and remembers its servers' ports and passwords."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from tenacity import RetryError, Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from newsglobe.errors import ConflictError, SetupError
from newsglobe.kafka.running import LOCK_FILE, RUNNING_FILE, RunningPipeline, find_running
from newsglobe.results.files import replacing
from newsglobe_services.local.servers.ports import free_port

SERVERS_FILE = "servers.json"


def _new_password() -> str:
    return secrets.token_hex(16)


class ServerAccess(BaseModel):
    """Holds the ports and passwords that are kept from run to run, so that other programs keep working."""

    version: Literal[1] = 1
    kafka_port: int = Field(default_factory=free_port)
    redis_port: int = Field(default_factory=free_port)
    redis_password: str = Field(default_factory=_new_password, repr=False)
    kafka_password: str = Field(default_factory=_new_password, repr=False, pattern=r"^[\w-]+$")
    web_token: str = Field(default_factory=_new_password, repr=False, min_length=1)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Hold the folder's lock. Children inherit it, so no later `up` shares the folder with a straggler."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A folder that holds other things may be meant to be shared; our files in it are private anyway.
        if not any(folder.iterdir()):
            folder.chmod(0o700)
        lock = (folder / LOCK_FILE).open("w")
    except OSError as error:
        raise SetupError(f"the data folder {folder} cannot be used: {error.strerror}") from error
    with lock:
        # The children of an `up` that was just killed take a moment to go.
        patiently = Retrying(
            retry=retry_if_exception_type(BlockingIOError), stop=stop_after_delay(3), wait=wait_fixed(0.1)
        )
        try:
            patiently(fcntl.flock, lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except RetryError:
            raise ConflictError(_in_use(folder)) from None
        os.set_inheritable(lock.fileno(), True)
        (folder / RUNNING_FILE).unlink(missing_ok=True)
        try:
            yield
        finally:
            (folder / RUNNING_FILE).unlink(missing_ok=True)


def last_access(folder: Path) -> ServerAccess:
    """Return the last run's ports and passwords, and new ones for any that it did not have."""
    path = folder / SERVERS_FILE
    try:
        return ServerAccess.model_validate_json(path.read_bytes()) if path.exists() else ServerAccess()
    except ValidationError:
        raise SetupError(
            f"{path} is damaged or from a newer Newsglobe; it holds only ports and passwords, so delete it"
        ) from None


def renew_access(folder: Path, kafka_port: int | None = None) -> ServerAccess:
    """Save and return `last_access`, with a new port for any that something else has taken."""
    kept = last_access(folder)
    kept.kafka_port = free_port(kafka_port or kept.kafka_port)
    kept.redis_port = free_port(kept.redis_port)
    _replace(folder / SERVERS_FILE, kept)
    return kept


def announce(folder: Path, running: RunningPipeline) -> None:
    """Write the file through which other commands find this `up`."""
    _replace(folder / RUNNING_FILE, running)


def _in_use(folder: Path) -> str:
    running = find_running(folder)
    who = f"process {running.pid}, {running.web}" if running else f"it holds {folder / LOCK_FILE}"
    return (
        f"`newsglobe up` is already running in {folder} ({who}). "
        "For a second one, set NEWSGLOBE_DATA to another folder and give another --port"
    )


def _replace(path: Path, content: BaseModel) -> None:
    with replacing(path, private=True) as draft:
        draft.write_text(content.model_dump_json(indent=2) + "\n")
