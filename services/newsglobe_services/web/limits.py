"""Keeping costly work within bounds, however many clients ask for it."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Generic, TypeVar

T = TypeVar("T")

_FRESH_SECONDS = 3
_USABLE_SECONDS = 15


class BusyError(Exception):
    """Too many requests of one kind are under way."""


class ConcurrencyLimit:
    """Refuses at once past a limit, so that one kind of request cannot take every thread."""

    def __init__(self, limit: int, what: str) -> None:
        self._places = threading.Semaphore(limit)
        self._refusal = f"{limit} {what} are under way already."

    @contextmanager
    def admit(self) -> Iterator[None]:
        """Hold a place for the length of the block, or raise `BusyError` if none is free."""
        if not self._places.acquire(blocking=False):
            raise BusyError(self._refusal)
        try:
            yield
        finally:
            self._places.release()


class SharedReading(Generic[T]):
    """Shares a slow reading among all clients. It is renewed in the background, and only while they ask."""

    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read
        self._reader = ThreadPoolExecutor(1)
        self._renewal: Future[T] | None = None
        self._last: tuple[float, Future[T]] | None = None

    async def get(self) -> T:
        """Return the last reading if it is recent, else wait for a new one."""
        age = time.monotonic() - self._last[0] if self._last else float("inf")
        if self._renewal is None or (self._renewal.done() and age > _FRESH_SECONDS):
            self._renewal = self._reader.submit(self._read)
            self._renewal.add_done_callback(self._keep)
        reading = self._last[1] if self._last and age < _USABLE_SECONDS else self._renewal
        # Shielded, or one client that leaves would cancel the reading for all.
        return await asyncio.shield(asyncio.wrap_future(reading))

    def expire(self) -> None:
        """Have the next `get` wait for a reading that starts after this call, as it must after a write."""
        self._renewal = self._last = None

    def _keep(self, reading: Future[T]) -> None:
        if reading is self._renewal:
            self._last = time.monotonic(), reading
