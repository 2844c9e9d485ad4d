import json
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from newsglobe.messages.base import explain
from newsglobe.messages.images import ImageRequest
from newsglobe.messages.items import Item


def read(value, field="published"):
    return getattr(Item.decode(json.dumps({"title": "Floods", field: value})), field)


@pytest.mark.parametrize("field", ["published", "first_seen"])
@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("20250304", "2025-03-04"),
        (20250304, "2025-03-04"),
        (20250304.0, "2025-03-04"),
        (" 19870226 ", "1987-02-26"),
        ("202503041230", "2025-03-04T12:30"),
        (20250304123005, "2025-03-04T12:30:05"),
        ("20250304T123005+0100", "2025-03-04T11:30:05"),
        ("2025-03-04", "2025-03-04"),
        (1741091405, "2025-03-04T12:30:05"),
        ("1741091405.5", "2025-03-04T12:30:05.5"),
        (1741091405500, "2025-03-04T12:30:05.5"),
        (541350000, "1987-02-26T15:00"),
        (-315619200, "1960-01-01"),
    ],
)
def test_a_time_is_read_as_it_was_meant(field, value, expected):
    assert read(value, field) == datetime.fromisoformat(expected).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    "value",
    ["2025", 202503, "250304", "04032025", 20251304, 45720.5, "2025.03", 0, -1, 2099030412, 1e30, "1e999"],
)
def test_a_number_that_is_no_time_is_refused_with_advice(value):
    with pytest.raises(ValidationError) as refusal:
        read(value)
    assert explain(refusal.value).startswith("published: this number")


@settings(derandomize=True)
@given(st.dates(date(1700, 1, 1), date(2099, 1, 1)), st.sampled_from([str, int]))
def test_every_day_in_digits_is_that_day_in_every_field(day, kind):
    digits = kind(f"{day:%Y%m%d}")
    request = ImageRequest(id="1", query="kenya", since=digits, until=digits, deadline=digits)
    assert read(digits).date() == request.since == request.until == request.deadline.date() == day
