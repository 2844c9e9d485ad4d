"""Tables 7 and 8 of Gawalt et al. (2010), from answers made up to have the paper's counts."""

import math

import pytest
from scipy.stats import chi2_contingency

from newsglobe.imaging.evaluation.survey import Question, WordList
from newsglobe.imaging.evaluation.survey_statistics import (
    SurveyAnswer,
    chi_squared_p,
    product_p,
    score_answers,
)

# Scheme: picked first, n, rate, p.
TABLE_7 = {
    "l1lr": (60, 92, 0.65, 0.000),
    "cooc": (50, 99, 0.51, 0.000),
    "dtfidf": (37, 99, 0.37, 0.004),
    "chi": (15, 107, 0.14, 0.998),
    "bns": (10, 99, 0.10, 1.000),
}
# The wins of a and of b, which the rest implies; then % a, n, p1, % a - % b, n a, n b, p2, -log B, p.
TABLE_8 = {
    ("l1lr", "cooc"): (14, 6, 70, 23, 0.115, 9, 69, 76, 0.300, 3.4, 0.151),
    ("l1lr", "dtfidf"): (12, 8, 60, 22, 0.503, 31, 70, 77, 0.000, 8.3, 0.002),
    ("l1lr", "chi"): (18, 1, 95, 26, 0.000, 46, 66, 81, 0.000, 17.1, 0.000),
    ("l1lr", "bns"): (16, 1, 94, 21, 0.000, 50, 71, 78, 0.000, 15.8, 0.000),
    ("cooc", "dtfidf"): (13, 8, 62, 25, 0.383, 11, 74, 74, 0.257, 2.3, 0.327),
    ("cooc", "chi"): (19, 1, 95, 27, 0.000, 26, 72, 80, 0.001, 17.0, 0.000),
    ("cooc", "bns"): (12, 4, 75, 24, 0.077, 43, 75, 75, 0.000, 10.2, 0.000),
    ("dtfidf", "chi"): (10, 5, 67, 26, 0.302, 25, 73, 81, 0.001, 8.1, 0.003),
    ("dtfidf", "bns"): (11, 3, 79, 26, 0.057, 26, 73, 73, 0.001, 9.8, 0.001),
    ("chi", "bns"): (8, 2, 80, 28, 0.109, -2, 79, 71, 0.785, 2.5, 0.297),
}
# The paper sampled p2. Its figures fit 2,000 random tables, which cannot give less than this.
STEP = 1 / 2001


def answer(a, b, first=None, second=None, knew_query=True):
    """Lists 0 and 1 are those of a and b, and 2 and 3 their decoys."""
    lists = [WordList(scheme=s, is_decoy=decoy, words=[]) for decoy in (False, True) for s in (a, b)]
    question = Question(query="q", topics=("q", "r"), passages=[], lists=lists)
    return SurveyAnswer(
        question, *(None if place is None else lists[place] for place in (first, second)), knew_query
    )


@pytest.fixture(scope="module")
def scores():
    answers = [answer("bns", "chi", 0, knew_query=False)] * 52
    for (a, b), (won, lost, _, n, *_) in TABLE_8.items():
        answers += [answer(a, b, 0)] * won + [answer(a, b, 1)] * lost + [answer(a, b)] * (n - won - lost)
    return score_answers(answers)


def test_table_7(scores):
    found = [(s.scheme, (s.first, s.n, round(s.rate, 2), round(s.p, 3))) for s in scores.standings]
    assert found == list(TABLE_7.items())
    assert (scores.answers, scores.counted) == (300, 248)


@pytest.mark.parametrize(("place", "pair"), list(enumerate(TABLE_8)))
def test_table_8(scores, place, pair):
    row = scores.comparisons[place]
    *exact, p2, minus_log_b, p = TABLE_8[pair][2:]
    assert (row.a, row.b) == pair
    assert [
        round(100 * row.a_share),
        row.n,
        round(row.p1, 3),
        round(100 * row.a_lead),
        row.n_a,
        row.n_b,
    ] == exact
    assert row.p2 == pytest.approx(p2, abs=2 * math.sqrt(row.p2 * STEP) + STEP)
    # The printed -log B follows from our p1 and the sampled p2, to within that one's rounding.
    least, most = (-math.log(row.p1 * max(sampled, STEP)) for sampled in (p2 + STEP, p2 - STEP))
    assert least - 0.051 <= minus_log_b <= most + 0.051
    least, most = (product_p(math.exp(-minus_log_b + rounding)) for rounding in (-0.05, 0.05))
    assert least - 0.0005 <= p <= most + 0.0005
    assert row.minus_log_b == pytest.approx(-math.log(row.p1 * row.p2))
    assert row.p == pytest.approx(p, abs=0.01 if p > 0.1 else 0.002)


def test_the_papers_conclusions(scores):
    unsettled = [(row.a, row.b) for row in scores.comparisons if not row.significant]
    assert unsettled == [("l1lr", "cooc"), ("cooc", "dtfidf"), ("chi", "bns")]
    assert [(row.a, row.b) for row in scores.comparisons if row.favours != row.a] == [("chi", "bns")]


def test_the_exact_test_meets_the_usual_one_in_large_samples():
    usual = chi2_contingency([[3000, 4000], [2600, 3700]], correction=False).pvalue
    assert chi_squared_p(3000, 7000, 2600, 6300) == pytest.approx(usual, rel=0.05)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (0, 1, ["first", "second"]),
        (1, None, ["skipped", "first"]),
        (0, 3, ["first", "bad"]),
        (2, 0, ["bad", "bad"]),
        (None, None, ["skipped", "skipped"]),
    ],
)
def test_the_outcomes_of_table_6(first, second, expected):
    assert list(answer("chi", "bns", first, second).outcomes().values()) == expected


def test_a_single_answer_settles_nothing():
    [row] = score_answers([answer("chi", "bns", 0)]).comparisons
    assert (row.p, row.a_lead, row.significant) == (1, None, False)
