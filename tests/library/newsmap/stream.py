"""Small made-up streams."""

from datetime import UTC, datetime, timedelta

from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
PEOPLE = {
    "Kenya": "Wanjala Otieko",
    "Peru": "Quispe Mamanil",
    "Norway": "Torvald Eskeland",
    "Japan": "Haruto Mizunaga",
    "Canada": "Odile Farrow",
    "Egypt": "Hossam Darwal",
}
DEEDS = [
    "opens a bridge",
    "cuts fuel taxes",
    "meets the unions",
    "wins a court case",
    "faces a vote",
    "resigns",
    "sues a bank",
]


def item(title, day=0, **fields):
    return Item(
        title=title, published=None if day is None else START + timedelta(days=day), **{"lang": "en"} | fields
    )


def news(day=0):
    """A day on which each person is named beside their country seven times, and nothing else has a place."""
    placed = [
        item(f"Police say that {person} {deed} in {country}", day)
        for country, person in PEOPLE.items()
        for deed in DEEDS
    ]
    return placed + [item(f"How to bake a better loaf, says the cook who {deed}", day) for deed in DEEDS]


def tokens_of(items, lexicon=None):
    return Tokenizer(lexicon or load_lexicon()).tokenize(items)
