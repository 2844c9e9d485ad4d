"""The settings that all services share."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import NoDecode

from newsglobe.kafka.connection import Connection

PathList = Annotated[
    list[Path], NoDecode, BeforeValidator(lambda paths: paths.split(":") if isinstance(paths, str) else paths)
]


class Settings(Connection):
    """Holds the `NEWSGLOBE_*` variables that every service reads."""

    partitions: int = Field(4, ge=1, description="Partitions of each busy topic, when it is created.")
    replication: int = Field(-1, description="Copies of each topic, when it is created; -1 asks the broker.")
    window_days: int = Field(8, ge=1, le=366, description="Days in the rolling window, today included.")
    lexicon: PathList = Field([], description="Seed lexicons to use, separated by colons.")
    extend_lexicon: bool = Field(False, description="Add those lexicons to the shipped seeds.")
    allow_private_feeds: bool = Field(
        False, description="Fetch feeds on private, loopback and link-local addresses too."
    )
    dead_letter_limit: int = Field(100, ge=1, description="Dead letters in a minute that pause a service.")
    allow_private_destinations: bool | None = Field(
        None,
        description="Send alerts to private and loopback addresses too. Unset: as for feeds.",
    )
    health_host: str = Field("127.0.0.1", description="The address for probes and metrics.")
    health_port: int | None = Field(None, description="The port for probes and metrics; unset for none.")
    metrics_token: SecretStr | None = Field(
        None,
        description="A bearer token for `/metrics`. Under `up`, it is the dashboard's unless you set it.",
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field("info", description="The least to log.")
    log_format: Literal["json", "text"] = Field("json", description="One JSON object a line, or plain text.")

    @property
    def sends_to_private(self) -> bool:
        """Whether an alert may go to a private, loopback or link-local address."""
        allowed = self.allow_private_destinations
        return self.allow_private_feeds if allowed is None else allowed
