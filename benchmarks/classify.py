"""Labelling speed and memory: the command, the Python function and the steps that the services call."""

import gzip
import json
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from sklearn.feature_extraction.text import CountVectorizer

import newsglobe
from benchmarks.report import Figure, main
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe.newsmap.learning.dictionary import DEFAULT_WINDOW_DAYS, Dictionary, learn
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe_services.local.service_process import NEWSGLOBE

QUICK_ITEMS = 10_000
# Each set is repeated as later months, so that starting the command is a small part of the time.
LANGUAGE_COPIES = {"countries-fr": 6, "countries-ru": 20, "countries-ar": 6, "japanese-2016": 10}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run_command(file: Path, program: Sequence[object] = NEWSGLOBE) -> tuple[float, float]:
    """The seconds and peak megabytes of `newsglobe classify`."""
    command = [*program, "classify", file, "--json"]
    start = time.perf_counter()
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            # Listing the children reads every process's state, which would slow the command if done often.
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
    if process.returncode:
        raise SystemExit(f"classify failed on {file}")
    return time.perf_counter() - start, peak / 2**20


def count_words(file: Path) -> None:
    with gzip.open(file) as lines:
        rows = map(json.loads, lines)
        CountVectorizer().fit_transform([f"{row.get('title')} {row.get('summary')}" for row in rows])


def write(file: Path, rows: Iterator[dict]) -> Path:
    with gzip.open(file, "wt", compresslevel=1) as out:
        out.writelines(json.dumps(row) + "\n" for row in rows)
    return file


def rows_of(file: Path, copies: int = 1) -> Iterator[dict]:
    """The file's rows, then the same again as if they were the months that follow."""
    for copy in range(copies):
        with gzip.open(file) as lines:
            for row in map(json.loads, lines):
                published = datetime.fromisoformat(row["published"]) + timedelta(days=113 * copy)
                yield row | {"id": f"{row['id']}-{copy}", "published": published.isoformat()}


def commands(archive: Path, folder: Path, quick: bool) -> Iterator[Figure]:
    small = write(folder / "small.jsonl.gz", islice(rows_of(archive), 10))
    yield Figure("classify, 10 items", run_command(small)[0], "s", at_most=1.5)
    if quick:
        part = write(folder / "part.jsonl.gz", islice(rows_of(archive), QUICK_ITEMS))
        yield Figure(f"classify, {QUICK_ITEMS:,} items", run_command(part)[0], "s")
        return
    baseline = seconds(lambda: count_words(archive))
    usual, usual_memory = run_command(archive)
    yield Figure("classify, rss-2023-spring", usual, "s")
    yield Figure("The same, over reading it with CountVectorizer", usual / baseline, "times", at_most=3)
    yield Figure("Its peak memory", usual_memory, "MB")
    long, long_memory = run_command(write(folder / "long.jsonl.gz", rows_of(archive, 10)))
    yield Figure("classify, ten times as many days", long / usual, "times as long", at_most=12)
    yield Figure("Its peak memory", long_memory / usual_memory, "times as much", at_most=2)


def other_languages(data: Path, folder: Path) -> Iterator[Figure]:
    for name, copies in LANGUAGE_COPIES.items():
        file = write(folder / f"{name}.jsonl.gz", rows_of(data / "news" / f"{name}.jsonl.gz", copies))
        ratio = run_command(file)[0] / seconds(lambda file=file: count_words(file))
        yield Figure(f"classify, {name}, over CountVectorizer", ratio, "times", at_most=4)


def steps(archive: Path, quick: bool) -> Iterator[Figure]:
    items = list(islice(newsglobe.read(archive), QUICK_ITEMS * (1 if quick else 7)))
    for method in ("default", "paper", "seeds"):
        took = seconds(lambda method=method: newsglobe.classify(items[:QUICK_ITEMS], method=method))
        yield Figure(f"newsglobe.classify, method {method}", QUICK_ITEMS / took, "items/s")
    lexicon = load_lexicon()
    by_day = groupby(items, lambda item: item.published.date())
    tokens = {day: Tokenizer(lexicon).tokenize(list(todays)) for day, todays in by_day}
    days = {day: count(todays) for day, todays in tokens.items()}
    last = max(days)
    dictionary = learn(days, last, DEFAULT_WINDOW_DAYS)
    took = seconds(lambda: Dictionary.from_chunks(learn(days, last, DEFAULT_WINDOW_DAYS).to_chunks()))
    yield Figure(f"Learning and passing on a dictionary of {len(dictionary):,} names", took, "s")
    stored = [counts.to_bytes() for counts in days.values()]
    yield Figure(
        "Reading a day's stored counts",
        seconds(lambda: list(map(Counts.from_bytes, stored))) / len(stored),
        "s",
    )
    one = tokens[last][:1]
    took = seconds(lambda: [label(one, dictionary, lexicon) for _ in range(100)])
    yield Figure("Labelling one item by itself", took * 10, "ms")


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    archive = data / "news/rss-2023-spring.jsonl.gz"
    with TemporaryDirectory() as folder:
        yield from commands(archive, Path(folder), quick)
        if not quick:
            yield from other_languages(data, Path(folder))
    yield from steps(archive, quick)


if __name__ == "__main__":
    main(measure)
