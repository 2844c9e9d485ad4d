"""How a handler sets records aside, so that later ones need not wait for them."""

from collections.abc import Collection
from typing import Protocol

from newsglobe_services.runtime.records import Outgoing


class Backlog(Protocol):
    """Records that a handler has set aside. They, and all behind them, stay unacknowledged."""

    def first_offsets(self) -> dict[int, int]:
        """Return the lowest offset that is set aside in each partition of the service's one input."""

    def resume(self, partitions: Collection[int] | None) -> list[Outgoing]:
        """Do a little of the work that is possible by now. Drop what is not of `partitions`, if given."""
