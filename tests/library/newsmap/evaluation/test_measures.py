import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from newsglobe.newsmap.evaluation.measures import (
    Prediction,
    Tally,
    calibration_error,
    macro_average,
    tally,
    tally_by_country,
)

COUNTRIES = ["FR", "DE", "JP"]
country = st.sampled_from([*COUNTRIES, None])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.builds(Prediction, country, country), min_size=1, max_size=30))
def test_micro_and_macro_averages_agree_with_scikit_learn(predictions):
    def reference(average):
        gold, given = zip(
            *((prediction.gold or "", prediction.country or "") for prediction in predictions), strict=True
        )
        return precision_recall_fscore_support(
            gold, given, labels=COUNTRIES, average=average, zero_division=0
        )

    micro = tally(predictions)
    assert [micro.precision or 0, micro.recall or 0, micro.f1 or 0] == pytest.approx(reference("micro")[:3])
    tallies = [tally_by_country(predictions).get(code, Tally(0, 0, 0)) for code in COUNTRIES]
    macro = [macro_average(getattr(each, name) for each in tallies) for name in ("precision", "recall", "f1")]
    assert macro == pytest.approx(reference("macro")[:3])


def test_a_country_on_a_placeless_item_costs_precision_and_silence_there_costs_nothing():
    assert tally([Prediction("FR", "FR"), Prediction(None, "FR"), Prediction(None, None)]) == Tally(1, 2, 1)


def test_precision_without_any_label_is_unknown():
    assert tally([Prediction("FR")]).precision is None


def test_calibration_error_weighs_each_bin_by_its_labels():
    sure = [Prediction("FR", "FR", 1.0)] * 2 + [Prediction("DE", "FR", 0.9)]
    doubtful = [Prediction("FR", "FR", 0.4)]
    silent = [Prediction("FR")] * 10
    assert calibration_error(sure + doubtful + silent) == pytest.approx((0.9 + 0.6) / 4)


def test_errors_within_a_bin_cancel():
    assert calibration_error([Prediction("FR", "FR", 0.75)] * 3 + [Prediction("DE", "FR", 0.75)]) == 0
