import re
from collections import Counter

from benchmarks import accuracy_page
from benchmarks.accuracy import SAMPLE, TARGETS
from benchmarks.lessons import DATA, read_rows
from newsglobe.newsmap.evaluation.measures import Prediction
from newsglobe.newsmap.evaluation.trials import METHODS
from newsglobe.newsmap.lexicon import load_lexicon

GOLD = [*[Prediction("US", "US", 0.9)] * 90, *[Prediction("US", "GB", 0.6)] * 10, Prediction("GB")]


def test_a_run_replaces_every_table_and_keeps_the_prose(tmp_path, monkeypatch):
    before = accuracy_page.PAGE.read_text(encoding="utf-8")
    page = tmp_path / "accuracy.md"
    page.write_text(before.replace("<!-- end -->", "stale\n<!-- end -->"), encoding="utf-8")
    monkeypatch.setattr(accuracy_page, "PAGE", page)
    sample = {method: [*GOLD, Prediction(None), Prediction(None, "FR")] for method in METHODS}
    results = accuracy_page.SetResults(dict.fromkeys(METHODS, GOLD[:50]), GOLD, sample)
    french = results._replace(sample={method: [*GOLD[:9], Prediction(None, "FR")] for method in METHODS})

    accuracy_page.write_page({"guardian-2025": results, "countries-fr": french}, TARGETS)

    after = page.read_text(encoding="utf-8")
    assert "stale" not in after
    assert "| **0.896** | 0.92, missed | 0.150 | 1.000 |" in after
    assert "| guardian-2025 | 101 | 10 | GB for US 10 | 1 | GB 1 |" in after
    assert "| English | default | 0.891 | 0.891 | 0.500 (1 of 2) |" in after
    assert "| Others | default | 0.900 | 1.000 | 1.000 (1 of 1) |" in after
    tables = re.compile(r"<!-- table.*?end -->", re.DOTALL)
    assert tables.split(after) == tables.split(before)


def test_the_random_sample_holds_no_text_and_is_not_fitted_on():
    rows = read_rows(SAMPLE)
    assert list(rows[0]) == ["set", "id", "country"]
    others = {f"countries-{language}": 150 for language in ("de", "es", "fr", "pl")}
    assert Counter(row["set"] for row in rows) == {"guardian-2025": 600, "rss-2023-spring": 600, **others}
    assert {row["country"] for row in rows} - set(load_lexicon().countries) == {""}
    assert {row["id"] for row in rows}.isdisjoint(row["id"] for row in read_rows(DATA / "tuning-sample.csv"))
