"""Looks up the stored items that a correction bears on."""

from collections.abc import Callable
from os.path import commonprefix

import orjson

from newsglobe.client.current_items import CurrentItems
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.record import KafkaRecord, is_own
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Kind, Lexicon, Seed, SeedList
from newsglobe.newsmap.seeds.morphology import Morphology
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.language import ENGLISH
from newsglobe.text.languages import language_rules, shipped_languages
from newsglobe.text.words import is_word, normalised, split_text

_FIRST_STRETCH = 2000
_GROWTH = 8


def find_item(
    connection: Connection, topic: Topic, item_id: str, collection: str | None
) -> list[KafkaRecord]:
    """Return the current record of the item with this id, in one collection or in each that has it.

    Within a collection the search goes back from the end, since it is mostly new items that are corrected.
    """
    written = orjson.dumps(item_id)[1:-1]

    def is_candidate(record: KafkaRecord) -> bool:
        # An outside producer may leave the id out, or spell it with escapes.
        return (
            record.value is None or written in record.value or (topic is Topic.ITEMS and not is_own(record))
        )

    def is_wanted(record: KafkaRecord) -> bool:
        item = Item.decode(record.value or b"")
        return item.id == item_id and collection in (None, item.collection)

    with TopicReader(connection, topic) as reader:
        starts, ends = dict(reader.offsets), reader.end_offsets()
        stretch = _FIRST_STRETCH if collection else max(ends.values())
        while True:
            for partition, end in ends.items():
                reader.seek(partition, max(end - stretch, starts[partition]))
            is_whole = reader.offsets == starts
            with CurrentItems(filter(is_candidate, reader.read_until(ends))) as current:
                found = list(filter(is_wanted, current))
            # An outside producer's last record need not be its highest revision.
            if is_whole or (found and (topic is Topic.CLASSIFIED or is_own(found[0]))):
                return found
            stretch *= _GROWTH


def name_test(name: str) -> Callable[[Item], bool]:
    """Return a test of whether an item has the name, in any letter case and in any form of its language."""
    # The seed that it replaces may be of either kind, and each takes its own endings.
    kinds = (Kind.names, Kind.demonyms)
    spellings = SeedList(tuple(Seed(term, "name", kind) for term in (name, name.title()) for kind in kinds))
    tokenizer, stem = Tokenizer(Lexicon((spellings,), has_shipped_seeds=False)), _stem_of(name)
    key = Morphology(language_rules(ENGLISH)).key

    def has_name(item: Item) -> bool:
        text = f"{item.title or ''} {item.summary or ''} {item.body or ''}"
        return stem in key(text if text.isascii() else normalised(text)) and bool(
            tokenizer.analyse(item).mentions
        )

    return has_name


def _stem_of(name: str) -> str:
    """The longest run of letters that all forms of the name share, which rules most items out cheaply."""
    rules = [language_rules(language) for language in shipped_languages()]
    morphologies, key = list(map(Morphology, rules)), Morphology(language_rules(ENGLISH)).key
    beginnings = {key(beginning) for each in rules for beginning in each.beginnings}
    stems = [""]
    for word in filter(is_word, split_text(name)):
        forms = [form for each in morphologies for flag in (False, True) for form in each.forms(word, flag)]
        stem = commonprefix([key(form) for form in forms])  # noqa: RUF071
        stems.append(min((stem.removeprefix(beginning) for beginning in beginnings), key=len, default=stem))
    return max((stem for stem in stems if stem.isalnum()), key=len, default="")


def current_records(reader: TopicReader, is_wanted: Callable[[Item], bool]) -> list[KafkaRecord]:
    """Read on to the end of a topic of items, and return the current record of each that is wanted."""
    keys: set[bytes] = set()

    def is_candidate(record: KafkaRecord) -> bool:
        try:
            item = record.value and Item.decode(record.value)
        except ValueError:
            return False
        if item and is_wanted(item):
            keys.add(item.key)
        # Of an outside producer's records, one that was read earlier may outrank a wanted one.
        return not item or item.key in keys or (item.revision > 1 and not is_own(record))

    with CurrentItems(filter(is_candidate, reader.catch_up())) as current:
        records = (current.get(key) for key in sorted(keys))
        return [record for record in records if record and is_wanted(Item.decode(record.value or b""))]
