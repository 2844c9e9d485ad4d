"""Prints the default image of each query in image_queries.tsv, for a reader to judge.

Run `python -m benchmarks.image_reading FOLDER`, where the folder has the news sets.
"""

import csv
import sys
from itertools import groupby
from pathlib import Path

import newsglobe


def main(folder: Path) -> None:
    with Path(__file__).with_name("image_queries.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for name, queries in groupby(sorted(rows, key=lambda row: row["set"]), lambda row: row["set"]):
        corpus = newsglobe.Corpus(newsglobe.read(folder / f"{name}.jsonl.gz", on_bad_row=lambda _: None))
        for row in queries:
            words = corpus.image(row["query"]).words
            print(row["use"], name, row["query"], ", ".join(word.word for word in words), sep="\t")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
