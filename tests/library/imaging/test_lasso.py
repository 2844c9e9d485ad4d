import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

import newsglobe
from newsglobe import Corpus, Item
from newsglobe.errors import NewsglobeError
from newsglobe.imaging.solver.lasso import solve
from newsglobe.imaging.solver.refit import refit
from tests.library.imaging.invented import content, words_of
from tests.library.imaging.reference import assert_optimal, objective
from tests.shared_data import SHARED, needs_shared


def corpus_of(texts):
    return Corpus(Item(id=str(number), body=text, story=str(number)) for number, text in enumerate(texts))


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize("unit", ["item", "paragraph", "sentence"])
@pytest.mark.parametrize(("query", "k"), [("iraq", 1), ("iraq", 15), ("the", 15), ("wine", 60)])
def test_the_answer_is_optimal_over_the_whole_vocabulary(corpus, query, k, unit, paper):
    problem = corpus.problem(query, paper=paper, unit=unit, k=k)
    solution = solve(problem, k)
    assert len(solution.columns) == k
    assert_optimal(problem, solution)


def test_the_objective_is_scikit_learns_at_the_same_penalty(corpus):
    problem = corpus.problem("iraq", paper=True)
    solution, x, labels = solve(problem, 15), problem.matrix(), problem.labels
    options = {
        "solver": "liblinear",
        "intercept_scaling": 1e4,
        "tol": 1e-7,
        "max_iter": 5000,
        "random_state": 0,
    }
    model = LogisticRegression(l1_ratio=1, C=1 / solution.penalty, **options).fit(x, labels)
    theirs = objective(x, labels, model.coef_[0], model.intercept_[0], solution.penalty)
    ours = objective(
        problem.matrix(solution.columns), labels, solution.weights, solution.intercept, solution.penalty
    )
    assert ours == pytest.approx(theirs, rel=1e-6)
    assert ours <= theirs + 1e-7
    assert set(problem.columns[model.coef_[0] != 0]) == set(solution.columns)


def test_a_word_that_matters_only_beside_others_is_found():
    """`masked` is as common inside as outside, so it is not in the first working set."""
    decoys = " ".join(f"d{letter}{other}" for letter in "abcde" for other in "fghij")
    texts = [f"query strong {decoys}"] * 40 + [f"strong masked {decoys}"] * 40
    texts += ["query masked"] * 8 + ["other"] * 152
    problem = corpus_of(texts).problem("query", paper=True)
    solution = solve(problem, 2)
    assert "masked" in map(problem.word, solution.columns)
    assert_optimal(problem, solution)


def test_ties_go_by_the_alphabet():
    texts = [f"query, {word}" for word in ("delta", "alpha", "charlie", "bravo") for _ in range(5)]
    texts += ["other"] * 100
    for ordered in (texts, texts[::-1]):
        for paper in (False, True):
            reply = corpus_of(ordered).image("query", k=2, paper=paper, stop_words=["other"])
            assert words_of(reply) == ["alpha", "bravo"]


def test_of_equal_columns_one_is_chosen():
    texts = ["query, zulu, yankee"] * 10 + ["query, xray"] * 5 + ["query"] * 5 + ["other"] * 100
    assert words_of(corpus_of(texts).image("query", k=2)) == ["yankee", "xray"]


def test_the_refit_is_the_maximum_likelihood_fit(corpus):
    problem = corpus.problem("iraq", paper=True, unit="item")
    columns = solve(problem, 8).columns
    columns = columns[problem.inside_counts[columns] > 0]
    fit, x = refit(problem, columns), problem.matrix(columns)
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-10).fit(x, problem.labels)
    np.testing.assert_allclose([*fit.weights, fit.intercept], [*model.coef_[0], *model.intercept_], atol=1e-4)
    assert fit.inside == list((x[problem.labels] > 0).sum(axis=0))
    assert fit.outside == list((x[~problem.labels] > 0).sum(axis=0))


@pytest.mark.parametrize("scheme", ["l1lr", "cooc", "dtfidf", "bns", "chi"])
def test_a_separating_word_has_a_finite_weight_that_grows_with_the_evidence(scheme):
    texts = ["query, common"] * 60 + ["query, rare"] * 4 + ["other"] * 300
    common, rare = corpus_of(texts).image("query", scheme=scheme).words
    assert (common.word, rare.word) == ("common", "rare")
    assert 20 > common.weight > rare.weight > 0


def test_words_that_separate_only_together_have_finite_weights():
    texts = ["query aa bb"] * 30 + ["aa"] * 30 + ["bb"] * 30
    reply = corpus_of(texts).image("query", paper=True, scheme="cooc")
    assert [5 < word.weight < 15 for word in reply.words] == [True, True]


def test_a_word_repeated_thousands_of_times_does_no_harm():
    texts = ["query " + "spam " * 50_000] + ["query spam eggs"] * 12 + ["eggs", "spam", "ham"] * 30
    problem = corpus_of(texts).problem("query", paper=True)
    assert_optimal(problem, solve(problem, 2))


@settings(derandomize=True, max_examples=70, deadline=None)
@given(
    st.lists(
        st.lists(st.sampled_from(["query", *(f"w{c}" for c in "abcdefgh")]), min_size=1, max_size=6),
        min_size=4,
        max_size=40,
    ),
    st.integers(1, 6),
    st.booleans(),
    st.randoms(use_true_random=False),
)
def test_small_problems_full_of_ties_are_optimal_and_the_same_in_any_order(rows, k, paper, chance):
    items = [Item(id=str(number), body=" ".join(row), story=str(number)) for number, row in enumerate(rows)]
    options = {"paper": paper, "k": k, "min_items": 1}
    corpus = Corpus(items)
    chance.shuffle(items)
    assert content(Corpus(items).image("query", **options)) == content(corpus.image("query", **options))
    try:
        problem = corpus.problem("query", **options)
    except NewsglobeError:
        return
    assert_optimal(problem, solve(problem, k))


@needs_shared
def test_reuters():
    corpus = Corpus(newsglobe.read(SHARED / "news" / "reuters-1987.jsonl.gz", on_bad_row=lambda _: None))
    published = corpus.image("china", paper=True)
    weights = {word.word: word.weight for word in published.words}
    assert published.inside + published.outside == 107_636
    assert max(weights["vs"], weights["pct"], weights["dlrs"]) < 0 < weights["chinas"]
    for unit in ("item", "paragraph"):
        reply = corpus.image("china", unit=unit)
        assert "peking" in words_of(reply)
        assert not {"vs", "pct", "dlrs", "chinas", "china's", "chinese"} & set(words_of(reply))
    assert "prime minister" in " ".join(words_of(corpus.image("nakasone")))
    for query, paper in (("zambia", True), ("oil", False), ("mln", True), ("china", False)):
        problem = corpus.problem(query, paper=paper, unit="paragraph")
        assert_optimal(problem, solve(problem, 15))


@pytest.mark.parametrize("paper", [False, True])
def test_many_words_are_exact_and_so_is_a_start_from_an_earlier_optimum(corpus, paper):
    problem = corpus.problem("iraq", paper=paper, unit="item", k=60)
    first = solve(problem, 60)
    assert_optimal(problem, first)
    problem.columns = np.setdiff1d(problem.columns, first.columns[::4])
    second = solve(problem, 60, first)
    assert_optimal(problem, second)
    assert len(first.columns) == len(second.columns) == 60
