"""Times other solvers on the paper's problem: finding a penalty that leaves k words.

Each gets the matrix ready made, in the layout that it likes, and is timed on the search alone.
"""

import os
import shutil
import subprocess
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse import csc_matrix

_MOST_FITS = 12

_GLMNET = """
suppressMessages({library(glmnet); library(Matrix)})
arguments <- commandArgs(TRUE)
read <- function(name) readBin(name, "integer", file.size(name) / 4)
k <- as.integer(arguments[1])
counts <- sparseMatrix(i = read("rows"), p = read("starts"), x = as.numeric(read("counts")),
                       dims = c(as.integer(arguments[2]), length(read("starts")) - 1), index1 = FALSE)
search <- function(x, y) {
  path <- function(...) suppressWarnings(glmnet(x, y, "binomial", standardize = FALSE, dfmax = k, ...))
  fit <- path(nlambda = 60, lambda.min.ratio = 1e-3)
  for (round in 1:3) {
    if (any(fit$df == k) || !any(fit$df > k)) break
    past <- which(fit$df > k)[1]
    # Started cold at a small penalty, glmnet can take seconds to converge, so the path leads up to it again.
    finer <- seq(fit$lambda[past - 1], fit$lambda[past], length.out = 8)[-1]
    fit <- path(lambda = c(fit$lambda[1:(past - 1)], finer))
  }
}
queries <- read("queries") + 1
for (query in c(queries[1], queries)) {
  x <- counts[, -query]
  y <- as.numeric(counts[, query] > 0)
  invisible(gc())
  cat(sum(system.time(search(x, y))[1:2]), "\\n")
}
"""


def rscript() -> str | None:
    return os.environ.get("RSCRIPT") or shutil.which("Rscript")


def time_glmnet(counts: csc_matrix, queries: Sequence[int], k: int) -> list[float]:
    """CPU seconds for each query column. The path stops at k words, and is refined if it steps over k."""
    with TemporaryDirectory() as folder:
        arrays = {"rows": counts.indices, "starts": counts.indptr, "counts": counts.data, "queries": queries}
        for name, values in arrays.items():
            np.asarray(values, np.int32).tofile(Path(folder, name))
        Path(folder, "search.R").write_text(_GLMNET)
        command = [rscript(), "search.R", str(k), str(counts.shape[0])]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True)
    return [float(seconds) for seconds in done.stdout.split()[1:]]


def time_liblinear(counts: csc_matrix, queries: Sequence[int], k: int) -> list[float]:
    from sklearn.linear_model import LogisticRegression

    def solver(x: csc_matrix, y: np.ndarray) -> Callable[[float], np.ndarray]:
        rows = x.tocsr()
        # liblinear penalises the intercept, unless its column is large.
        model = LogisticRegression(l1_ratio=1, solver="liblinear", intercept_scaling=100, random_state=0)
        return lambda penalty: model.set_params(C=1 / penalty).fit(rows, y).coef_

    return [_time_search(solver, counts, query, k) for query in queries]


def time_skglm(counts: csc_matrix, queries: Sequence[int], k: int) -> list[float]:
    from skglm import SparseLogisticRegression

    def solver(x: csc_matrix, y: np.ndarray) -> Callable[[float], np.ndarray]:
        model = SparseLogisticRegression(warm_start=True)

        def solve(penalty: float) -> np.ndarray:
            # Its tolerance is on the gradient of the mean loss, so it must follow the penalty.
            return model.set_params(alpha=penalty / len(y), tol=penalty / len(y) / 100).fit(x, y).coef_

        return solve

    # The first search compiles.
    return [_time_search(solver, counts, query, k) for query in [queries[0], *queries]][1:]


def _time_search(solver: Callable, counts: csc_matrix, query: int, k: int) -> float:
    """Bisects the logarithm of the penalty, from the k-th largest gradient at zero."""
    y = np.where(counts[:, query].toarray().ravel() > 0, 1, -1)
    x = counts[:, np.arange(counts.shape[1]) != query]
    solve = solver(x, y)
    started = time.process_time()
    pulls = np.abs(x.T @ ((y > 0) - np.mean(y > 0)))
    high, low, penalty = pulls.max(), None, np.partition(pulls, -k)[-k]
    for _ in range(_MOST_FITS):
        with warnings.catch_warnings(action="ignore"):
            words = np.count_nonzero(solve(penalty))
        if words == k:
            break
        high, low = (penalty, low) if words < k else (high, penalty)
        penalty = np.sqrt(high * low) if low else penalty * 0.7
    return time.process_time() - started
