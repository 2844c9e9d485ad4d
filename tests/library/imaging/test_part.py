"""Postings for a part of an index change no answer, and a request leaves no memory behind."""

import gc

import pytest

from newsglobe import Corpus
from newsglobe.imaging.selection.comparison import Comparison
from newsglobe.imaging.solver.problem import Problem
from tests.library.imaging.invented import content, news


@pytest.mark.parametrize("options", [{}, {"unit": "paragraph"}, {"unit": "sentence", "paper": True}])
def test_images_by_period_are_the_same_with_and_without_parts(monkeypatch, options):
    corpus, replies = Corpus(news(600)), []
    for share in (0, 1):
        monkeypatch.setattr("newsglobe.imaging.index.part._LARGEST_SHARE", share)
        replies.append(corpus.image("iraq", by="month", **options))
    assert replies[0].words
    assert content(replies[0]) == content(replies[1])


def test_a_requests_arrays_are_freed_without_the_garbage_collector():
    def alive():
        return sum(type(each) in (Problem, Comparison) for each in gc.get_objects())

    corpus = Corpus(news(300))
    gc.collect()
    before = alive()
    gc.disable()
    try:
        for options in (
            {},
            {"by": "month"},
            {"scheme": "chi"},
            {"against": "country:FR"},
            {"min_items": 999},
        ):
            corpus.image("iraq", **options)
        assert alive() == before
    finally:
        gc.enable()
