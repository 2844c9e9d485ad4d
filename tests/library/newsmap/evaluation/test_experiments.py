"""The experiments, on predictions whose figures can be worked out on paper."""

from datetime import date

import pytest

from newsglobe.newsmap.evaluation.experiments import run_experiments
from newsglobe.newsmap.evaluation.measures import Prediction
from newsglobe.newsmap.evaluation.plots import save_plots
from newsglobe.newsmap.evaluation.tables import table_of
from newsglobe.newsmap.evaluation.trials import LEARNING_METHODS, METHODS, Trials

EARLY, FREEZE, SUNDAY, MONDAY = date(2024, 1, 2), date(2024, 1, 9), date(2024, 1, 14), date(2024, 1, 15)
ANSWERS = [
    *[Prediction("FR", "FR", 0.95, 3.0, 1, EARLY)] * 4,
    Prediction("FR", "DE", 0.45, 1.0, 2, SUNDAY),
    Prediction("DE", "DE", 0.85, 2.0, 20, MONDAY),
    Prediction("JP", None, 0.0, 0.0, 0, MONDAY),
    Prediction(None, "IT", 0.45, 1.0, 2, MONDAY),
    Prediction(None, None, 0.0, 0.0, 0, MONDAY),
]
SILENT = [Prediction(prediction.gold, day=prediction.day) for prediction in ANSWERS]


def experiments_on(predictions):
    daily = {(method, "daily"): predictions for method in METHODS}
    frozen = {(method, "frozen"): SILENT for method in LEARNING_METHODS}
    return run_experiments(Trials(daily | frozen, FREEZE))


def columns(name, *keys, **where):
    rows = experiments_on(ANSWERS)[name].where(**{"method": "default"} | where)
    return [tuple(row[key] for key in keys) for row in rows]


def test_macro_averages_leave_out_countries_with_under_five_items():
    assert columns("overall", "precision", "recall", "macro_precision", "macro_recall") == [
        (5 / 7, 5 / 7, 1.0, 0.8)
    ]


def test_placeless_items_are_counted_apart():
    assert columns("placeless", "placeless", "share_labelled") == [(2, 0.5)]


def test_countries_come_commonest_first_with_their_error_in_frequency():
    assert columns("countries", "country", "precision", "recall", "frequency_error") == [
        ("FR", 1.0, 0.8, -0.2),
        ("DE", 0.5, 1.0, 1.0),
        ("JP", None, 0.0, -1.0),
        ("IT", 0.0, None, None),
    ]
    (band,) = columns("frequencies", "countries", "mean_error", "mean_absolute_error")
    assert band == pytest.approx((3, -0.2 / 3, 2.2 / 3))


def test_a_threshold_trades_recall_for_precision():
    assert columns("thresholds", "precision", "recall", threshold=0.5) == [(1.0, 5 / 7)]
    by_score = columns("thresholds", "threshold", "labelled", method="paper")
    assert (by_score[0], by_score[-1]) == ((1.0, 7), (3.0, 4))


def test_items_with_many_names_share_the_last_row():
    assert columns("known_names", "known_names", "recall") == [(0, 0.0), (1, 1.0), (2, 0.0), (8, 1.0)]
    assert table_of(experiments_on(ANSWERS)["known_names"])[1][-1][:2] == ["default", "8+"]


def test_weeks_start_on_monday_and_follow_the_freeze():
    assert columns("weeks", "dictionary", "week", "gold", "recall") == [
        ("daily", date(2024, 1, 8), 1, 0.0),
        ("daily", MONDAY, 2, 0.5),
        ("frozen", date(2024, 1, 8), 1, 0.0),
        ("frozen", MONDAY, 2, 0.0),
    ]


def test_the_table_of_countries_sets_the_methods_side_by_side():
    headings, rows = table_of(experiments_on(ANSWERS)["countries"])
    assert headings[:4] == ["Country", "Gold", "Seeds precision", "Seeds recall"]
    assert [row[:4] for row in rows] == [
        ["FR", "5", "1.000", "0.800"],
        ["DE", "1", "0.500", "1.000"],
        ["JP", "1", "-", "0.000"],
    ]


def test_plots_cope_with_no_label_at_all_and_a_class_named_like_a_formula(tmp_path):
    predictions = [Prediction(r"$\oops$", day=MONDAY)]
    drawn = {path.stem for path in save_plots(experiments_on(predictions), tmp_path)}
    assert drawn == {"overall", "countries", "thresholds", "known_names", "weeks", "frequencies"}
