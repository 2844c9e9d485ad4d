"""Runs a query on the index."""

from datetime import date, timedelta

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.item_arrays import key_of
from newsglobe.imaging.index.paper_words import BREAK, paper_words
from newsglobe.imaging.index.search import find_terms
from newsglobe.messages.items import Unit
from newsglobe.query.tree import AllOf, AnyOf, Area, Dated, FieldValue, InEvent, Not, Phrase, Query

SECONDS_A_DAY = 86_400

_EPOCH = date(1970, 1, 1)


def matching_rows(index: Index, query: Query, unit: Unit = "item", paper: bool = False) -> Flags:
    """Return which rows match, whether or not they are of the unit or their item is still held."""
    rows = index.rows(unit)
    match query:
        case Phrase():
            found = np.zeros(len(rows), np.bool_)
            found[rows.holding(sentences_with(index, query, paper))] = True
            return found
        case FieldValue() | Dated() | Area() | InEvent():
            items = _matching_items(index, query)
            return items if unit == "item" else items.take(rows.items.values)
        case Not(part):
            return ~matching_rows(index, part, unit, paper)
        case AllOf(parts) | AnyOf(parts):
            join = np.logical_and if isinstance(query, AllOf) else np.logical_or
            found = np.full(len(rows), join.identity)
            for part in parts:
                join(found, matching_rows(index, part, unit, paper), out=found)
            return found


def sentences_with(index: Index, phrase: Phrase, paper: bool = False) -> Ints:
    """Return the sentences that hold a phrase, in order and perhaps repeated."""
    slots = slot_terms(index, phrase, paper)
    return find_terms(index, paper, slots) if slots else np.empty(0, np.int32)


def slot_terms(index: Index, phrase: Phrase, paper: bool) -> list[list[int]]:
    """Return, for each place in a phrase, the terms of the index that it takes."""
    vocabulary = index.vocabulary
    if paper:
        words = " ".join(paper_words(phrase.text)).strip().split(" ")
        slots = [vocabulary.find([word]) for word in words if words != [BREAK]]
        if slots and phrase.slots[-1].is_prefix:
            slots[-1] = vocabulary.starting_with((words[-1],))
        return slots
    return [
        vocabulary.starting_with(slot.forms) if slot.is_prefix else vocabulary.find(slot.forms)
        for slot in phrase.slots
    ]


def day_of(time: int) -> date:
    """Return the day in UTC of a Unix time."""
    return _EPOCH + timedelta(days=int(time) // SECONDS_A_DAY)


def _matching_items(index: Index, leaf: FieldValue | Dated | Area | InEvent) -> Flags:
    if isinstance(leaf, InEvent):
        return np.isin(index.column("key"), [key_of(item_id) for item_id in leaf.item_ids])
    if isinstance(leaf, Dated):
        since, until = ((day - _EPOCH).days * SECONDS_A_DAY for day in (leaf.since, leaf.until))
        return (index.column("time") >= since) & (index.column("time") < until + SECONDS_A_DAY)
    if isinstance(leaf, Area):
        from newsglobe.query.areas import holds

        ids = (int(value) if value.isdecimal() and len(value) < 18 else -1 for value in index.values.strings)
        return holds(leaf, ids).take(index.column("place"))
    has_value = [leaf.value in joined and leaf.value in joined.split("\n") for joined in index.values.strings]
    return np.array(has_value).take(index.column(leaf.name))
