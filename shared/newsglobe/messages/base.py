"""What all messages share: a version, and JSON encoding."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from newsglobe.errors import InputError
from newsglobe.messages.times import UtcTime as UtcTime

LIVE = "live"
CollectionName = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=100)]

_Model = TypeVar("_Model", bound=BaseModel)


class Message(BaseModel):
    """A JSON record on a topic. Readers ignore fields that they do not know."""

    model_config = ConfigDict(defer_build=True)

    version: Literal[1] = Field(1, description="The schema version.")

    def encode(self) -> bytes:
        """Return the message as UTF-8 JSON."""
        return self.__pydantic_serializer__.to_json(self)

    @classmethod
    def decode(cls, data: bytes | str) -> Self:
        """Read a message from JSON. Raise pydantic's `ValidationError` if it does not fit the model."""
        return cls.model_validate_json(data)


def parse_options(model: type[_Model], options: Mapping[str, object]) -> _Model:
    """Return a user's options as the model. A wrong or misspelt one raises `InputError`."""
    if unknown := sorted(options.keys() - model.model_fields.keys()):
        raise InputError(f"unknown option: {', '.join(unknown)}")
    try:
        return model.model_validate(options)
    except ValidationError as error:
        raise InputError(explain(error)) from None


def explain(error: Exception) -> str:
    """Say in one line what is wrong, without quoting the offending input."""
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
