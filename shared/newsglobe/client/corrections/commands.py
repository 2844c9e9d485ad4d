"""Correcting an item, teaching a name, and undoing either. Each returns when the labels have followed."""

from newsglobe.client.corrections.finding import current_records, find_item, name_test
from newsglobe.client.corrections.preview import CorrectionEffect, effect_of, labels_with, preview_name
from newsglobe.client.corrections.relabelling import relabel
from newsglobe.client.corrections.state import Corrections
from newsglobe.errors import InputError, NotFoundError
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import UNFINISHED, Correction
from newsglobe.messages.items import Labelled
from newsglobe.newsmap.corrections import lexicon_text
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.terms import WILDCARD
from newsglobe.places.countries import find_country
from newsglobe.text.words import words_of

NO_COUNTRY = "none"
_LONGEST_NAME = 200


def correct(
    connection: Connection, item_id: str, country: str | None, collection: str | None, lexicon: Lexicon
) -> CorrectionEffect:
    """Set one item's country. The collection is needed only if several have the id.

    Raises `NotFoundError` for an unknown item, and `QueryError` for an unknown country.
    """
    code = _code_of(country, lexicon)
    found = _labels_of(connection, item_id, collection)
    if not found:
        raise NotFoundError(
            f"No labelled item{f' of {collection}' * bool(collection)} has the id {item_id!r}."
        )
    _require_one_collection(item_id, [item.collection for item in found])
    return _change(connection, Correction(collection=found[0].collection, id=item_id, country=code), found)


def teach(
    connection: Connection, name: str, country: str | None, lexicon: Lexicon, *, preview: bool = False
) -> CorrectionEffect:
    """Say that a name belongs to a country, or to none. With `preview`, only tell what that would change."""
    taught = Correction(name=_checked_name(name), country=_code_of(country, lexicon))
    return preview_name(connection, taught, lexicon) if preview else _change(connection, taught)


def undo(connection: Connection, name_or_id: str, collection: str | None = None) -> CorrectionEffect:
    """Undo the teaching of a name or the correction of an item. A collection says that an item is meant."""
    words = words_of(name_or_id.lower())
    found = [
        each
        for each in Corrections.read(connection).in_force()
        if collection in (None, each.collection)
        and (words_of(each.name.lower()) == words if each.name else each.id == name_or_id)
    ]
    if not found:
        raise NotFoundError(f"{name_or_id!r} is neither a taught name nor the id of a corrected item.")
    found = [each for each in found if each.name] or found
    _require_one_collection(name_or_id, [each.collection or "" for each in found])
    subject = found[0].model_dump(include={"collection", "id", "name"})
    return _change(connection, Correction(**subject, undone=True))


def finish(connection: Connection) -> list[CorrectionEffect]:
    """Bring the stored labels up to date with the changes that were interrupted."""
    return [_apply(connection, each, None) for each in Corrections.read(connection).unfinished()]


def taught_lexicon(connection: Connection) -> str:
    """Return the taught names as the text of a lexicon file. Raises `NotFoundError` if there are none."""
    taught = Corrections.read(connection).taught
    if not taught.replaces:
        raise NotFoundError("No name is taught.")
    return lexicon_text(taught)


def _change(
    connection: Connection, correction: Correction, before: list[Labelled] | None = None
) -> CorrectionEffect:
    if earlier := Corrections.read(connection).records.get(correction.key):
        correction.changes = earlier.changes + 1
    keys = (UNFINISHED + correction.key, correction.key)
    write_records(connection, Topic.CORRECTIONS, [(key, correction.encode()) for key in keys])
    return _apply(connection, correction, before)


def _apply(connection: Connection, correction: Correction, before: list[Labelled] | None) -> CorrectionEffect:
    name, item_id, collection = correction.name, correction.id or "", correction.collection
    if before is None:
        before = labels_with(connection, name) if name else _labels_of(connection, item_id, collection)
    with TopicReader(connection, Topic.ITEMS, from_end=not name) as items:
        if name:
            records = current_records(items, name_test(name))
        else:
            records = find_item(connection, Topic.ITEMS, item_id, collection)
        after = {item.key: item for item in relabel(connection, records, items, Corrections.read(connection))}
    write_records(connection, Topic.CORRECTIONS, [(UNFINISHED + correction.key, None)])
    return effect_of(correction, [(item, after[item.key].country) for item in before if item.key in after])


def _labels_of(connection: Connection, item_id: str, collection: str | None) -> list[Labelled]:
    records = find_item(connection, Topic.CLASSIFIED, item_id, collection)
    return [Labelled.decode(record.value or b"") for record in records]


def _require_one_collection(item_id: str, collections: list[str]) -> None:
    if len(collections) > 1:
        raise InputError(
            f"Name the collection: {', '.join(sorted(collections))} each have the id {item_id!r}."
        )


def _code_of(country: str | None, lexicon: Lexicon) -> str | None:
    if country is None or country.strip().lower() == NO_COUNTRY:
        return None
    return country if lexicon.files and lexicon.seed_words(country) else find_country(country)


def _checked_name(given: str) -> str:
    name = " ".join(given.split())
    if not (any(map(str.isalpha, name)) and words_of(name)) or len(name) > _LONGEST_NAME:
        raise InputError(f"A name needs a letter, and may have up to {_LONGEST_NAME} characters.")
    if WILDCARD.search(name) or not name.replace("\u200c", "").isprintable():
        raise InputError("Write the name out, without * or ? or hidden characters. A lexicon takes patterns.")
    return name
