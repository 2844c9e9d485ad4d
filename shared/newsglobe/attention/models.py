"""What a count of attention is asked, and what it answers."""

from collections.abc import Iterator
from datetime import date, datetime
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, NotRequired, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from typing_extensions import TypedDict

from newsglobe.messages.base import parse_options
from newsglobe.messages.items import Unit
from newsglobe.query.fields import KnownValues, field_filter
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import Dated, Query, all_of
from newsglobe.results.tabular import Tabular

MAX_QUERIES = 5

Step = Literal["hour", "day", "week", "month", "year"]
Split = Literal["source", "country", "lang", "group"]
Measure = Literal["count", "share"]

_OneOrMany = BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])


class _Request(BaseModel):
    """A query, and the options that narrow it."""

    model_config = ConfigDict(extra="forbid")

    query: str = ""
    since: date | None = None
    until: date | None = None
    sources: Annotated[list[str], _OneOrMany] = []
    country: str | None = None
    lang: str | None = None
    group: str | None = None
    unit: Unit = "item"

    @classmethod
    def build(cls, query: str, **options: Any) -> Self:
        """Return the request. A wrong or misspelt option, or a malformed query, raises `InputError`."""
        request = parse_options(cls, {"query": query, **options})
        request.parsed(query)
        return request

    def parsed(self, text: str, known: KnownValues | None = None) -> Query:
        """Return a query's text together with the options, or raise `QueryError`."""
        values = {"country": [self.country], "lang": [self.lang], "group": [self.group]}
        filters = [field_filter(name, texts, known) for name, texts in values.items()]
        days = [Dated(self.since or date.min, self.until or date.max)] if self.since or self.until else []
        return all_of(parse_query(text, known), field_filter("source", self.sources, known), *filters, *days)

    @model_validator(mode="after")
    def _require_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError(f"the period starts on {self.since}, after its end on {self.until}")
        return self


class SearchRequest(_Request):
    """Says which items to list, and at most how many."""

    limit: int | None = Field(None, ge=1)


class AttentionRequest(_Request):
    """Says which items to count, in which periods, and how to split them."""

    compare: Annotated[list[str], _OneOrMany, Field(max_length=MAX_QUERIES - 1)] = []
    by: Step = "day"
    split: Annotated[list[Split], _OneOrMany] = []
    mentions: bool = False
    top: int | None = Field(None, ge=1)


class AttentionRow(TypedDict):
    """One query in one period: `items` match among `total`. It has a key for each split."""

    query: str
    period: str
    start: datetime
    source: NotRequired[str | None]
    country: NotRequired[str | None]
    lang: NotRequired[str | None]
    group: NotRequired[str | None]
    items: int
    total: int
    share: Annotated[float | None, Field(description="Null if `total` is 0.")]
    partial: Annotated[bool, Field(description="The dates or the news cover only part of the period.")]


class QueryTotal(BaseModel):
    """A query's matches in all periods together, each counted once."""

    query: str
    items: int
    undated: int = Field(description="Further matches, which have no date and so are in no period.")
    among: str = Field(description="The query for the items that `total` counts; empty for all.")


class Attention(BaseModel, Tabular):
    """The count and share of some queries over time. Its rows run by query, then split, then period."""

    by: Step
    split: list[Split]
    queries: list[QueryTotal]
    rows: list[AttentionRow]

    def table_rows(self) -> Iterator[AttentionRow]:
        """Yield the rows."""
        return iter(self.rows)

    def plot(self, path: str | PathLike[str], measure: Measure = "share") -> None:
        """Draw the shares or the counts as .png or .svg, with the result's record beside the file."""
        from newsglobe.attention.plot import draw_attention
        from newsglobe.provenance import provenance_of, write_record

        record = provenance_of(self)
        draw_attention(self, Path(path), measure)
        write_record(record | {"options": record["options"] | {"measure": measure}}, Path(path))
