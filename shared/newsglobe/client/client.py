"""A running pipeline, from Python."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from newsglobe.alerts.rules import rule_options
from newsglobe.client.alerts import rules
from newsglobe.client.alerts.rules import RuleStatus
from newsglobe.client.alerts.sent import alert_log
from newsglobe.client.corrections.state import Corrections
from newsglobe.client.events import stored_events
from newsglobe.client.images import ImageExchange
from newsglobe.client.labelled import read_labelled
from newsglobe.client.scores import ScoreReader
from newsglobe.errors import NotFoundError
from newsglobe.kafka.connection import Connection
from newsglobe.messages.alerts import Alert
from newsglobe.messages.base import LIVE
from newsglobe.messages.corrections import Correction
from newsglobe.messages.events import RankedEvent
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.messages.items import DeletedItem, Labelled
from newsglobe.newsmap.lexicon import Lexicon, load_lexicon
from newsglobe.results.tabular import Results

if TYPE_CHECKING:
    from newsglobe.attention.matches import Matches
    from newsglobe.attention.models import Attention
    from newsglobe.client.corrections.preview import CorrectionEffect
    from newsglobe.client.replay.plan import OnConflict
    from newsglobe.client.replay.sender import ReplayReport
    from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.closeable import Closeable
from newsglobe.provenance import recorded
from newsglobe.reading.inputs import News, items_of


class Client(Closeable):
    """Finds the pipeline through the `NEWSGLOBE_*` variables, or through the same settings as keywords."""

    def __init__(self, connection: Connection | None = None, **settings: Any) -> None:
        self.connection = connection or Connection(**settings)
        self._exchange: ImageExchange | None = None
        self._connecting = threading.Lock()

    def image(self, query: str, **options: Any) -> ImageReply:
        """Return the word image of a query, as `ask` does. The options are the fields of `ImageRequest`."""
        return self.ask(ImageRequest.build(query, **options))

    @recorded
    def ask(self, request: ImageRequest) -> ImageReply:
        """Send a request, and return its reply, which has either `words` or an `error`.

        Raises `UnavailableError` if no imaging service answers by the request's deadline.
        """
        with self._connecting:
            exchange = self._exchange = self._exchange or ImageExchange(self.connection)
        return exchange.ask(request)

    def labelled(
        self,
        from_start: bool = False,
        follow: bool = True,
        *,
        query: str = "",
        country: str | None = None,
        collection: str | None = None,
    ) -> Iterator[Labelled]:
        """Yield labelled items: first the stored ones, each once, and then those that arrive.

        The stored ones come with `from_start` or without `follow`, and new ones only with `follow`.
        A `query` is a search; a bad one raises `QueryError` when the first item is asked for.
        """
        changes = self.changes(from_start, follow, query=query, country=country, collection=collection)
        return (item for item in changes if isinstance(item, Labelled))

    def changes(
        self,
        from_start: bool = False,
        follow: bool = True,
        *,
        query: str = "",
        country: str | None = None,
        collection: str | None = None,
    ) -> Iterator[Labelled | DeletedItem]:
        """Yield what `labelled` does and the collection's deleted items, with which to keep a copy."""
        items = read_labelled(
            self.connection, query, country, collection, stored=from_start or not follow, endless=follow
        )
        return (item for item in items if collection in (None, item.collection))

    @recorded
    def events(
        self,
        *,
        day: date | None = None,
        country: str | None = None,
        query: str = "",
        collection: str | None = None,
        limit: int | None = None,
    ) -> Results[RankedEvent]:
        """Return the events, biggest first, as `newsglobe.find_events` does for a file.

        The default collection is `live` or, while that has no event, the last archive. This waits until the
        events service has grouped what is labelled now, and raises `UnavailableError` if it is not running.
        """
        with stored_events(self.connection, collection, day, country, query) as selection:
            return Results(selection.events(limit))

    @recorded
    def attention(self, query: str = "", *, collection: str | None = None, **options: Any) -> Attention:
        """Return a query's count and share over time, as `newsglobe.count_attention` does for a file.

        The default collection is `live` or, while that is empty, the last archive. The web service answers,
        and `UnavailableError` is raised if it does not.
        """
        from newsglobe.attention.models import AttentionRequest
        from newsglobe.client.web import stored_attention

        return stored_attention(self.connection, AttentionRequest.build(query, **options), collection)

    @recorded
    def search(self, query: str = "", *, collection: str | None = None, **options: Any) -> Matches:
        """Return the matching items, as `newsglobe.search` does for a file. The web service answers."""
        from newsglobe.attention.models import SearchRequest
        from newsglobe.client.web import stored_matches

        return stored_matches(self.connection, SearchRequest.build(query, **options), collection)

    def replay(
        self,
        items: News,
        collection: str,
        *,
        origin: str | None = None,
        on_conflict: OnConflict = "refuse",
        on_progress: Callable[[ReplayReport], None] | None = None,
    ) -> ReplayReport:
        """Send items in any order of date, and return when each is labelled or rejected.

        With an `origin`, such as a path, a collection that came from elsewhere is left alone, and the
        items go to `collection-2`. Without, they join the collection of that name, which is labelled anew.
        An edit updates its item. Unrelated text under a known id raises `ConflictError` before anything is
        sent, unless `on_conflict` is "add", which keeps both, or "replace".
        """
        from newsglobe.client.replay.commands import replay_archive

        return replay_archive(self.connection, items_of(items), collection, origin, on_conflict, on_progress)

    def add_alert_rule(self, query: str = "", *, to: Sequence[str] = (), **options: Any) -> RuleStatus:
        """Add a rule that sends to these addresses. The options are the fields of `RuleOptions`."""
        return rules.add_rule(self.connection, rule_options(query=query, **options), to)

    def alert_rules(self) -> list[RuleStatus]:
        """Return the rules, with how their destinations are doing."""
        return rules.list_rules(self.connection)

    def remove_alert_rule(self, rule: str) -> None:
        """Remove the rule with this id or name, or raise `NotFoundError`."""
        rules.remove_rules(self.connection, [rule])

    def alerts(self, rule: str | None = None) -> Results[Alert]:
        """Return the alerts that were sent, newest first: all, or those of the rule with this id or name."""
        return Results(alert_log(self.connection, rule))

    def correct(
        self,
        item_id: str,
        country: str | None,
        collection: str | None = None,
        *,
        lexicon: Lexicon | None = None,
    ) -> CorrectionEffect:
        """Set one item's country, or none, and return once its label says so.

        The collection is needed only if several have the id. Pass the pipeline's `lexicon` to name one of its
        classes. Raises `NotFoundError` for an unknown item, and `QueryError` for an unknown country.
        """
        from newsglobe.client.corrections import commands

        return commands.correct(self.connection, item_id, country, collection, lexicon or load_lexicon())

    def teach(
        self, name: str, country: str | None, *, preview: bool = False, lexicon: Lexicon | None = None
    ) -> CorrectionEffect:
        """Say that a name belongs to a country, or to none, and return the stored labels that changed.

        With `preview` nothing changes. Pass the pipeline's `lexicon`, if it has its own, for an exact one.
        """
        from newsglobe.client.corrections import commands

        return commands.teach(self.connection, name, country, lexicon or load_lexicon(), preview=preview)

    def corrections(self) -> Results[Correction]:
        """Return the corrected items and the taught names, newest first."""
        return Results(Corrections.read(self.connection).in_force())

    def undo_correction(self, name_or_id: str, collection: str | None = None) -> CorrectionEffect:
        """Undo the teaching of a name or the correction of an item, or raise `NotFoundError`."""
        from newsglobe.client.corrections import commands

        return commands.undo(self.connection, name_or_id, collection)

    def taught_lexicon(self) -> str:
        """Return the taught names as the text of a lexicon file. Raises `NotFoundError` if there are none."""
        from newsglobe.client.corrections import commands

        return commands.taught_lexicon(self.connection)

    def collections(self) -> list[str]:
        """Return the names of the collections that have scores."""
        with ScoreReader(self.connection) as reader:
            return reader.versions.collections()

    def dictionary(self, collection: str | None = None, day: date | None = None) -> Dictionary:
        """Return the newest scores up to `day`, or raise `NotFoundError` if there are none.

        Without a collection they are those of `live`, or else of the one that was last published.
        """
        with ScoreReader(self.connection) as reader:
            names = [collection] if collection else reader.versions.collections()
            manifests = [manifest for name in names if (manifest := reader.versions.latest(name, day))]
            if not manifests:
                raise NotFoundError(
                    f"there are no scores{f' for {collection}' if collection else ''}"
                    f"{f' up to {day}' if day else ''}; collections with scores: "
                    f"{', '.join(reader.versions.collections()) or 'none yet'}"
                )
            # A day picks out the collection that covers it.
            return reader.load(
                max(manifests, key=lambda m: (m.day == day, m.collection == LIVE, m.published))
            )

    def close(self) -> None:
        """Disconnect from Kafka. The client connects again if it is used."""
        if self._exchange:
            self._exchange.close()
            self._exchange = None
