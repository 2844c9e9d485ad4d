"""Invented news in which the right image is known."""

import random
from datetime import UTC, datetime, timedelta
from itertools import product

from newsglobe.messages.items import Item, Labelled

START = datetime(2024, 1, 1, tzinfo=UTC)
FILLER = ["".join(parts) for parts in product("bdfgklmnprtv", "aiou", "kmptz", "aou")]
FILLER_WEIGHTS = [1 / (rank + 5) for rank in range(len(FILLER))]

EARLY, LATE, ALWAYS = "drought", "flood", ["oil", "ceasefire"]
SUBJECTS = {
    "IQ": (["Iraq", "Iraq", "Iraq's"], [*ALWAYS, "prime minister", "Baghdad", "Iraqi"]),
    "FR": (["France"], ["wine", "strike", "pension", "Paris"]),
    None: (["market", "market", "weather", "the"], ["shares", "profit", "minister", "dividend"]),
}


def sentence(chance, extras=()):
    words = chance.choices(FILLER, FILLER_WEIGHTS, k=chance.randint(4, 9)) + chance.choices(
        ["the", "of", "in"]
    )
    words += extras
    chance.shuffle(words)
    text = " ".join(words)
    return text[0].upper() + text[1:]


def news(count=1200, seed=1, **fields):
    """Over 120 days. The image of Iraq has EARLY in the first 60 of them, and LATE after."""
    chance, items = random.Random(seed), []
    every_word = [word for _, words in SUBJECTS.values() for word in words] + [EARLY, LATE]
    for number in range(count):
        country = chance.choices(list(SUBJECTS), [2, 2, 6])[0]
        names, words = SUBJECTS[country]
        day = number * 120 // count
        if country == "IQ":
            words = [*words, EARLY if day < 60 else LATE]
        extras = [word for word in words if chance.random() < 0.45]
        extras += [word for word in every_word if chance.random() < 0.03]
        lead = sentence(chance, [chance.choice(names), *extras])
        items.append(
            Labelled(
                id=f"n{seed}-{number}",
                source=chance.choice(["Daily Alpha", "Beta Times"]),
                published=START + timedelta(days=day, hours=chance.randrange(3)),
                title=sentence(chance),
                body=f"{lead}. {sentence(chance)}.\n\n{sentence(chance)}.",
                country=country,
                **{"lang": "en"} | fields,
            )
        )
    return items


def unlabelled(items):
    return [Item(**item.model_dump(include=set(Item.model_fields))) for item in items]


def words_of(reply):
    assert reply.error is None, reply.error
    return [word.word for word in reply.words]


def content(reply):
    """What two replies to one request must agree on."""
    words = {"__all__": {"search"}}
    route = dict.fromkeys(("id", "collection", "search", "against_search"), True)
    return reply.model_dump(exclude=route | {"words": words, "against_words": words})
