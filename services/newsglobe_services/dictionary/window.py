"""One collection's rolling counts in Redis.

Keys, under the window's own prefix:

    head           sorted set whose one score is the last day of the window
    places         hash: item id -> [revision, day, story]
    changes        hash: day -> how often its sums have changed
    folds          hash: day -> how often its sums have been folded into one
    published      what `fingerprint` was at the last publication
    DAY:stories    hash: story -> {item id: tokens}
    DAY:sums       list of signed counts, which add up to the day's
    DAY:seen       set of the ids of a replayed day that is not yet closed
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any

import orjson
from redis import Redis

from newsglobe.messages.tokens import Countable
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe_services.dictionary.changes import Copies, CountChanges, CountedItem, StoryKey, decide

# Folds the first blobs into one, unless another process has folded them meanwhile.
_FOLD = """
local blobs, total, day, folds = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
if (redis.call('HGET', KEYS[2], day) or '0') == folds and redis.call('LLEN', KEYS[1]) >= blobs then
    redis.call('LSET', KEYS[1], blobs - 1, total)
    redis.call('LTRIM', KEYS[1], blobs - 1, -1)
    redis.call('HINCRBY', KEYS[2], day, 1)
end
"""


def first_of(days: int, last: date | None) -> date:
    """Return the first day of a span of `days` that ends on `last`."""
    return date.fromordinal(max(last.toordinal() - days + 1, 1)) if last else date.min


class CountWindow:
    """The counts of one run of a collection, day by day."""

    def __init__(self, redis: Redis, prefix: str) -> None:
        # The library types every reply as possibly awaitable.
        self._redis: Any = redis
        self.prefix = prefix

    def _key(self, *parts: object) -> str:
        return ":".join([self.prefix, *map(str, parts)])

    def head(self) -> date | None:
        """Return the last day of the window, or None before its first publication."""
        stored = self._redis.zscore(self._key("head"), "day")
        return date.fromordinal(int(stored)) if stored else None

    def move_head(self, day: date) -> None:
        """Move the end of the window on to `day`, and never back."""
        self._redis.zadd(self._key("head"), {"day": day.toordinal()}, gt=True)

    def items(self, day: date, days: int) -> int:
        """Return how many items the `days` up to `day` have. The copies of a story count once."""
        pipe = self._redis.pipeline(transaction=False)
        for ordinal in range(first_of(days, day).toordinal(), day.toordinal() + 1):
            pipe.hlen(self._key(date.fromordinal(ordinal), "stories"))
        return sum(pipe.execute())

    def changes(self) -> dict[date, int]:
        """Return how often each day's sums have changed."""
        stored = self._redis.hgetall(self._key("changes"))
        return {date.fromisoformat(day.decode()): int(times) for day, times in stored.items()}

    def seen(self, day: date) -> int:
        """Return how many items of a run's open day have been counted."""
        return int(self._redis.scard(self._key(day, "seen")))

    def fingerprint(self, day: date, days: int) -> bytes:
        """Return a value that differs whenever the counts of the `days` up to `day` do."""
        changes = [change for change in self.changes().items() if first_of(days, day) <= change[0] <= day]
        return orjson.dumps([day, sorted(changes)])

    def published(self) -> bytes | None:
        """Return the fingerprint of the last publication."""
        stored: bytes | None = self._redis.get(self._key("published"))
        return stored

    def mark_published(self, fingerprint: bytes) -> None:
        """Record the fingerprint of what was just published."""
        self._redis.set(self._key("published"), fingerprint)

    def add(self, entries: Sequence[Countable], days: int) -> None:
        """Count the entries of the last `days` days and later, whole or not at all."""

        @cache  # Another replica's write repeats the transaction, but seldom changes its outcome.
        def difference(added: tuple[str, ...], removed: tuple[str, ...]) -> bytes:
            counts = Counts.total([count(added), count(removed).negated()]) if removed else count(added)
            return counts.to_bytes()

        def transact(pipe: Any) -> None:
            head = self.head()
            places = self._read_places([entry.id for entry in entries])
            wanted = {(place.day, place.story) for place in places.values()}
            wanted.update((entry.day, entry.story) for entry in entries if entry.day)
            changes = decide(entries, places, self._read_stories(wanted), first_of(days, head))
            pipe.multi()
            self._write_records(pipe, changes)
            for day in changes.added.keys() | changes.removed.keys():
                added, removed = changes.added.get(day, ()), changes.removed.get(day, ())
                pipe.rpush(self._key(day, "sums"), difference(tuple(added), tuple(removed)))
                pipe.hincrby(self._key("changes"), str(day))
            open_days = ((e.day, e.id) for e in entries if e.run and e.day and e.day > (head or date.min))
            for day, ids in _grouped(open_days).items():
                pipe.sadd(self._key(day, "seen"), *ids).hincrby(self._key("changes"), str(day), 0)

        self._redis.transaction(transact, self._key("head"), self._key("places"))

    def sums(self, day: date) -> Counts:
        """Return the day's counts, and store them as one blob from then on."""
        key, folds_key = self._key(day, "sums"), self._key("folds")
        folds, blobs = self._redis.pipeline().hget(folds_key, str(day)).lrange(key, 0, -1).execute()
        counts = Counts.total(map(Counts.from_bytes, blobs))
        if len(blobs) > 1:
            self._redis.eval(_FOLD, 2, key, folds_key, len(blobs), counts.to_bytes(), str(day), folds or 0)
        return counts

    def replace_sums(self, day: date, counts: Counts) -> None:
        """Overwrite the sums of a day that has left the window, and so gets no more writes."""
        key = self._key(day, "sums")
        pipe = self._redis.pipeline().unlink(key)
        if counts.tables:
            pipe.rpush(key, counts.to_bytes())
        else:
            pipe.hdel(self._key("changes"), str(day)).hdel(self._key("folds"), str(day))
        pipe.execute()

    def blobs(self, day: date) -> int:
        """Return how many parts the day's sums are stored in."""
        return int(self._redis.llen(self._key(day, "sums")))

    def expire(self, window_days: int, history_days: int) -> None:
        """Drop the items that have left the window, and the sums that have left the memory."""
        head, days = self.head(), list(self.changes())
        settled = [self._key(day, "stories") for day in days if day < first_of(window_days, head)]
        forgotten = [str(day) for day in days if day < first_of(history_days, head)]
        reading = self._redis.pipeline(transaction=False)
        for key in settled:
            reading.hvals(key)
        ids = [
            item_id for stories in reading.execute() for copies in stories for item_id in orjson.loads(copies)
        ]
        pipe = self._redis.pipeline()
        if ids:
            pipe.hdel(self._key("places"), *ids)
        if forgotten:
            pipe.hdel(self._key("changes"), *forgotten).hdel(self._key("folds"), *forgotten)
        closed = [self._key(day, "seen") for day in days if head and day <= head]
        if keys := [*closed, *settled, *(self._key(day, "sums") for day in forgotten)]:
            pipe.unlink(*keys)
        pipe.execute()

    def _read_places(self, ids: list[str]) -> dict[str, CountedItem]:
        places = {}
        for item_id, stored in zip(ids, self._redis.hmget(self._key("places"), ids), strict=True):
            if stored:
                revision, day, story = orjson.loads(stored)
                places[item_id] = CountedItem(revision, date.fromisoformat(day), story)
        return places

    def _read_stories(self, wanted: Iterable[StoryKey]) -> dict[StoryKey, Copies]:
        return {
            (day, story): orjson.loads(stored)
            for day, stories in _grouped(wanted).items()
            for story, stored in zip(
                stories, self._redis.hmget(self._key(day, "stories"), stories), strict=True
            )
            if stored
        }

    def _write_records(self, pipe: Any, changes: CountChanges) -> None:
        _write_hash(pipe, self._key("places"), [(id_, p and tuple(p)) for id_, p in changes.places.items()])
        stories = ((day, (story, copies)) for (day, story), copies in changes.stories.items())
        for day, fields in _grouped(stories).items():
            _write_hash(pipe, self._key(day, "stories"), fields)


def _write_hash(pipe: Any, key: str, fields: Sequence[tuple[str, object]]) -> None:
    if kept := {name: orjson.dumps(value) for name, value in fields if value}:
        pipe.hset(key, mapping=kept)
    if gone := [name for name, value in fields if not value]:
        pipe.hdel(key, *gone)


def _grouped(pairs: Iterable[tuple[date, Any]]) -> dict[date, list[Any]]:
    groups = defaultdict(list)
    for day, value in pairs:
        groups[day].append(value)
    return groups
