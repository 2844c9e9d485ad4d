"""Requests for word images, and their replies."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, Any, Literal, Self
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from newsglobe.errors import InputError
from newsglobe.messages.base import CollectionName, Message, UtcTime, parse_options
from newsglobe.messages.items import Unit
from newsglobe.messages.times import Day
from newsglobe.results.tabular import Tabular

MAX_WORDS = 100
MAX_QUERY_CHARACTERS = 500
MAX_PERIODS = 160
MAX_GROUPS = 24
MAX_EXAMPLES = 20
MAX_ID_CHARACTERS = 200

Scheme = Literal["l1lr", "cooc", "dtfidf", "bns", "chi"]
Interval = Literal["day", "week", "month", "year"]
Breakdown = Literal[Interval, "source", "country"]
ImageSide = Literal["query", "against", "distinctive"]
ErrorCode = Literal[
    "bad_request",
    "limit",
    "no_match",
    "too_few",
    "no_words",
    "unknown_collection",
    "expired",
    "catching_up",
    "internal",
]

_Query = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_QUERY_CHARACTERS)
]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class _Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Scope(_Part):
    """Says which items an image looks at."""

    since: Day | None = Field(None, description="The first day, in UTC.")
    until: Day | None = Field(None, description="The last day, included.")
    sources: list[_Name] = Field(default_factory=list, max_length=200, description="In any letter case.")
    country: _Name | None = Field(None, description="Only items labelled with this country.")
    lang: _Name | None = Field(None, description="Only items in this language, such as `fr`.")

    @model_validator(mode="after")
    def _require_ordered_days(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError(f"since ({self.since}) is after until ({self.until})")
        return self


class Against(Scope):
    """Names the other side of a comparison. What it leaves out is as in the request; dates go as a pair."""

    query: _Query | None = None

    @model_validator(mode="before")
    @classmethod
    def _accept_a_bare_query(cls, value: object) -> object:
        return {"query": value} if isinstance(value, str) else value


class ImageRequest(Scope, Message):
    """Asks which words the press attaches to a query. Only `id` and `query` are required."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(min_length=1, max_length=MAX_ID_CHARACTERS, description="The reply's id and record key.")
    query: _Query = Field(description="Such as `prime minister`, `iraq|baghdad -oil` or `country:IQ`.")
    collection: CollectionName | None = Field(None, description="Default: where most items match.")
    scheme: Scheme = "l1lr"
    k: int = Field(15, ge=1, le=MAX_WORDS, description="How many words.")
    unit: Unit | None = Field(None, description="Default: `item`, or `paragraph` with `paper`.")
    paper: bool = Field(False, description="The published method, unchanged.")
    stop_words: list[_Name] = Field(default_factory=list, max_length=2000, description="Also left out.")
    against: Against | None = Field(None, description="Default: everything else in the scope.")
    by: Breakdown | None = Field(None, description="One image for each period, source or country.")
    examples: int = Field(3, ge=0, le=MAX_EXAMPLES, description="Example items for each word.")
    min_items: int = Field(10, ge=1, description="Fewer matching items than this give no image.")
    deadline: UtcTime | None = Field(None, description="After this the request is not computed.")

    @classmethod
    def build(cls, query: str, **options: Any) -> Self:
        """Return a request with a fresh id. A wrong or misspelt option raises InputError."""
        return parse_options(cls, {"id": uuid4().hex, "query": query, **options})


class Example(_Part):
    """An example is an item behind a word, with the passage that holds it."""

    id: str
    title: str | None = None
    source: str | None = None
    published: UtcTime | None = None
    url: str | None = None
    text: str = Field(description="The passage that holds the word.")
    matches: list[tuple[int, int]] = Field(
        default_factory=list, description="Where it stands in `text`: starts and ends, in code points."
    )


class Word(_Part):
    """A word or phrase of an image has a weight, and counts that include wire copies."""

    word: str = Field(description="Its commonest form.")
    forms: list[str] = Field(default_factory=list, description="All the forms that are counted as this word.")
    weight: float = Field(description="In log odds; summed over periods or groups, as magnitudes.")
    stability: float = Field(
        0, description="The share of the weight that chance cannot explain: 0 is none, and over 0.5 is firm."
    )
    inside: int = Field(description="Matching units that hold the word.")
    outside: int = Field(description="Other units that hold the word.")
    examples: list[Example] = Field(default_factory=list, description="The newest first.")
    search: str | None = Field(
        None,
        description="With the reply's `unit`, it finds what `inside` counts. Null within a period or group.",
    )


