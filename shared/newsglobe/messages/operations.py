"""Messages about the pipeline itself: dead letters, heartbeats, and how it analyses items."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from newsglobe.messages.base import Message, UtcTime

HEARTBEAT_SECONDS = 15


class DeadLetter(Message):
    """A record that a service could not handle, with its origin and the reason."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    service: str
    topic: str
    partition: int
    offset: int
    reason: str
    failed_at: UtcTime
    key: bytes | None = Field(description="The record's key, in URL-safe base64.")
    value: bytes = Field(description="The record's value, in URL-safe base64.")
    cut: bool = Field(description="Whether `key` or `value` was cut to fit.")

    @property
    def id(self) -> str:
        """The letter's record key, which is the same however often the record fails."""
        return f"{self.service}/{self.topic}/{self.partition}/{self.offset}"


class GroupingProgress(BaseModel, defer_build=True):
    """How far a replica of the events service has come."""

    offsets: dict[int, int] = Field(description="The offsets of `classified` that it has read.")
    pending: list[str] = Field(description="The collections whose events it has not published up to there.")


class Heartbeat(Message):
    """What one process of a service says of itself."""

    service: str
    instance: str
    machine: str | None = Field(None, description="Its host's name, and when the host was started.")
    pid: int | None = None
    started: UtcTime | None = None
    sent: UtcTime
    state: Literal["starting", "running", "waiting", "paused", "stuck"]
    detail: str | None = Field(None, description="What it waits for, or why it is paused.")
    lag: int = Field(0, description="Records that it has still to read.")
    erased: dict[int, int] | None = Field(
        None, description="If it keeps items in files: the offsets up to which those hold no deleted text."
    )
    grouping: GroupingProgress | None = None

    def is_recent(self, now: datetime) -> bool:
        """Return False once the process has been silent for so long that it is taken for dead."""
        return (now - self.sent).total_seconds() < 2.5 * HEARTBEAT_SECONDS


class AnalysisState(Message):
    """How the pipeline analyses items now, and which collections were labelled in an earlier way."""

    fingerprint: str = Field(description="A digest of the seeds, the window and the code that reads text.")
    outdated: dict[str, int] = Field({}, description="Each such collection, with its last run at the change.")
