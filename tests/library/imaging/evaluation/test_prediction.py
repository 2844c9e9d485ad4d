import json
import random

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score
from sklearn.model_selection import train_test_split
from typer.testing import CliRunner

from newsglobe import Corpus, Item
from newsglobe.errors import NewsglobeError
from newsglobe.imaging.evaluation.prediction import (
    METRICS,
    SCHEMES,
    PredictionTrial,
    measure,
    paired_tests,
    run_trials,
    split,
)
from newsglobe.imaging.evaluation.queries import most_named_countries
from newsglobe_services.cli.evaluate.images import app


def test_the_split_holds_out_a_fifth_of_each_class():
    rows = np.arange(1000)
    train, test = split(rows, rows < 50, seed=0)
    assert (len(test), np.count_nonzero(test < 50)) == (200, 10)
    assert sorted([*train, *test]) == rows.tolist()


def test_measures_by_hand():
    # Two hits, a false alarm and two misses; the matches rank higher in 9 of 12 pairs.
    labels = np.array([1, 1, 1, 1, 0, 0, 0], bool)
    found = measure(labels, np.array([3, 2, -1, -2.5, 1, -2, -3]))
    assert found == pytest.approx({"precision": 2 / 3, "recall": 1 / 2, "f1": 4 / 7, "auc": 9 / 12})


def test_scores_equal_those_of_scikit_learn_on_the_same_words(corpus, themes):
    problem = corpus.problem("japan", paper=True)
    train, test = split(problem.rows, problem.labels, seed=3)
    bags = {row: problem.text(row).split() for row in problem.rows}
    for trial in run_trials("japan", problem, k=4, seed=3):
        x, held_out = (
            [[word in bags[row] for word in trial.words] for row in rows] for rows in (train, test)
        )
        y, truth = (np.array(["japan" in bags[row] for row in rows]) for rows in (train, test))
        model = LogisticRegression(C=1e9, tol=1e-8).fit(x, y)
        assert len(set(trial.words) & themes["japan"]) >= 3
        assert trial.scores == pytest.approx(measure(truth, model.decision_function(held_out)), abs=1e-3)


def test_words_are_chosen_without_the_text_held_out():
    chance = random.Random(2)
    noise = ["".join(chance.choices("bcdfgh", k=6)) for _ in range(300)]
    bodies = [" ".join(["japan"] * (number < 50) + chance.sample(noise, 8)) for number in range(500)]

    def problem_of(texts):
        return Corpus(Item(id=str(n), body=body) for n, body in enumerate(texts)).problem("japan", paper=True)

    problem = problem_of(bodies)
    _, test = split(problem.rows, problem.labels, seed=0)
    held_out = {problem.text(row) for row in test}
    leaky = [f"{body} giveaway" if body in held_out and "japan" in body else body for body in bodies]
    assert all("giveaway" not in trial.words for trial in run_trials("japan", problem_of(leaky), k=5, seed=0))


def test_paired_tests_are_one_sided():
    def trial(query, scheme):
        score = 0.5 + query / 10 + (0.01 * (query + 1) if scheme == "chi" else 0)
        return PredictionTrial(str(query), scheme, 10, [], dict.fromkeys(METRICS, score))

    tests = paired_tests([trial(query, scheme) for query in range(3) for scheme in SCHEMES])
    p = {(test.scheme, test.rival): test.p for test in tests if test.metric == "f1"}
    # Differences of 1, 2 and 3 give t = √12 on two degrees of freedom.
    expected = (1 - (12 / 14) ** 0.5) / 2
    assert (p["chi", "bns"], p["bns", "chi"]) == pytest.approx((expected, 1 - expected))
    assert p["bns", "cooc"] is None


def test_the_default_queries_are_the_countries_named_most(corpus):
    assert most_named_countries(corpus, "paragraph") == ["japan", "brazil", "norway"]
    with pytest.raises(NewsglobeError, match="--query"):
        most_named_countries(corpus, "headline")
    with pytest.raises(NewsglobeError, match="there are no items"):
        most_named_countries(Corpus(), "item")


def test_the_command_prints_and_draws(news, tmp_path):
    result = CliRunner().invoke(app, [news, "-k", "4", "--json", "--plot", str(tmp_path / "box.svg")])
    kinds = [json.loads(line)["kind"] for line in result.stdout.splitlines()]
    assert kinds == ["trial"] * 15 + ["mean"] * 5 + ["t-test"] * 80
    assert "<svg" in (tmp_path / "box.svg").read_text()
    assert "auc: p-values" in CliRunner().invoke(app, [news, "-q", "japan", "-q", "brazil"]).stdout


def test_an_unknown_query_is_refused(news):
    assert "no paragraph matches 'peru'" in str(CliRunner().invoke(app, [news, "-q", "peru"]).exception)


@pytest.mark.parametrize("seed", range(20))
def test_the_split_and_the_measures_are_scikit_learns(seed):
    chance = np.random.default_rng(seed)
    rows = np.arange(2 * chance.integers(50, 400) + 1)
    labels = chance.random(len(rows)) < 0.3
    expected = train_test_split(rows, test_size=0.2, stratify=labels, random_state=seed)
    assert list(map(list, split(rows, labels, seed))) == list(map(list, expected))
    log_odds = np.round(labels + chance.normal(-0.5, 1, len(rows)))
    scores = precision_recall_fscore_support(labels, log_odds > 0, average="binary")[:3]
    assert list(measure(labels, log_odds).values()) == pytest.approx(
        [*scores, roc_auc_score(labels, log_odds)]
    )
