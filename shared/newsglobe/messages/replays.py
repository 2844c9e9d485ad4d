"""A run of a collection through the pipeline, and the headers that its items carry."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Self

from pydantic import Field

from newsglobe.messages.base import CollectionName, Message, UtcTime
from newsglobe.messages.items import Item

RUN_HEADER = "newsglobe-run"
# On an archive's undated row: the day whose scores it teaches and is labelled with.
DAY_HEADER = "newsglobe-day"
# A publisher's clock or zone can put an item a day ahead; anything later is misdated.
FUTURE_ALLOWANCE = timedelta(days=1)
# How many days a run sends ahead of their labels.
DAYS_IN_FLIGHT = 16
_HIGHEST_REVISION = 2**53 - 1

Headers = Sequence[tuple[str, bytes]]


class Replay(Message):
    """The latest run of a collection, keyed by collection. A run labels all its items, day by day."""

    collection: CollectionName
    run: int = Field(ge=1, description="Rises with each replay or rebuild; its items carry it in a header.")
    owner: str | None = Field(None, description="Names the process that sends the run's items.")
    origin: str | None = Field(
        None, description="A digest of the archive's path; empty once it is forgotten."
    )
    undated_day: date | None = Field(None, description="The day that undated rows are learned on.")
    closed: dict[date, int] = Field({}, description="Days sent in full that await labels, with their items.")
    finished: bool = False
    updated: UtcTime = Field(default_factory=lambda: datetime.now(UTC))

    def follows(self, earlier: Self | None) -> bool:
        """Return whether this record counts after `earlier`. Of two claims to one run, the first wins."""
        if earlier is None or self.run > earlier.run:
            return True
        return self.run == earlier.run and self.owner in (earlier.owner, None)


def run_of(headers: Headers) -> int:
    """Return the run that sent an item, or 0 if none did."""
    return next((int(value) for name, value in headers if name == RUN_HEADER), 0)


def date_on_arrival(item: Item, sent: float, headers: Headers) -> date:
    """Fill in the times that a record's item lacks, and return the day that it is learned on.

    An archive's undated row stays undated. Any other item counts as published when it was first seen.
    """
    item.first_seen = item.first_seen or datetime.fromtimestamp(sent, UTC)
    if item.published is None:
        if day := dict(headers).get(DAY_HEADER):
            return date.fromisoformat(day.decode())
        item.published = item.first_seen
    return item.published.date()


def label_revision(revision: int, run: int, corrections: int = 0) -> int:
    """Return the revision on `classified` of an item whose collection has had `run` runs.

    Every label of the collection is raised alike, so an edit outranks any relabelling of the earlier text.
    `corrections` counts the changes to the item's own correction and to all taught names, and only rises too.
    """
    return min(revision + max(run - 1, 0) + corrections, _HIGHEST_REVISION)
