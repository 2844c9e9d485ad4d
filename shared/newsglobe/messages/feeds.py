"""Subscriptions, and what ingest remembers about feeds and their entries."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from newsglobe.messages.base import Message, UtcTime

_DAY = timedelta(days=1)
GROUP_SEPARATOR = " / "
MAX_GROUPS = 20
MAX_NAME_LENGTH = 200


def group_names(groups: Iterable[str]) -> list[str]:
    """Return the names that these groups answer to: `News / Europe` is also `News` and `Europe`."""
    paths = [group.split(GROUP_SEPARATOR) for group in groups]
    return [
        name for path in paths for name in (*accumulate(path, f"{{}}{GROUP_SEPARATOR}{{}}".format), *path[1:])
    ]


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text).split())


def _tidy_groups(groups: list[str]) -> list[str]:
    return sorted({group for group in map(_one_line, groups) if group})


_Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_one_line)]


class FeedOptions(BaseModel):
    """Holds what a user can set for a feed. Whatever is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    title: _Name | None = Field(None, description="An empty one brings back the feed's own title.")
    groups: Annotated[list[_Name], Field(max_length=MAX_GROUPS), AfterValidator(_tidy_groups)] | None = Field(
        None, description="All its groups. One inside another is written `News / Europe`."
    )
    paused: bool | None = None
    fetch_articles: bool | None = Field(None, description="Whether to fetch each article for its full text.")


class Subscription(Message):
    """Names a feed to poll. It lies on `subscriptions` under its id."""

    id: str
    url: str = Field(description="The address, with passwords and tokens masked.")
    encrypted_url: str | None = Field(None, description="The whole address, encrypted, if `url` masks any.")
    secret_url: str | None = Field(
        None, repr=False, description="The whole address in the clear. Only version 0.1.0 stored it."
    )
    changed: UtcTime = Field(description="When the feed was added, removed or resumed.")
    active: bool = Field(True, description="False once removed, so that no feed list brings it back.")
    title: str = Field("", description="The user's name for the feed, if any.")
    groups: list[str] = Field(default_factory=list)
    paused: bool = False
    fetch_articles: bool = False


class FeedState(Message):
    """Says how polling one feed goes. It lies on `feed-state` under the feed's id."""

    id: str
    title: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    digest: str | None = Field(None, description="A hash of the last body that was read.")
    last_attempt: UtcTime | None = None
    first_success: UtcTime | None = None
    last_success: UtcTime | None = None
    last_full: UtcTime | None = Field(None, description="When the server last sent the whole feed.")
    last_read: UtcTime | None = Field(None, description="When its entries were last looked at.")
    last_news: UtcTime | None = Field(None, description="When the feed last had an entry new to it.")
    last_error: str | None = Field(None, description="Kept after a recovery; see `failures`.")
    last_error_at: UtcTime | None = None
    failures: int = Field(0, description="Failed polls in a row.")
    next_poll: UtcTime | None = None
    not_before: UtcTime | None = Field(None, description="The end of the server's Retry-After.")
    recent: list[UtcTime] = Field(default_factory=list, description="The latest entries' dates, in order.")
    groups: list[str] | None = Field(
        [], description="Those that its stored items have; null while they change."
    )
    warning: str | None = Field(None, description="What was wrong with the entries that were last read.")
    article_error: str | None = Field(None, description="Why the last article gave no body, if it gave none.")

    def items_a_day(self, now: datetime) -> float:
        """Return the feed's pace, judged by its recent entries."""
        if not self.recent:
            return 0.0
        # A few entries in one hour do not yet prove a busy feed.
        shortest = _DAY / 24 if len(self.recent) >= 20 else _DAY
        return len(self.recent) / (max(now - self.recent[0], shortest) / _DAY)

    def is_quiet(self, now: datetime) -> bool:
        """Return whether nothing is new for three days, and for five times the feed's usual gap."""
        if self.first_success is None:
            return False
        if not self.recent:
            return now - self.first_success > 3 * _DAY
        usual_gap = (self.recent[-1] - self.recent[0]) / max(len(self.recent) - 1, 1)
        return now - self.recent[-1] > max(3 * _DAY, 5 * usual_gap)


class Marks(BaseModel, defer_build=True):
    """Holds what an entry is recognised by, as hashes, so that a forgotten item leaves no text here."""

    link: str | None = None
    guid: str | None = None
    title: str | None = None
    lead: str | None = None
    source: str
    title_words: str = Field(description="In hexadecimal, a bit for each word: an edit keeps most.")
    lead_words: str
    content: str = Field(description="Changes with any edit of the text.")
    stated: UtcTime | None = Field(None, description="The date that the feed gave.")


class Sighting(Message):
    """Records one item as one feed last showed it. It lies on `feed-entries` under `feed/item`."""

    feed: str
    item: str
    marks: Marks
    published: UtcTime
    first_seen: UtcTime
    revision: int
    listed: UtcTime = Field(description="When the feed showed it, to within a week.")
    article_sought: bool = Field(
        False, description="Whether the page was tried since the entry last changed."
    )
    has_article: bool = Field(False, description="Whether the item's body came from its page.")

    @property
    def key(self) -> bytes:
        """The record's key."""
        return f"{self.feed}/{self.item}".encode()


FORGOTTEN_PREFIX = b"forgotten/"


class Forgotten(Message):
    """Names a live item that is never to be published again, on `feed-entries` under `forgotten/item`."""

    item: str

    @property
    def key(self) -> bytes:
        """The record's key."""
        return FORGOTTEN_PREFIX + self.item.encode()
