"""Refuses a Redis in which the counts would go wrong."""

from contextlib import suppress
from typing import Any

from redis.exceptions import NoPermissionError, ResponseError

from newsglobe.errors import SetupError
from newsglobe.kafka.connection import Connection
from newsglobe_services.runtime.redis_keys import connect_redis

_IN_CLUSTER_MODE = (
    "Redis runs in cluster mode, where one transaction cannot change the keys of several slots: "
    "use a Redis with `cluster-enabled no`"
)


def require_usable_redis(connection: Connection) -> None:
    """Raise `SetupError` if Redis is a cluster or may evict keys, and `RedisError` if it does not answer."""
    # Hosted servers hide CONFIG, but answer INFO. A user who may not ask that cannot be warned.
    info: Any = {}
    try:
        with connect_redis(connection) as redis, suppress(NoPermissionError):
            info = redis.info()
    except ResponseError as error:
        if "cluster mode" in str(error):  # A cluster refuses to select a database.
            raise SetupError(_IN_CLUSTER_MODE) from error
        raise
    if info.get("cluster_enabled"):
        raise SetupError(_IN_CLUSTER_MODE)
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        raise SetupError(
            f"Redis may evict keys (its maxmemory-policy is {policy}), which would silently give "
            "wrong scores: set `maxmemory-policy noeviction`"
        )
