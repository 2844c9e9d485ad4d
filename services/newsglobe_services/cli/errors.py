"""Which faults get one line instead of a traceback."""

from newsglobe.errors import NewsglobeError


def describe(error: Exception) -> str | None:
    """Return one line for an expected fault, or None for a fault of ours, whose traceback is wanted."""
    if isinstance(error, NewsglobeError):
        return str(error)
    from kafka.errors import KafkaError
    from pydantic import ValidationError
    from redis.exceptions import RedisError

    from newsglobe.messages.base import explain

    if isinstance(error, ValidationError) and error.title == "Settings":
        faults = [("".join(map(str, fault["loc"][:1])), fault["msg"]) for fault in error.errors()]
        return "; ".join(
            f"{f'NEWSGLOBE_{name.upper()}: ' if name else ''}{reason.removeprefix('Value error, ')}"
            for name, reason in faults
        )
    if isinstance(error, KafkaError | RedisError):
        server = "Kafka" if isinstance(error, KafkaError) else "Redis"
        return f"{server} does not answer, or refused ({explain(error)})"
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return None
