"""The note through which other commands find a running `newsglobe up`."""

import fcntl
from pathlib import Path

from pydantic import BaseModel, Field

RUNNING_FILE = "running.json"
LOCK_FILE = "up.lock"


class Running(BaseModel):
    pid: int
    kafka: str
    redis: str = Field(repr=False)
    prefix: str
    web: str | None = None


def find_running(data: Path) -> Running | None:
    """The `up` that serves this data folder, unless it was killed and left its note behind."""
    try:
        running = Running.model_validate_json((data / RUNNING_FILE).read_bytes())
        with (data / LOCK_FILE).open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return None
    except BlockingIOError:
        return running
    return None
