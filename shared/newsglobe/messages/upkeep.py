"""Notes of work that must be finished even if the process that began it ends."""

from datetime import date

from pydantic import BaseModel, ConfigDict, Field

from newsglobe.messages.base import Message, UtcTime


class UncheckedRecords(Message):
    """A stretch of `items` with an outside producer's records, which may have been handled out of order."""

    partition: int
    first: int
    last: int


class TopicSettings(Message):
    """A topic's own settings from before a clean-up shortened its delays, under the topic's name."""

    values: dict[str, str | None] = Field(description="Null where the topic took the broker's default.")


class CompactionMark(BaseModel, defer_build=True):
    """A record that compaction removes. Once it is gone, so is every superseded record before it."""

    topic: str = Field(description="Without the prefix.")
    partition: int
    offset: int


class UnfinishedDeletion(Message):
    """Part of what a `forget` has still to do. It is tombstoned when that is done."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    started: UtcTime
    keys: list[bytes] = Field([], description="Of the items to remove, in URL-safe base64.")
    days: dict[str, list[date]] = Field({}, description="The days that they were counted on, by collection.")
    marks: list[CompactionMark] = Field([], description="What Kafka has still to compact.")
