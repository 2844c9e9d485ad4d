"""The note through which other commands find a running `newsglobe up`."""

from pathlib import Path

import psutil
from pydantic import BaseModel, Field

RUNNING_FILE = "running.json"


class Running(BaseModel):
    pid: int
    kafka: str
    redis: str = Field(repr=False)
    prefix: str
    web: str | None = None


def find_running(data: Path) -> Running | None:
    """The `up` that serves this data folder, unless it was killed and left its note behind."""
    path = data / RUNNING_FILE
    try:
        running = Running.model_validate_json(path.read_bytes())
        # A younger process merely inherited the id. Start times are only good to a second or so.
        reused = psutil.Process(running.pid).create_time() > path.stat().st_mtime + 2
    except (FileNotFoundError, psutil.NoSuchProcess):
        return None
    return None if reused else running
