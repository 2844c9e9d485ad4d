"""A labelled item as lists show it."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from newsglobe.messages.items import Labelled, Place
from newsglobe.query.matching import TextSpan, find_spans, passage
from newsglobe.query.tree import Phrase
from newsglobe.text.quoting import web_link

EXCERPT_CHARACTERS = 400
_TITLE_CHARACTERS = 1000


class ItemCopy(BaseModel):
    """Another copy of a row's story is listed without its text."""

    id: str
    source: str | None
    published: datetime | None
    url: str | None


class ItemRow(BaseModel):
    """A list shows an item's label and headline, and an excerpt of its text."""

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
    places: list[Place]
    place: Place | None
    corrected: bool = Field(False, description="Whether a user has set `country`.")
    title_matches: list[TextSpan] = Field(
        description="Where the query's words stand: starts and ends, in code points."
    )
    excerpt_matches: list[TextSpan]
    copies: int = Field(1, description="How many matching items were folded into this row, itself included.")
    other_copies: list[ItemCopy] = Field(default_factory=list, description="The newest ten of the others.")


_AS_THEY_ARE = ItemRow.model_fields.keys() & Labelled.model_fields.keys() - {"title", "url"}


def row_of(item: Labelled, sought: Sequence[Phrase] = ()) -> ItemRow:
    """Return an item's row, with the places where these phrases stand."""
    title, excerpt = item.title and item.title[:_TITLE_CHARACTERS], _excerpt(item, sought)
    return ItemRow(
        **{name: getattr(item, name) for name in _AS_THEY_ARE},
        title=title,
        title_matches=find_spans(sought, title or ""),
        excerpt=excerpt,
        excerpt_matches=find_spans(sought, excerpt or ""),
        url=web_link(item.url),
    )


def copy_of(item: Labelled) -> ItemCopy:
    """Return what is listed of an item that was folded into another's row."""
    return ItemCopy(id=item.id, source=item.source, published=item.published, url=web_link(item.url))


def _excerpt(item: Labelled, sought: Sequence[Phrase]) -> str | None:
    """Return the opening of the text, or the place where a search matched."""
    texts = [text for text in (item.summary, item.body) if text]
    if not texts:
        return None
    text = (
        texts[-1]
        if texts[1:] and not find_spans(sought, texts[0]) and find_spans(sought, texts[1])
        else texts[0]
    )
    return " ".join(passage(text, sought, EXCERPT_CHARACTERS).split())
