"""What `newsglobe status` and `/api/health` report."""

from datetime import date, datetime

from pydantic import BaseModel, Field


class ServiceStatus(BaseModel):
    """How one service is. Its state is that of its worst replica."""

    name: str
    state: str = Field(description="running, starting, waiting, paused, stuck or down.")
    detail: str | None = None
    replicas: int
    lag: int = Field(description="Records still to read.")
    crashes: int = Field(
        0, description="Its crashes in the last ten minutes, unless it has run steadily since."
    )


class DictionaryStatus(BaseModel):
    """The newest version of one collection's scores."""

    collection: str
    version: str
    day: date
    published: datetime
    age_seconds: float
    names: int
    items: int


class Status(BaseModel):
    """How the whole pipeline is."""

    services: list[ServiceStatus] = []
    dictionaries: list[DictionaryStatus] = []
    dead_letters: int = 0
    problems: list[str] = Field([], description="Each with what to do about it. Empty when all is well.")
