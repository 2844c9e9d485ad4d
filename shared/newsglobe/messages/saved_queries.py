"""Queries that users have kept under a name."""

from typing import Annotated

from pydantic import Field, StringConstraints

from newsglobe.messages.base import Message
from newsglobe.messages.items import Unit


class SavedQuery(Message):
    """A named query, which serves any collection and period. Its record's key is its name."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8000)]
    unit: Unit = Field("item", description="The query must hold within one such part of an item.")
