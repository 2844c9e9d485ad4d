"""Counts everything afresh from `items`, which is the record."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from itertools import islice

from newsglobe.client.scores import Versions
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.replays import FUTURE_ALLOWANCE, Replay
from newsglobe.messages.tokens import Tokenized
from newsglobe.newsmap.learning.memory import history_days
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe_services.dictionary.store import Epoch
from newsglobe_services.dictionary.window import first_of
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.tokenizing import add_tokens, decode_entries


def recount(
    settings: Settings,
    epoch: Epoch,
    replays: Mapping[str, Replay],
    versions: Versions,
    check: Callable[[], None],
) -> None:
    """Fills a new epoch, while the stream goes on writing to it. `check` raises to give up."""
    history, today = history_days(settings.window_days), datetime.now(UTC).date()
    epoch.begin_runs({collection: replay.run for collection, replay in replays.items()})
    first_days: dict[str, date] = {}
    for collection in versions.collections():
        replay = replays.get(collection)
        # An abandoned rebuild's window goes on from where the run before it stood.
        run, of_any_run = (replay.run, replay.abandoned) if replay else (0, False)
        if days := [version.day for version in versions.of(collection) if of_any_run or version.run == run]:
            epoch.window(collection, run).move_head(max(days))
            first_days[collection] = first_of(history, max(days))

    def is_wanted(entry: Tokenized) -> bool:
        if entry.day is None:
            return True
        replay = replays.get(entry.collection)
        if replay and replay.relabelling and entry.day <= today + FUTURE_ALLOWANCE:
            # A rebuild sends its items on another topic, so here they still bear their first run.
            entry.run = replay.run
        return entry.day >= first_days.get(entry.collection, date.min)

    tokenizer = None
    with TopicReader(settings, Topic.ITEMS) as reader:
        records = reader.catch_up()
        while batch := list(islice(records, 2000)):
            check()
            tokenizer = tokenizer or Tokenizer(load_lexicon(settings.lexicon, settings.extend_lexicon))
            entries = list(filter(is_wanted, decode_entries(batch)[0]))
            add_tokens(entries, tokenizer)
            epoch.add(entries, history, today)
    epoch.mark_complete()
