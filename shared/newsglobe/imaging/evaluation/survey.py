"""Section 4 of the paper: questionnaires in which readers choose between word lists, decoys among them."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import combinations, islice, product
from typing import Literal, TypeVar, get_args

import numpy as np
from pydantic import BaseModel, Field

from newsglobe.errors import InputError
from newsglobe.imaging.corpus import Corpus
from newsglobe.imaging.solver.problem import Problem
from newsglobe.messages.images import Scheme
from newsglobe.messages.items import Unit

LIST_LETTERS = "ABCD"
TOPIC_LETTERS = "XY"

_PASSAGES = 3

T = TypeVar("T")


class WordList(BaseModel):
    """A reader is shown one scheme's image of the query, or of a decoy."""

    scheme: Scheme
    is_decoy: bool
    words: list[str]


class Question(BaseModel):
    """`lists` and `topics` are in the order that the reader sees."""

    query: str
    topics: tuple[str, str]
    passages: list[str]
    lists: list[WordList] = Field(min_length=4, max_length=4)


class Survey(BaseModel):
    """This is the key to a survey, which its readers must not see."""

    version: Literal[1] = 1
    questionnaires: dict[str, list[Question]]


@dataclass(frozen=True)
class SurveyTopic:
    """Holds a query, its rows, and its image by each scheme with the heaviest word first."""

    query: str
    problem: Problem
    images: Mapping[Scheme, Sequence[str]]


def topic_of(corpus: Corpus, query: str, unit: Unit, k: int, *, paper: bool) -> SurveyTopic:
    """Return a query with its image by every scheme, or raise `InputError` if one has none."""
    images = {}
    for scheme in get_args(Scheme):
        reply = corpus.image(query, scheme=scheme, unit=unit, k=k, paper=paper, examples=0)
        if reply.error:
            raise InputError(reply.error.message)
        images[scheme] = [word.word for word in reply.words]
    return SurveyTopic(query, corpus.problem(query, unit=unit, paper=paper), images)


def compose_survey(topics: Sequence[SurveyTopic], readers: int, questions: int, seed: int) -> Survey:
    """Return a survey whose readers meet every pair of schemes, and every query, before any again."""
    if len(topics) < 2:
        raise InputError("a survey needs at least two queries, so that one can be the other's decoy")
    chance = random.Random(seed)
    pairs = list(combinations(topics[0].images, 2))
    questionnaires = {}
    for reader in range(1, readers + 1):
        drawn = islice(zip(_in_rounds(topics, chance), _in_rounds(pairs, chance), strict=False), questions)
        asked = [_question(topic, topics, pair, chance) for topic, pair in drawn]
        # The name depends on the content, so answers to another survey are never scored by this key.
        mark = blake2b("".join(question.model_dump_json() for question in asked).encode(), digest_size=3)
        questionnaires[f"reader-{reader}-{mark.hexdigest()}"] = asked
    return Survey(questionnaires=questionnaires)


def _in_rounds(choices: Sequence[T], chance: random.Random) -> Iterator[T]:
    while True:
        yield from chance.sample(choices, len(choices))


def _question(
    topic: SurveyTopic, topics: Sequence[SurveyTopic], schemes: tuple[Scheme, Scheme], chance: random.Random
) -> Question:
    for decoy in chance.sample(topics, len(topics)):
        rows = np.setdiff1d(topic.problem.inside_rows, decoy.problem.inside_rows, assume_unique=True)
        if len(rows) >= _PASSAGES:
            break
    else:
        raise InputError(f"no other query can be a decoy for {topic.query!r}: they match the same text")
    shown = chance.sample(list(product((topic, decoy), schemes)), len(LIST_LETTERS))
    length = min(len(owner.images[scheme]) for owner, scheme in shown)
    first, second = chance.sample([topic.query, decoy.query], 2)
    return Question(
        query=topic.query,
        topics=(first, second),
        passages=[topic.problem.text(row) for row in chance.sample(rows.tolist(), _PASSAGES)],
        lists=[
            WordList(scheme=scheme, is_decoy=owner is decoy, words=list(owner.images[scheme][:length]))
            for owner, scheme in shown
        ],
    )
