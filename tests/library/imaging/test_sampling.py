"""Images of more text than is read whole, with the limits lowered."""

import random

import numpy as np
import pytest

from newsglobe import Corpus, Item
from tests.library.imaging.invented import ALWAYS, EARLY, LATE, content, news, words_of

IMAGE = {*ALWAYS, "prime minister", "baghdad", EARLY, LATE}


@pytest.fixture
def small_samples(monkeypatch):
    for name, tokens in {
        "sampling.MOST_TOKENS": 8000,
        "sampling._SAMPLE_TOKENS": 6000,
        "sampling._LEAST_TOKENS_OF_A_SIDE": 4000,
        "columns.house_style.MOST_TOKENS": 8000,
        "columns.house_style._SAMPLE_TOKENS": 6000,
    }.items():
        monkeypatch.setattr(f"newsglobe.imaging.selection.{name}", tokens)


@pytest.mark.parametrize("unit", ["item", "sentence"])
def test_a_sample_gives_the_words_but_counts_and_examples_are_of_all(corpus, request, unit):
    def evidence(reply):
        return {word.word: (word.inside, word.outside, word.examples) for word in reply.words}

    whole, rows = corpus.image("iraq", k=6, unit=unit), len(corpus.problem("iraq", unit=unit).rows)
    request.getfixturevalue("small_samples")
    assert len(corpus.problem("iraq", unit=unit).rows) < rows / 3
    sampled = corpus.image("iraq", k=6, unit=unit)
    assert set(words_of(sampled)) == IMAGE
    assert (sampled.inside, sampled.outside) == (whole.inside, whole.outside)
    assert evidence(sampled) == evidence(whole)


def test_the_papers_method_takes_every_row(corpus, request):
    whole = corpus.image("iraq", paper=True)
    request.getfixturevalue("small_samples")
    assert content(corpus.image("iraq", paper=True)) == content(whole)


@pytest.mark.usefixtures("small_samples")
@pytest.mark.parametrize("options", [{}, {"scheme": "chi"}, {"by": "source"}, {"against": "france"}])
def test_the_sample_depends_neither_on_the_order_nor_on_items_that_were_removed(corpus, items, options):
    others = news(300, seed=7)
    mixed = Corpus(random.Random(1).sample(items + others, len(items) + len(others)))
    for item in others:
        mixed.index.remove(item.id)
    reply = mixed.image("iraq", **options)
    assert words_of(reply)
    assert content(reply) == content(corpus.image("iraq", **options))


@pytest.mark.usefixtures("small_samples")
def test_rare_matches_are_all_kept_and_shares_allow_for_that(items):
    rare = [Item(id=f"r{n}", story=f"r{n}", title="Quokka, market", lang="en") for n in range(40)]
    corpus = Corpus(items + rare)
    problem = corpus.problem("quokka")
    [market] = corpus.image("quokka").words
    assert problem.inside == market.inside == 40
    assert problem.outside < len(items) / 3
    share = problem.share_inside(np.array(problem.vocabulary.find(["market"])))
    assert share == pytest.approx(40 / (40 + market.outside), rel=0.25)
