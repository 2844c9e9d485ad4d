import csv
import re
from collections import Counter
from datetime import date

from benchmarks import accuracy_page
from benchmarks.accuracy import CHECK, TARGETS
from newsglobe.newsmap.evaluation.experiments import run_experiments
from newsglobe.newsmap.evaluation.measures import Prediction
from newsglobe.newsmap.evaluation.trials import METHODS, Trials
from newsglobe.newsmap.lexicon import load_lexicon

DAY = date(2024, 2, 1)
ANSWERS = [
    *[Prediction("US", "US", 0.9, 2.0, 1, DAY)] * 90,
    *[Prediction("US", "GB", 0.6, 1.0, 2, DAY)] * 10,
    Prediction("GB", None, day=DAY),
    Prediction(None, None, day=DAY),
]


def test_a_run_replaces_every_table_and_keeps_the_prose(tmp_path, monkeypatch):
    before = accuracy_page.PAGE.read_text(encoding="utf-8")
    page = tmp_path / "accuracy.md"
    page.write_text(before.replace("<!-- end -->", "stale\n<!-- end -->"), encoding="utf-8")
    monkeypatch.setattr(accuracy_page, "PAGE", page)
    conditions = ("daily", "no headlines", "live", "frozen")
    trials = Trials({(method, each): ANSWERS for method in METHODS for each in conditions}, date(2024, 1, 1))
    check = {("guardian-2025", method): ANSWERS for method in METHODS}

    accuracy_page.write_page({"guardian-2025": run_experiments(trials)}, check, TARGETS)

    after = page.read_text(encoding="utf-8")
    assert "stale" not in after
    assert "**0.896** (target 0.91, missed)" in after
    assert "| default | both | 0.000 (0 of 1) | 0.900 (90 of 100) | 0.000 (0 of 1) |" in after
    tables = re.compile(r"<!-- table.*?end -->", re.DOTALL)
    assert tables.split(after) == tables.split(before)
    assert {plot.name for plot in tmp_path.glob("*.png")} == set(re.findall(r"[\w-]+\.png", after))


def test_the_check_holds_ids_and_countries_and_no_text():
    with CHECK.open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["set", "id", "country"]
    assert Counter(row["set"] for row in rows) == {"guardian-2025": 200, "rss-2023-spring": 200}
    assert {row["country"] for row in rows} - set(load_lexicon().countries) == {""}
