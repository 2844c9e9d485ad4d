"""Reading each archive format from Python, and what `classify --out` adds to the command."""

import csv
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import openpyxl
import orjson
import pyarrow
import pyarrow.parquet

import newsglobe
from benchmarks.report import Figure, main

Rows = list[dict[str, str]]

_USUAL_SIZE = 10_000
_FIELDS = ("id", "published", "source", "title", "summary", "url")


def _save_json_lines(rows: Rows, path: Path) -> None:
    path.write_bytes(b"\n".join(map(orjson.dumps, rows)))


def _save_csv(rows: Rows, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([_FIELDS, *(row.values() for row in rows)])


def _save_excel(rows: Rows, path: Path) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for cells in (_FIELDS, *(row.values() for row in rows)):
        sheet.append(list(cells))
    workbook.save(path)


def _save_parquet(rows: Rows, path: Path) -> None:
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)


_FORMATS = {"JSON Lines": _save_json_lines, "CSV": _save_csv, "Excel": _save_excel, "Parquet": _save_parquet}
_SUFFIXES = (".jsonl", ".csv", ".xlsx", ".parquet")


def _microseconds_an_item(path: Path, count: int) -> float:
    next(newsglobe.read(path))  # Loads the format's library.
    start = time.process_time()
    deque(newsglobe.read(path), maxlen=0)
    return (time.process_time() - start) / count * 1e6


def _classify_seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    command = [Path(sys.executable).with_name("newsglobe"), "classify", *arguments]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def measure(data: Path, quick: bool) -> Iterator[Figure]:
    items = [item.model_dump(mode="json") for item in newsglobe.read(data / "news/guardian-2025.jsonl.gz")]
    with tempfile.TemporaryDirectory() as folder:
        for count in [_USUAL_SIZE] if quick else [_USUAL_SIZE, 10 * _USUAL_SIZE]:
            rows = [
                {field: " ".join((item[field] or "").split()) for field in _FIELDS} | {"id": str(number)}
                for number, item in enumerate(islice(cycle(items), count))
            ]
            for (name, save), suffix in zip(_FORMATS.items(), _SUFFIXES, strict=True):
                save(rows, path := Path(folder, f"news{suffix}"))
                yield Figure(
                    f"`read`, {name}, {count:,} items", _microseconds_an_item(path, count), "µs an item"
                )
            table = Path(folder, "news.csv")
            ratio = _classify_seconds(table, "--out", Path(folder, "out.csv")) / _classify_seconds(
                table, "--json"
            )
            yield Figure(f"`classify --out FILE.csv` against `--json`, {count:,} items", ratio, "times")
        _save_excel(rows[:10], small := Path(folder, "ten.xlsx"))
        yield Figure("`classify`, ten items in a workbook", _classify_seconds(small), "s", at_most=1.5)


if __name__ == "__main__":
    main(measure)
