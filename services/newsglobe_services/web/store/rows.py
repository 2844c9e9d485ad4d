"""A labelled item as lists show it."""

import re
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from newsglobe.messages.items import Labelled

EXCERPT_CHARACTERS = 400
_TITLE_CHARACTERS = 1000


class Copy(BaseModel):
    id: str
    source: str | None
    published: datetime | None
    url: str | None


class Row(BaseModel):
    collection: str
    id: str
    revision: int
    source: str | None
    published: datetime | None
    first_seen: datetime | None
    title: str | None
    excerpt: str | None = Field(description="From the summary or body; /api/item has the whole text.")
    url: str | None = Field(description="Null unless it is an http or https address.")
    lang: str | None
    story: str | None
    country: str | None
    confidence: float
    countries: list[str]
    evidence: list[str]
    dictionary: str | None
    copies: int = Field(1, description="How many matching items were folded into this row, itself included.")
    other_copies: list[Copy] = Field(default_factory=list, description="The newest ten of the others.")


_AS_THEY_ARE = Row.model_fields.keys() & Labelled.model_fields.keys() - {"title", "url"}


def row_of(item: Labelled, sought: Sequence[str] = ()) -> Row:
    return Row(
        **{name: getattr(item, name) for name in _AS_THEY_ARE},
        title=item.title and item.title[:_TITLE_CHARACTERS],
        excerpt=_excerpt(item, sought),
        url=web_link(item.url),
    )


def copy_of(item: Labelled) -> Copy:
    return Copy(id=item.id, source=item.source, published=item.published, url=web_link(item.url))


def web_link(url: str | None) -> str | None:
    return url if url and re.match(r"https?://[^\s/]", url, re.IGNORECASE) else None


def _excerpt(item: Labelled, sought: Sequence[str]) -> str | None:
    """The opening of the text, or the place where a search matched."""
    texts = [text for text in (item.summary, item.body) if text]
    if not texts:
        return None
    text, start = texts[0], 0
    if sought:
        pattern = re.compile("|".join(map(re.escape, sought)), re.IGNORECASE)
        if match := next(filter(None, map(pattern.search, texts)), None):
            text = match.string
            if match.end() > EXCERPT_CHARACTERS // 2 and len(text) > EXCERPT_CHARACTERS:
                start = max(0, match.start() - 80)
                start = text.find(" ", start, match.start()) + 1 or start
    excerpt = text[start : start + EXCERPT_CHARACTERS]
    if start + EXCERPT_CHARACTERS < len(text):
        excerpt = excerpt[:-20] + excerpt[-20:].rsplit(" ", 1)[0] + "…"
    return ("…" if start else "") + " ".join(excerpt.split())
