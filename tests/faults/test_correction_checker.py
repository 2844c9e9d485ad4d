"""The check of corrections passes the right labels, and finds each kind of wrong one."""

import pytest

from tests.faults.correction_checker import COLLECTION, wrong_corrections

RIGHT = {
    "mended": {"country": "PE", "corrected": True},
    "undone": {"country": "CL"},
    "named": {"country": "HU"},
    "later": {"country": "HU"},
}


@pytest.mark.parametrize(
    ("item_id", "fault"),
    [
        ("mended", {"country": "KE"}),
        ("mended", {"summary": "take 1"}),
        ("undone", {"corrected": True}),
        ("later", {"country": None}),
    ],
)
def test_a_label_that_ignores_the_corrections_is_found(item_id, fault):
    labels = {key: {"collection": COLLECTION, "id": key, "summary": "take 2"} | RIGHT[key] for key in RIGHT}
    assert list(wrong_corrections(labels)) == []
    labels[item_id] |= fault
    [problem] = wrong_corrections(labels)
    assert item_id in problem
