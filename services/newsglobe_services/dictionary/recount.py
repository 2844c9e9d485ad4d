"""Counts everything afresh from `items`, which is the record."""

from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime
from functools import cache
from itertools import islice

from newsglobe.client.corrections.state import CorrectionReader
from newsglobe.client.replay.stored import StoredItems
from newsglobe.client.scores import ScoreVersions
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord
from newsglobe.kafka.topics import Topic
from newsglobe.messages.replays import FUTURE_ALLOWANCE, Replay
from newsglobe.messages.tokens import Tokenized
from newsglobe.newsmap.learning.memory import history_days
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe_services.dictionary.store import Epoch
from newsglobe_services.dictionary.window import first_of
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.tokenizing import add_tokens, decode_entries


def recount(
    settings: Settings,
    epoch: Epoch,
    replays: Mapping[str, Replay],
    versions: ScoreVersions,
    check: Callable[[], None],
) -> None:
    """Fill a new epoch, while the stream goes on writing to it. `check` raises to give up."""
    history, today = history_days(settings.window_days), datetime.now(UTC).date()
    epoch.begin_runs({collection: replay.run for collection, replay in replays.items()})
    first_days: dict[str, date] = {}
    for collection in versions.collections():
        run = replays[collection].run if collection in replays else 0
        if days := [version.day for version in versions.of(collection) if version.run == run]:
            epoch.window(collection, run).move_head(max(days))
            first_days[collection] = first_of(history, max(days))

    def is_wanted(entry: Tokenized) -> bool:
        replay = replays.get(entry.collection)
        if replay and replay.undated_day and entry.item and not entry.item.published:
            entry.day = replay.undated_day
        if replay and entry.day and entry.day <= today + FUTURE_ALLOWANCE:
            # A run counts every item, but a stored one still bears the run that first sent it.
            entry.run = replay.run
        return entry.day is None or entry.day >= first_days.get(entry.collection, date.min)

    lexicon = cache(lambda: load_lexicon(settings.lexicon, settings.extend_lexicon))
    corrections = CorrectionReader(settings)

    def count(records: Iterable[KafkaRecord]) -> None:
        rest = iter(records)
        while batch := list(islice(rest, 2000)):
            check()
            entries = list(filter(is_wanted, decode_entries(batch)[0]))
            add_tokens(entries, lexicon(), corrections.as_of(sum(correction_topic.end_offsets().values())))
            epoch.add(entries, history, today)

    with StoredItems(settings) as stored, TopicReader(settings, Topic.CORRECTIONS) as correction_topic:
        count(stored.current)
        # The stream may have counted a change before its earlier state was counted here.
        count(record or KafkaRecord("", 0, 0, 0, key, None) for key, record in stored.changes().items())
    epoch.mark_complete()
