"""How a replay tells the dictionary service that a day is complete."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from pydantic import Field

from newsglobe.messages.base import CollectionName, Message, UtcTime

RUN_HEADER = "newsglobe-run"
# A publisher's clock or zone can put an item a day ahead; anything later is misdated.
FUTURE_ALLOWANCE = timedelta(days=1)
# How many days a replay sends ahead of their labels.
DAYS_IN_FLIGHT = 16


class Replay(Message):
    """The latest run of a collection's items through the pipeline, keyed by collection."""

    collection: CollectionName
    run: int = Field(ge=1, description="Rises with each replay or rebuild; its items carry it in a header.")
    origin: str | None = Field(
        None, description="A digest of the archive's path; empty once it is forgotten."
    )
    relabelling: bool = Field(False, description="Whether the run is a rebuild of stored items.")
    closed: dict[date, int] = Field({}, description="Days sent in full that await scores, with their items.")
    finished: bool = False
    abandoned: bool = Field(False, description="Whether the dictionary service gave up on this rebuild.")
    updated: UtcTime = Field(default_factory=lambda: datetime.now(UTC))

    @property
    def is_under_way(self) -> bool:
        return not (self.finished or self.abandoned)


def run_of(headers: Sequence[tuple[str, bytes]]) -> int:
    """The run that sent an item; 0 outside any."""
    return next((int(value) for name, value in headers if name == RUN_HEADER), 0)
