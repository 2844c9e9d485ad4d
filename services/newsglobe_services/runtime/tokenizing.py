"""Turns records of `items` into token entries, for the tokenizer and for recounting from Kafka."""

from collections.abc import Iterable

from newsglobe.client.corrections.state import Corrections
from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.corrections import AppliedCorrections
from newsglobe.messages.items import is_item_key, read_item, split_key
from newsglobe.messages.replays import date_on_arrival, run_of
from newsglobe.messages.tokens import Tokenized
from newsglobe.newsmap.corrections import teaching_tokens
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of
from newsglobe_services.runtime.dead_letters import isolate

Failures = list[tuple[KafkaRecord, Exception]]


def decode_entries(records: Iterable[KafkaRecord]) -> tuple[list[Tokenized], Failures]:
    """Return the records' entries, which still lack their tokens, and the records that do not decode."""
    entries, failures = [], []
    for record in records:
        if record.value is None and not is_item_key(record.key or b""):
            continue  # The reconciler finds the item, if a producer sent one under this key.
        try:
            entries.append(_decode(record))
        except Exception as error:
            failures.append((record, error))
    return entries, failures


def _decode(record: KafkaRecord) -> Tokenized:
    origin = (record.topic, record.partition, record.offset)
    if record.value is None:
        collection, item_id = split_key(record.key or b"")
        return Tokenized(collection=collection, id=item_id, origin=origin)
    item = read_item(record.value)
    day = date_on_arrival(item, record.sent, record.headers)
    item.story = story_of(item)
    return Tokenized(
        collection=item.collection,
        id=item.id,
        origin=origin,
        run=run_of(record.headers),
        revision=item.revision,
        day=day,
        story=item.story,
        item=item,
    )


def add_tokens(
    entries: list[Tokenized], lexicon: Lexicon, corrections: Corrections
) -> list[tuple[Tokenized, Exception]]:
    """Fill in the entries' tokens, as corrected. Those that fail are returned, and stay without."""
    tokenizer = Tokenizer(corrections.extend(lexicon))

    def tokenize(some: list[Tokenized]) -> list[None]:
        items = [entry.item for entry in some if entry.item]
        for entry, tokens in zip(some, tokenizer.tokenize(items), strict=True):
            entry.tokens = tokens
        for entry in some if corrections.records else ():
            _apply_corrections(entry, corrections)
        return []

    return isolate(tokenize, [entry for entry in entries if entry.item])[1]


def _apply_corrections(entry: Tokenized, corrections: Corrections) -> None:
    own, changes = corrections.of_item(entry.key), corrections.changes_of(entry.key)
    entry.corrections = AppliedCorrections(offset=corrections.offset, changes=changes)
    if own and not own.undone and entry.tokens:
        entry.corrections.country, entry.corrections.tokens = own.country, entry.tokens
        # It is counted as a story of its own, or one of its wire copies might be counted in its place.
        entry.tokens, entry.story = teaching_tokens(entry.tokens, own.country), f"corrected/{entry.id}"
