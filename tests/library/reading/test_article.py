"""The body of an article's page."""

import pytest

from benchmarks.articles import mean_scores, reference_articles
from newsglobe.reading.article import article_body
from tests.library.reading.feeds.documents import FERRY_TEXT, article_page
from tests.shared_data import needs_shared

CONSENT = [
    f"We and our {number} partners use cookies to store and read information on your device for adverts."
    for number in range(4)
]


def test_the_body_is_the_articles_paragraphs_in_its_declared_encoding():
    text = [*FERRY_TEXT, "The harbour master, 山田①, said that he was glad to see the quay busy once again."]
    page = article_page(text, '<meta charset="Shift_JIS">').decode().encode("cp932")
    assert article_body(page, None, "Ferry resumes") == "\n\n".join(text)


@pytest.mark.parametrize(
    ("page", "headline"),
    [
        (article_page([*FERRY_TEXT, "Subscribe now to continue reading this story."]), "Ferry resumes"),
        (article_page([*FERRY_TEXT, "La suite est réservée aux abonnés du journal."]), "Ferry resumes"),
        (article_page(head='<script>{"isAccessibleForFree": "False"}</script>'), "Ferry resumes"),
        (article_page([FERRY_TEXT[0], *CONSENT]), "Ferry resumes"),
        (article_page(FERRY_TEXT[:1]), "Ferry resumes"),
        (article_page(), "Parliament rejects budget"),
        (b"", "Ferry resumes"),
    ],
    ids=["offer", "French offer", "marked as paid", "consent", "one line", "another story", "empty"],
)
def test_what_is_no_body(page, headline):
    assert article_body(page, None, headline) is None


def test_a_whole_article_may_end_with_an_offer():
    text = [f"{paragraph} That was on day {day}." for day in range(5) for paragraph in FERRY_TEXT]
    assert text[-1] in article_body(article_page([*text, "Already a subscriber?"]), None, "Ferry resumes")


@needs_shared
def test_real_articles_are_kept_and_the_teaser_among_them_is_not():
    articles = list(reference_articles())
    page, headline, _ = articles.pop(17)
    assert article_body(page, None, headline) is None
    assert min(mean_scores(articles)) > 0.94
