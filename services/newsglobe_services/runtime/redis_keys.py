"""The connection to Redis, and the keys through which an operator reaches the dictionary service."""

from redis import Redis

from newsglobe.errors import SetupError
from newsglobe.kafka.connection import Connection

FORMAT_VERSION = 1


def connect_redis(connection: Connection) -> Redis:
    """Return a client for Redis. Raises `SetupError` if its address is missing or malformed."""
    if not connection.redis:
        raise SetupError("NEWSGLOBE_REDIS is not set")
    try:
        return Redis.from_url(connection.redis, socket_timeout=20, socket_connect_timeout=5)
    except ValueError:
        # The library's message could quote part of the password.
        raise SetupError("NEWSGLOBE_REDIS is not a valid redis:// or rediss:// URL") from None


def key_root(connection: Connection) -> str:
    """Return what every key of this pipeline starts with."""
    return f"{connection.prefix}:v{FORMAT_VERSION}"


def epoch_key(connection: Connection) -> str:
    """Return the key that names the counts in use. Deleting it has them counted afresh from Kafka."""
    return f"{key_root(connection)}:epoch"


def request_recount(connection: Connection) -> None:
    """Have the dictionary service count everything again from Kafka."""
    with connect_redis(connection) as redis:
        redis.delete(epoch_key(connection))
