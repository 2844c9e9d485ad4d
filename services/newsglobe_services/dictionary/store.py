"""All the windows in Redis, and whether they can be trusted.

Counts live under an epoch. When Redis is found to have lost writes a new epoch begins, which is
not `complete` until it has been counted from Kafka; late writes to an old one then do no harm.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from newsglobe.messages.replays import FUTURE_ALLOWANCE
from newsglobe.messages.tokens import Countable
from newsglobe_services.dictionary.window import CountWindow
from newsglobe_services.runtime.redis_keys import connect_redis, epoch_key, key_root
from newsglobe_services.runtime.settings import Settings


class Epoch:
    """One set of counts, with a window for each collection's latest run."""

    def __init__(self, redis: Any, root: str, number: int) -> None:
        self._redis, self.number = redis, number
        self.prefix = f"{root}:{number}"

    def is_complete(self) -> bool:
        """Return whether the counts include every stored item."""
        return bool(self._redis.exists(f"{self.prefix}:complete"))

    def mark_complete(self) -> None:
        """Record that the counts include every stored item."""
        self._redis.set(f"{self.prefix}:complete", 1)

    def runs(self) -> dict[str, int]:
        """Return each collection's latest run."""
        stored = self._redis.zrange(f"{self.prefix}:runs", 0, -1, withscores=True)
        return {collection.decode(): int(run) for collection, run in stored}

    def begin_runs(self, runs: Mapping[str, int]) -> None:
        """Record these runs, except where a later one is known."""
        if runs:
            self._redis.zadd(f"{self.prefix}:runs", runs, gt=True)

    def window(self, collection: str, run: int) -> CountWindow:
        """Return the counts of one run of a collection."""
        return CountWindow(self._redis, f"{self.prefix}:counts:{collection}:{run}")

    def add(self, entries: Iterable[Countable], days: int, today: date) -> None:
        """Count each entry in the window of its collection's latest run."""
        by_collection: dict[str, list[Countable]] = defaultdict(list)
        for entry in entries:
            if entry.run or entry.day is None or entry.day <= today + FUTURE_ALLOWANCE:
                by_collection[entry.collection].append(entry)
        self.begin_runs({name: max(entry.run for entry in some) for name, some in by_collection.items()})
        runs = self.runs()
        for collection, some in by_collection.items():
            run = runs.get(collection, 0)
            if current := [entry for entry in some if entry.run in (0, run)]:
                self.window(collection, run).add(current, days)

    def has_missed(self, first_offsets: Mapping[int, int]) -> bool:
        """Return whether records before these were acknowledged, yet are not in the counts."""
        counted = self._redis.zrange(f"{self.prefix}:offsets", 0, -1, withscores=True)
        return any(first_offsets.get(int(partition), 0) > offset for partition, offset in counted)

    def mark_counted(self, next_offsets: Mapping[int, int]) -> None:
        """Record that the counts include every record before these offsets."""
        self._redis.zadd(f"{self.prefix}:offsets", next_offsets, gt=True)


class CountStore:
    """The dictionary service's keys in Redis."""

    def __init__(self, settings: Settings) -> None:
        self.redis: Any = connect_redis(settings)
        self.root, self._epoch_key = key_root(settings), epoch_key(settings)

    def clock(self) -> int:
        """Return the milliseconds on the one clock that all replicas share."""
        seconds, microseconds = self.redis.time()
        return int(seconds * 1000 + microseconds // 1000)

    def epoch(self) -> Epoch:
        """Return the epoch in use, and begin one if there is none."""
        while (number := self.redis.get(self._epoch_key)) is None:
            self.redis.set(self._epoch_key, self.clock(), nx=True)
        return Epoch(self.redis, self.root, int(number))

    def new_epoch(self) -> Epoch:
        """Begin an empty epoch, and return it."""
        number = max(self.clock(), self.epoch().number + 1)
        self.redis.set(self._epoch_key, number)
        return Epoch(self.redis, self.root, number)

    def sweep(self, epoch: Epoch) -> None:
        """Delete the counts of earlier epochs and runs."""
        runs = epoch.runs()
        for key in self.redis.scan_iter(f"{self.root}:[0-9]*", count=1000):
            number, kind, *rest = key.decode().removeprefix(f"{self.root}:").split(":")
            superseded = (
                int(number) == epoch.number and kind == "counts" and int(rest[1]) < runs.get(rest[0], 0)
            )
            if superseded or int(number) < epoch.number:
                self.redis.unlink(key)
