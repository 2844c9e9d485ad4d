"""The file through which other commands find a running `newsglobe up`."""

import fcntl
from pathlib import Path
from urllib.parse import urlencode

from pydantic import BaseModel, Field

RUNNING_FILE = "running.json"
LOCK_FILE = "up.lock"


class RunningPipeline(BaseModel):
    """The addresses and passwords of a running `up`. Only the data folder's owner can read them."""

    pid: int
    kafka: str
    redis: str = Field(repr=False)
    prefix: str
    web: str
    web_token: str | None = Field(None, repr=False)
    kafka_security: dict[str, str] = Field({}, repr=False)
    """The `kafka_*` settings with which a client signs in, by their names in `Connection`."""

    @property
    def sign_in_link(self) -> str:
        """The dashboard's address, with the token that signs a browser in if it needs one."""
        return f"{self.web}/?{urlencode({'token': self.web_token})}" if self.web_token else self.web

    def variables(self) -> dict[str, str]:
        """Return the environment that leads a program here. Unused ones are empty, to clear old values."""
        settings = {
            "kafka": self.kafka,
            "kafka_security_protocol": "PLAINTEXT",
            "kafka_sasl_mechanism": "PLAIN",
            "kafka_username": "",
            "kafka_password": "",
            **self.kafka_security,
            "redis": self.redis,
            "prefix": self.prefix,
            "web_url": self.web,
            "web_token": self.web_token or "",
        }
        return {f"NEWSGLOBE_{name.upper()}": value for name, value in settings.items()}


def find_running(data: Path) -> RunningPipeline | None:
    """Return the `up` that serves this data folder, or None if there is none or it was killed."""
    try:
        running = RunningPipeline.model_validate_json((data / RUNNING_FILE).read_bytes())
        with (data / LOCK_FILE).open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return running
    except OSError:
        return None
    return None
