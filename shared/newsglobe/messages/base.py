"""What all messages share: a version, JSON encoding and UTC times."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

LIVE = "live"


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError as error:
        raise ValueError("the time is outside the calendar") from error


UtcTime = Annotated[datetime, AfterValidator(_in_utc)]
CollectionName = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=100)]


class Message(BaseModel):
    """A JSON record on a topic. Readers ignore fields that they do not know."""

    model_config = ConfigDict(defer_build=True)

    version: Literal[1] = Field(1, description="The schema version.")

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)

    @classmethod
    def decode(cls, data: bytes | str) -> Self:
        return cls.model_validate_json(data)


def explain(error: Exception) -> str:
    """One line on what is wrong, without the offending input."""
    if not isinstance(error, ValidationError):
        name = type(error).__name__
        return str(error) if name in str(error) else f"{name}: {error}"
    faults = []
    for fault in error.errors(include_url=False)[:5]:
        place = ".".join(map(str, fault["loc"]))
        reason = fault["msg"].removeprefix("Value error, ")
        if place == "version":
            faults.append("unknown schema version; this release reads version 1")
        else:
            faults.append(f"{place}: {reason}" if place else reason)
    return "; ".join(faults)
