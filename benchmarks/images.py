"""Word images from Python and on files, and the solver beside liblinear, skglm and glmnet.

The peers are not installed with Newsglobe: see docs/image-method.md. A missing one is reported as missed.
"""

import argparse
import gc
import os
import subprocess
import time
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse import csc_matrix

import newsglobe
from benchmarks import images_peers as peers
from benchmarks.report import Figure, main
from newsglobe import Corpus
from newsglobe_services.local.service_process import NEWSGLOBE

K = 15


def measure(data: Path, quick: bool, no_peers: bool) -> Iterator[Figure]:
    if not no_peers:
        yield from _beside_peers(data / "news" / "reuters-1987.jsonl.gz", 8 if quick else 50)
    yield from _many_words(data / "news" / "reuters-1987.jsonl.gz")
    for size in (1_350, 13_500) if quick else (13_500, 135_000):
        yield from _interfaces(data / "news" / "rss-2023-spring.jsonl.gz", size)


def _beside_peers(file: Path, count: int) -> Iterator[Figure]:
    """The peers time their search alone. We time the whole reply: matching, search, refit and examples."""
    corpus = Corpus(newsglobe.read(file, on_bad_row=lambda _: None))
    # A stop word as the query leaves the whole vocabulary in the matrix.
    whole = corpus.problem("the", paper=True)
    counts = csc_matrix(whole.matrix())
    words = [whole.word(column) for column in whole.columns]
    columns = spread_by_frequency(np.diff(counts.indptr), words, count)
    queries = [words[column] for column in columns]

    ours = _times(corpus, queries, paper=True)
    default = _times(corpus, queries, unit="paragraph")
    yield Figure(
        f"Median of {count} images on {counts.shape[0]:,} paragraphs, `--paper`", 1e3 * median(ours), "ms"
    )
    yield Figure("The same, default method", 1e3 * median(default), "ms")
    theirs = {"liblinear": peers.time_liblinear(counts, columns, K)}
    if find_spec("skglm"):
        theirs["skglm"] = peers.time_skglm(counts, columns, K)
    if peers.rscript():
        theirs["glmnet"] = peers.time_glmnet(counts, columns, K)
    yield Figure("Peers found", len(theirs), at_least=3)
    for name, times in theirs.items():
        yield Figure(f"Median search for {K} words, {name}", 1e3 * median(times), "ms")
    fastest = min(map(median, theirs.values()))
    yield Figure("Fastest peer's median over ours, `--paper`", fastest / median(ours), "times", at_least=10)
    yield Figure("Fastest peer's median over ours, default", fastest / median(default), "times", at_least=10)
    ratios = np.min(list(theirs.values()), axis=0) / np.maximum(ours, default)
    yield Figure("Least lead on any query, over any peer", float(ratios.min()), "times", at_least=1)


def _many_words(file: Path) -> Iterator[Figure]:
    corpus = Corpus(newsglobe.read(file, on_bad_row=lambda _: None))
    queries = ["oil", "japan", "gold", "cocoa", "wheat", "bank", "brazil"]
    for name, paper in (("default method", False), ("`--paper`", True)):
        times = _times(corpus, queries, k=100, unit="item", paper=paper)
        yield Figure(f"100 words of whole articles, {name}, median", median(times), "s", at_most=1)
        yield Figure(f"The slowest of those {len(queries)}", max(times), "s", at_most=1)


def spread_by_frequency(frequencies: np.ndarray, words: list[str], count: int) -> list[int]:
    """Distinct words, from one in 50 rows to the commonest, at even steps of log frequency."""
    unused = np.array([word.isalpha() and len(word) > 2 for word in words])
    chosen = []
    for target in np.geomspace(frequencies[unused].max(), 50, count):
        chosen.append(int(np.where(unused, np.abs(frequencies - target), np.inf).argmin()))
        unused[chosen[-1]] = False
    return chosen[::-1]


def _times(corpus: Corpus, queries: list[str], **options: object) -> list[float]:
    """CPU seconds for each query. The first call in a process also reads the word lists."""
    times = []
    gc.collect()
    for query in [queries[0], *queries]:
        started = time.process_time()
        reply = corpus.image(query, **{"k": K, "min_items": 1} | options)
        times.append(time.process_time() - started)
        assert reply.words, reply.error
    return times[1:]


def _interfaces(file: Path, size: int) -> Iterator[Figure]:
    items = list(islice(newsglobe.read(file), size))
    started = time.process_time()
    corpus = Corpus(items)
    yield Figure(
        f"Indexing {size:,} items", (time.process_time() - started) / size * 1e6, "µs each", at_most=100
    )
    queries = ["ukraine", "china", "police", "prime minister", "biden|trump"]
    for name, options in {"`l1lr`": {}, "`chi`": {"scheme": "chi"}, "by week": {"by": "week"}}.items():
        yield Figure(
            f"Python, {size:,} items, {name}", 1e3 * median(_times(corpus, queries, **options)), "ms"
        )
    with TemporaryDirectory() as folder:
        part = Path(folder, "items.jsonl")
        part.write_bytes(b"\n".join(item.encode() for item in items))

        def seconds(*command: str) -> float:
            started, environment = time.perf_counter(), os.environ | {"NEWSGLOBE_CACHE": folder}
            subprocess.run(
                [*NEWSGLOBE, *command, part], stdout=subprocess.DEVNULL, check=True, env=environment
            )
            return time.perf_counter() - started

        yield Figure(f"`newsglobe image` on a file of {size:,} items", seconds("image", "ukraine"), "s")
        yield Figure("Another image of that file", seconds("image", "china"), "s", at_most=2.3)
        yield Figure("The first that needs its labels", seconds("image", "country:UA"), "s")
        yield Figure("Another that needs them", seconds("image", "country:CN"), "s", at_most=2.3)
        for command in ("search", "attention"):
            yield Figure(f"`newsglobe {command}` on that file", seconds(command, "china"), "s", at_most=2.3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "--no-peers", action="store_true", help="leave out the other solvers, which take minutes"
    )
    main(measure, parser)
