"""The paper's Tables 6, 7 and 8, from readers' answers."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, get_args

import numpy as np
from scipy.stats import binomtest, hypergeom

from newsglobe.imaging.evaluation.survey import LIST_LETTERS, Question, WordList
from newsglobe.messages.images import Scheme

Outcome = Literal["first", "second", "skipped", "bad"]

_ALPHA = 0.05


@dataclass(frozen=True)
class SurveyAnswer:
    """An answer counts only if the reader `knew_query`: named it, and not the decoy too."""

    question: Question
    first: WordList | None
    second: WordList | None
    knew_query: bool

    def outcomes(self) -> dict[Scheme, Outcome]:
        """Return how the reader ranked each scheme's true list."""
        return {shown.scheme: self._outcome(shown) for shown in self.question.lists if not shown.is_decoy}

    def _outcome(self, shown: WordList) -> Outcome:
        if self.first is shown:
            return "first"
        if self.first and self.first.is_decoy:
            return "bad"
        if self.second is shown:
            return "second"
        return "bad" if self.second and self.second.is_decoy else "skipped"


@dataclass(frozen=True)
class Standing:
    """This is a row of Tables 6 and 7. `p` is for being picked first more often than one list in four."""

    scheme: Scheme
    first: int
    second: int
    skipped: int
    bad: int
    n: int
    rate: float
    p: float


@dataclass(frozen=True)
class SchemeContrast:
    """A row of Table 8 sets `a` against `b` directly (p1), and each against the other schemes (p2)."""

    a: Scheme
    b: Scheme
    a_share: float | None
    n: int
    p1: float
    a_lead: float | None
    n_a: int
    n_b: int
    p2: float
    minus_log_b: float
    p: float
    significant: bool
    """At 5%, after Bonferroni's correction for the number of pairs."""
    favours: Scheme | None
    """None where the two tests point different ways, or neither way."""


@dataclass(frozen=True)
class SurveyScores:
    """Holds the paper's three tables, and how many answers they rest on."""

    answers: int
    counted: int
    standings: list[Standing]
    comparisons: list[SchemeContrast]


def score_answers(answers: Iterable[SurveyAnswer]) -> SurveyScores:
    """Return the tables for the answers whose readers knew the query."""
    answers = list(answers)
    contests = [answer.outcomes() for answer in answers if answer.knew_query]
    met = [scheme for scheme in get_args(Scheme) if any(scheme in contest for contest in contests)]
    standings = sorted((_standing(scheme, contests) for scheme in met), key=lambda standing: -standing.rate)
    pairs = list(combinations([standing.scheme for standing in standings], 2))
    comparisons = [_compare(a, b, contests, _ALPHA / len(pairs)) for a, b in pairs]
    return SurveyScores(len(answers), len(contests), standings, comparisons)


def chi_squared_p(wins_a: int, n_a: int, wins_b: int, n_b: int) -> float:
    """Return the χ² test of two rates over all tables with these margins, which the paper samples."""
    if not (n_a and n_b):
        return 1.0
    wins, total = wins_a + wins_b, n_a + n_b
    possible = np.arange(n_a + 1)
    as_extreme = np.abs(possible * total - n_a * wins) >= abs(wins_a * total - n_a * wins)
    return min(float(hypergeom.pmf(possible[as_extreme], total, wins, n_a).sum()), 1.0)


def product_p(b: float) -> float:
    """Return the chance that the product of two independent p-values is at most b."""
    return b * (1 - math.log(b))


def _standing(scheme: Scheme, contests: Sequence[dict[Scheme, Outcome]]) -> Standing:
    counts = Counter(contest[scheme] for contest in contests if scheme in contest)
    first, n = counts["first"], counts.total()
    p = float(binomtest(first, n, 1 / len(LIST_LETTERS), alternative="greater").pvalue)
    return Standing(scheme, first, counts["second"], counts["skipped"], counts["bad"], n, first / n, p)


def _compare(a: Scheme, b: Scheme, contests: Sequence[dict[Scheme, Outcome]], alpha: float) -> SchemeContrast:
    def record(scheme: Scheme, other: Scheme, *, together: bool) -> tuple[int, int]:
        met = [
            contest[scheme] for contest in contests if scheme in contest and (other in contest) == together
        ]
        return met.count("first"), len(met)

    (won, n), (lost, _) = record(a, b, together=True), record(b, a, together=True)
    (wins_a, n_a), (wins_b, n_b) = record(a, b, together=False), record(b, a, together=False)
    p1 = float(binomtest(won, won + lost).pvalue) if won + lost else 1.0
    p2 = chi_squared_p(wins_a, n_a, wins_b, n_b)
    share = won / (won + lost) if won + lost else None
    lead = wins_a / n_a - wins_b / n_b if n_a and n_b else None
    product = max(p1 * p2, math.ulp(0))
    p = product_p(product)
    leaders = {a if margin > 0 else b for margin in (won - lost, lead) if margin}
    favours = leaders.pop() if len(leaders) == 1 else None
    return SchemeContrast(
        a, b, share, n, p1, lead, n_a, n_b, p2, abs(math.log(product)), p, p < alpha, favours
    )
