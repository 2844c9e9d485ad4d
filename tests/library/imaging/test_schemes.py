import numpy as np
import pytest
from scipy.stats import chi2_contingency, norm

from newsglobe.imaging.index.item_arrays import key_of
from newsglobe.imaging.index.paper_words import paper_stop_words
from newsglobe.imaging.selection.resamples import KEPT, Resamples, masks_of
from newsglobe.imaging.selection.schemes import scores, select
from newsglobe.text.units import split_units
from tests.library.imaging.invented import ALWAYS, words_of
from tests.library.imaging.reference import paper_counts


def plain_score(scheme, inside, outside):
    """Section 2.2, from a word's count in each row."""
    d_in, d_out, m_in, m_out = np.count_nonzero(inside), np.count_nonzero(outside), len(inside), len(outside)
    if scheme == "cooc":
        return inside.sum()
    if scheme == "dtfidf":
        return inside.sum() * np.log(m_in * (d_out or 0.5) / ((d_in or 0.5) * m_out))
    if scheme == "bns":
        return norm.ppf(max(d_in / m_in, 0.0005)) - norm.ppf(max(d_out / m_out, 0.0005))
    table = [[d_in, m_in - d_in], [d_out, m_out - d_out]]
    return chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic / 2


def all_scores(problem, scheme, columns):
    resamples = Resamples(problem)
    counts, inside = resamples.inside(columns, once=False), resamples.inside(columns, once=True)
    return scores(resamples, scheme, counts, inside, resamples.outside(columns))


def test_the_papers_matrix_is_that_of_its_preprocessing(corpus, items):
    problem = corpus.problem("iraq", paper=True)
    texts = [text for item in items for text in split_units(item, "paragraph")]
    rows = [paper_counts(text) for text in texts]
    left_out = set(paper_stop_words()) | {"iraq"}
    x, words = problem.matrix(), [problem.word(column) for column in problem.columns]
    found = [
        {words[column]: count for column, count in zip(x.indices[a:b], x.data[a:b], strict=True)}
        for a, b in zip(x.indptr, x.indptr[1:], strict=False)
    ]
    assert found == [{word: count for word, count in row.items() if word not in left_out} for row in rows]
    assert list(problem.labels) == ["iraq" in row for row in rows]
    assert [problem.text(row) for row in problem.rows[:50]] == texts[:50]
    assert "iraqs" in words
    assert 280 <= len(left_out) <= 330


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize("scheme", ["cooc", "dtfidf", "bns", "chi"])
def test_scores_follow_the_papers_formulas_in_each_resample(corpus, items, scheme, paper):
    problem = corpus.problem("iraq", paper=paper, unit="item")
    columns = np.append(problem.columns[problem.total_counts[problem.columns] > 20][:8], problem.columns[-1])
    kept = KEPT[masks_of(np.array([key_of(item.id) for item in items]))].astype(bool)
    x, labels = problem.matrix(columns).toarray(), problem.labels
    expected = [
        [plain_score(scheme, word[keep & labels], word[keep & ~labels]) for keep in kept.T] for word in x.T
    ]
    np.testing.assert_allclose(all_scores(problem, scheme, columns), expected, atol=1e-8)


@pytest.mark.parametrize("k", [1, 15, 100])
@pytest.mark.parametrize("query", ["iraq", "the", "bapa"])
@pytest.mark.parametrize("scheme", ["cooc", "dtfidf", "bns", "chi"])
def test_the_words_are_the_best_of_all_scores(corpus, scheme, query, k):
    problem = corpus.problem(query, paper=True)
    magnitudes = np.abs(all_scores(problem, scheme, problem.columns).sum(axis=1))
    ranked = sorted(zip(-magnitudes, map(problem.word, problem.columns), strict=True))
    assert list(map(problem.word, select(problem, scheme, k).columns)) == [word for _, word in ranked[:k]]


def test_each_resample_holds_out_its_own_tenth():
    kept = KEPT[masks_of(np.array([key_of(str(number)) for number in range(20_000)]))]
    np.testing.assert_allclose(kept.mean(axis=0), [0.9] * 10, atol=0.01)
    np.testing.assert_allclose(np.corrcoef(kept.T), np.eye(10), atol=0.03)


@pytest.mark.parametrize("scheme", ["l1lr", "cooc", "dtfidf", "bns", "chi"])
def test_every_scheme_finds_the_planted_words_with_positive_weights(corpus, scheme):
    reply = corpus.image("iraq", scheme=scheme, k=12)
    assert {*ALWAYS, "prime minister", "baghdad"} <= set(words_of(reply))
    assert len(reply.words) == 12
    assert min(word.weight for word in reply.words) > 0


@pytest.mark.parametrize("scheme", ["l1lr", "chi"])
def test_a_subset_of_rows_is_a_problem_of_its_own(corpus, scheme):
    problem = corpus.problem("iraq")
    part = problem.subset(problem.rows[: len(problem.rows) // 3])
    assert (part.matrix() != problem.matrix(part.columns)[: len(part.rows)]).nnz == 0
    chosen = set(map(part.word, select(part, scheme, 5).columns))
    assert {"drought", "prime minister"} <= chosen
    assert "flood" not in chosen