class Span(_Part):
    """A span runs from the day `since` to the day `until`, both included."""

    since: date
    until: date


class Group(_Part):
    """A group holds the image of one source or country. With too few matching items it has no words."""

    label: str = Field(description="A source's name, a country's code, or a period such as `1987-W09`.")
    items: int = Field(description="Matching items.")
    search: str | None = Field(None, description="The search that finds them.")
    words: list[Word] = Field(default_factory=list, description="Without examples.")
    against_words: list[Word] = Field(default_factory=list, description="The other side's image here.")
    distinctive: list[Word] = Field(
        default_factory=list,
        description="What tells these matches from all other matches. Empty with `against` or `paper`.",
    )


class Period(Group, Span):
    """A period holds the image of one day, week, month or year."""

    partial: bool = Field(False, description="The items used cover only `since` to `until` of it.")


class ImageError(_Part):
    """Says why there is no image."""

    code: ErrorCode
    message: str


class ImageReply(Message, Tabular):
    """Answers the request with the same id, with either `error` or `words`."""

    id: str
    query: str | None = None
    error: ImageError | None = None
    words: list[Word] = Field(
        default_factory=list, description="By weight times stability; with `paper`, by weight."
    )
    against_words: list[Word] = Field(default_factory=list, description="The other side's image.")
    periods: list[Period] = Field(default_factory=list, description="With `by`, in order of time.")
    groups: list[Group] = Field(
        default_factory=list, description="With `by` source or country, largest first."
    )
    constant: list[str] = Field(
        default_factory=list,
        description="The words in at least two thirds of the periods' or groups' images.",
    )
    ungrouped: int = Field(0, description="With `by`, the matching items that are in no period or group.")
    collection: str | None = Field(None, description="The collection used; null for files.")
    span: Span | None = Field(None, description="The days of the items used; null if none has a date.")
    query_span: Span | None = Field(None, description="With `against`, the days of the first side's items.")
    against_span: Span | None = Field(None, description="The same for the other side.")
    scheme: Scheme | None = None
    unit: Unit | None = None
    paper: bool = False
    items: int = Field(0, description="Matching items.")
    inside: int = Field(0, description="Matching units.")
    outside: int = Field(0, description="The units that they are set against.")
    both: int = Field(0, description="With `against`, the units left out because they fit both sides.")
    search: str | None = Field(
        None,
        description="The search that finds the matching units. With `paper`, only nearly.",
    )
    against_search: str | None = Field(None, description="The same for the units that they are set against.")
    penalty: float | None = Field(None, description="For `l1lr`, the λ that left these words.")

    def table_rows(self, side: ImageSide | None = None) -> Iterator[dict[str, Any]]:
        """Yield a row for each word of one side, or else of `query` and `against`.

        With periods or groups the rows are theirs alone, so that sums count nothing twice. Raises
        `InputError` if there is no image.
        """
        if self.error:
            raise InputError(self.error.message)
        parts: Sequence[Group] = self.periods or self.groups
        if side == "distinctive" and not parts:
            raise InputError("only an image by period, source or country has distinctive words")
        for part in parts or [Group(label="", items=0, words=self.words, against_words=self.against_words)]:
            where: dict[str, Any] = {"group": part.label} if self.groups else {}
            if isinstance(part, Period):
                where = {"period": part.label, **part.model_dump(include={"since", "until", "partial"})}
            lists = {"query": part.words, "against": part.against_words, "distinctive": part.distinctive}
            for name in [side] if side else ["query", "against"]:
                for rank, word in enumerate(lists[name], 1):
                    cells = word.model_dump(exclude={"examples", "search"} if parts else {"examples"})
                    example = {} if parts else {"example": word.examples[0].text if word.examples else None}
                    yield where | {"side": name, "rank": rank} | cells | example

    @classmethod
    def refusal(cls, request_id: str, code: ErrorCode, message: str, query: str | None = None) -> Self:
        """Return the reply to a request that gets no image."""
        return cls(id=request_id, query=query, error=ImageError(code=code, message=message))
