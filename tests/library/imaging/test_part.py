"""Postings for a part of an index change no answer."""

import pytest

from newsglobe import Corpus
from tests.library.imaging.invented import content, news


@pytest.mark.parametrize("options", [{}, {"unit": "paragraph"}, {"unit": "sentence", "paper": True}])
def test_images_by_period_are_the_same_with_and_without_parts(monkeypatch, options):
    corpus, replies = Corpus(news(600)), []
    for share in (0, 1):
        monkeypatch.setattr("newsglobe.imaging.index.part._LARGEST_SHARE", share)
        replies.append(corpus.image("iraq", by="month", **options))
    assert replies[0].words
    assert content(replies[0]) == content(replies[1])
