"""Alert rules, the alerts that they send, and how each delivery goes."""

from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from newsglobe.messages.base import LIVE, CollectionName, Message, UtcTime
from newsglobe.messages.items import Unit

Trigger = Literal["item", "event", "surge", "digest", "health"]
Sensitivity = Literal["low", "medium", "high"]


class RuleOptions(BaseModel):
    """What a rule watches, and when it fires."""

    model_config = ConfigDict(defer_build=True)

    name: str = Field("", max_length=200, description="By default, what the rule does.")
    query: str = Field(
        "", max_length=4000, description="A search. A health rule searches the problems of `status`."
    )
    unit: Unit = Field("item", description="The query must hold within one such part of an item.")
    trigger: Trigger = "item"
    sources: int = Field(5, ge=1, le=1000, description="The independent sources that an event needs.")
    by_country: bool = Field(False, description="Whether a surge is sought in each country apart.")
    sensitivity: Sensitivity = Field("medium", description="The higher, the smaller a surge can be.")
    at: str = Field("08:00", description="The time of day of a digest, as HH:MM.")
    zone: str = Field("UTC", description="The time zone of `at`, such as Europe/Paris.")
    top: int = Field(10, ge=1, le=50, description="The most events in a digest.")
    collection: CollectionName = Field(LIVE, description="Whose new items are watched.")

    @field_validator("at")
    @classmethod
    def _read_time(cls, text: str) -> str:
        hour, minute = text.strip().split(":", 1) if ":" in text else (text.strip(), "0")
        if not (hour.isdecimal() and minute.isdecimal() and int(hour) < 24 and int(minute) < 60):
            raise ValueError("write a time of day, such as 8 or 17:30")
        return f"{int(hour):02}:{int(minute):02}"

    @field_validator("zone")
    @classmethod
    def _require_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError("there is no such time zone; write one such as Europe/Paris or UTC") from None
        return name

    @model_validator(mode="after")
    def _require_name(self) -> Self:
        self.name = " ".join((self.name.strip() or self.query.strip() or self.description).split())[:200]
        return self

    @property
    def description(self) -> str:
        """When the rule fires, in words."""
        within = "" if self.unit == "item" else f", matched within one {self.unit}"
        return {
            "item": "Each new item",
            "event": f"Each new event with at least {self.sources} source{'s' * (self.sources > 1)}",
            "surge": f"A surge{' in any country' * self.by_country}, at {self.sensitivity} sensitivity",
            "digest": f"The top {self.top} events, daily at {self.at} {self.zone}",
            "health": "Each problem of Newsglobe itself",
        }[self.trigger] + within


class Destination(BaseModel, defer_build=True):
    """Where a rule's alerts are sent."""

    id: str = Field(description="The same for the same address, whose secrets it does not give away.")
    kind: Literal["webhook", "apprise"]
    url: str = Field(description="The address, with all that might be secret masked.")
    encrypted_url: str = Field(repr=False, description="The whole address, encrypted.")
    added: UtcTime = Field(description="Earlier alerts are not sent there.")


class Rule(RuleOptions, Message):
    """An alert rule. It lies on `alert-rules` under its id."""

    id: str
    created: UtcTime = Field(description="Earlier news does not fire it.")
    destinations: list[Destination] = Field(default_factory=list)
    active: bool = Field(True, description="False once the shipped rule is removed, so that it stays away.")


class Headline(BaseModel, defer_build=True):
    """An item that an alert quotes."""

    id: str = Field(description="The item's id.")
    title: str
    source: str | None = None
    url: str | None = None
    time: UtcTime | None = None
    event: str | None = Field(None, description="The id of the event that it stands for.")
    sources: int | None = Field(None, description="In a digest, that event's sources during the day.")


class Alert(Message):
    """What a rule has to tell. It lies on `alerts` under its id, and is the body of a webhook."""

    id: str = Field(description="A repeat has the same id.")
    rule: str = Field(description="The rule's id.")
    rule_name: str
    trigger: Trigger
    collection: CollectionName = LIVE
    time: UtcTime = Field(description="When the rule fired.")
    title: str = Field(description="What happened.")
    reason: str = Field(description="Why the rule fired.")
    country: str | None = None
    event: str | None = Field(None, description="The event's id, for the trigger `event`.")
    item_count: int = Field(0, description="The items, or a surge's stories, that it is about.")
    source_count: int = Field(0, description="Their sources.")
    headlines: list[Headline] = Field(default_factory=list)
    covers: dict[str, int] = Field(
        default_factory=dict,
        description="Hashes of what it tells, each with its size then, so that nothing is told twice.",
    )


class Delivery(Message):
    """How sending one alert to one destination goes. It lies on `deliveries` under `alert/destination`."""

    alert: str
    rule: str
    destination: str
    state: Literal["delivered", "retrying", "failed"]
    attempts: int
    last_attempt: UtcTime
    error: str | None = None

    @property
    def key(self) -> bytes:
        """The record's key."""
        return f"{self.alert}/{self.destination}".encode()
