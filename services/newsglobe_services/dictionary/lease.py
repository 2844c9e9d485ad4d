"""Which replica publishes."""

from contextlib import suppress

from redis.exceptions import RedisError

from newsglobe_services.dictionary.store import CountStore
from newsglobe_services.runtime.process.health import Health

_LEASE_MS = 8000
_CLAIM = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""


class LeaseLostError(Exception):
    """Another replica publishes now."""


class PublisherLease:
    """The right to publish, which one replica holds in Redis for a few seconds at a time."""

    def __init__(self, store: CountStore, health: Health) -> None:
        self._store, self._health = store, health

    def claim(self, milliseconds: int = _LEASE_MS) -> bool:
        """Take the lease if it is free, or renew it if it is ours. Return whether we have it."""
        key = f"{self._store.root}:publisher"
        return bool(self._store.redis.eval(_CLAIM, 1, key, self._health.instance, milliseconds))

    def require(self) -> None:
        """Take or renew the lease, or raise `LeaseLostError`."""
        if not self.claim():
            raise LeaseLostError

    def keep(self) -> None:
        """Renew the lease through long work, and hand it over at once when the service stops."""
        while not self._health.stopping.wait(_LEASE_MS / 3000):
            with suppress(RedisError):
                self.claim()
        with suppress(RedisError):
            self.claim(1)
