"""Has each method label the gold items, under each condition that the experiments compare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Literal

from newsglobe.errors import InputError
from newsglobe.messages.items import Item
from newsglobe.newsmap.classify import label_items
from newsglobe.newsmap.evaluation.gold import Gold
from newsglobe.newsmap.evaluation.measures import Prediction
from newsglobe.newsmap.labelling.label import Label, Method
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.text.units import paragraphs_of

Condition = Literal["daily", "no headlines", "live", "frozen"]

METHODS: tuple[Method, ...] = ("seeds", "paper", "default")
LEARNING_METHODS: tuple[Method, ...] = ("paper", "default")


@dataclass(frozen=True)
class Trials:
    """Holds each method's predictions under each condition that the file supports."""

    predictions: dict[tuple[Method, Condition], list[Prediction]]
    """`live` and `frozen` need dates and a method that learns; `frozen` also gold after the first window."""
    frozen_on: date | None


def run_trials(
    items: Sequence[Item],
    gold: Gold,
    lexicon: Lexicon,
    window_days: int,
    note: Callable[[str], None] = lambda _: None,
) -> Trials:
    """Learn from all items and label the gold ones. A gold id without an item counts as not labelled."""
    asked = [item for item in items if item.id in gold]
    _check_overlap(items, asked, gold, note)
    headless = [item.model_copy(update={"title": None}) for item in asked if paragraphs_of(item)]
    # A gold item's headline must not reach its label by way of the dictionary.
    headless_stream = [*(item for item in items if item.id not in gold), *headless]
    days = [item.published.date() for item in asked if item.published]
    frozen_on = _end_of_first_window(days, window_days)
    predictions_of = partial(_predictions, gold, asked)
    predictions: dict[tuple[Method, Condition], list[Prediction]] = {}
    for method in METHODS:
        note(f"Labelling {len(asked):,} gold items by the {method} method.")
        ask = partial(label_items, method=method, window_days=window_days, lexicon=lexicon)
        predictions[method, "daily"] = predictions_of(asked, ask(items, asked=asked))
        if headless:
            predictions[method, "no headlines"] = predictions_of(
                headless, ask(headless_stream, asked=headless)
            )
        if method in LEARNING_METHODS and days:
            predictions[method, "live"] = predictions_of(
                asked, ask(items, asked=asked, learn_from="yesterday")
            )
        if method in LEARNING_METHODS and frozen_on:
            early = (item for item in items if item.published and item.published.date() <= frozen_on)
            predictions[method, "frozen"] = predictions_of(
                asked, ask(early, asked=asked, frozen_on=frozen_on)
            )
    return Trials(predictions, frozen_on)


def _check_overlap(
    items: Sequence[Item], asked: Sequence[Item], gold: Gold, note: Callable[[str], None]
) -> None:
    if not items:
        raise InputError("there is no item to label")
    found = {item.id for item in asked}
    missing = [item_id for item_id in gold if item_id not in found]
    if not found:
        raise InputError(
            f"no gold id is among the items: the gold has ids such as {missing[0]!r}, "
            f"and the items such as {items[0].id!r}"
        )
    if missing:
        note(f"Gold ids with no item count as not labelled: {len(missing):,}, such as {missing[0]!r}.")


def _end_of_first_window(days: Sequence[date], window_days: int) -> date | None:
    """None if no day comes after it."""
    if not days or (max(days) - min(days)).days < window_days:
        return None
    return min(days) + timedelta(days=window_days - 1)


def _predictions(
    gold: Gold, asked: Sequence[Item], labelled: Sequence[Item], labels: Sequence[Label]
) -> list[Prediction]:
    days = {item.id: item.published.date() for item in asked if item.published}
    found = {item.id: label for item, label in zip(labelled, labels, strict=True)}
    return [
        Prediction(truth, label.country, label.confidence, label.score, label.known_names, days.get(item_id))
        if (label := found.get(item_id))
        else Prediction(truth, day=days.get(item_id))
        for item_id, truth in gold.items()
    ]
