from datetime import UTC, datetime, timedelta, timezone
from email.utils import format_datetime

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.reading.dates import AmbiguousDateError, parse_date

MOMENTS = st.datetimes(datetime(1975, 1, 1), datetime(2049, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2025-03-04T10:30:00+01:00", "2025-03-04 09:30"),
        ("2025-03-04 10:30:00 UTC", "2025-03-04 10:30"),
        ("2025-03-04 10:30:00 +0100", "2025-03-04 09:30"),
        ("2025-03-04T10:30:00.123 EST", "2025-03-04 15:30"),
        ("2025-3-4", "2025-03-04 00:00"),
        ("2025/03/04 9:05", "2025-03-04 09:05"),
        ("2025-03-04 24:00", "2025-03-05 00:00"),
        ("20250304", "2025-03-04 00:00"),
        ("20250304103000", "2025-03-04 10:30"),
        ("20250304T103000Z", "2025-03-04 10:30"),
        ("2025-03", "2025-03-01 00:00"),
        ("March 2025", "2025-03-01 00:00"),
        ("45720", "2025-03-04 00:00"),
        ("45720,4375", "2025-03-04 10:30"),
        ("1741084200", "2025-03-04 10:30"),
        ("1741084200000", "2025-03-04 10:30"),
        ("04.03.2025", "2025-03-04 00:00"),
        ("04.03.2025 10.30", "2025-03-04 10:30"),
        ("4. 3. 25 10:30", "2025-03-04 10:30"),
        ("31/01/2024", "2024-01-31 00:00"),
        ("1/31/24 12:15 AM", "2024-01-31 00:15"),
        ("03/03/2025", "2025-03-03 00:00"),
        ("04-Mar-25", "2025-03-04 00:00"),
        ("04MAR2025", "2025-03-04 00:00"),
        ("26-FEB-1987 15:01:00.79", "1987-02-26 15:01"),
        ("March 4th, 2025 at 3 p.m. ET", "2025-03-04 20:00"),
        ("Sept. 4, 2025 - 3:10pm ET", "2025-09-04 19:10"),
        ("Tue Mar 04 10:30:00 +0100 2025", "2025-03-04 09:30"),
        ("Tue Mar 04 2025 10:30:00 GMT+0100 (Central European Standard Time)", "2025-03-04 09:30"),
        ("4 March 2025 10:30 GMT+2", "2025-03-04 08:30"),
        ("4 July 2025 10:30 Europe/Paris", "2025-07-04 08:30"),
        ("2025年3月4日 午後3時10分 JST", "2025-03-04 06:10"),
        ("２０２５／０３／０４", "2025-03-04 00:00"),
    ],
)
def test_spellings(text, expected):
    assert f"{parse_date(text):%Y-%m-%d %H:%M}" == expected


@pytest.mark.parametrize(
    ("zone", "clock"),
    [
        ("IST", "06:30"),
        ("BST", "11:00"),
        ("CEST", "10:00"),
        ("AEST", "02:00"),
        ("JST", "03:00"),
        ("PDT", "19:00"),
    ],
)
def test_named_zones(zone, clock):
    assert f"{parse_date(f'Fri, 04 Jul 2025 12:00:00 {zone}'):%H:%M}" == clock


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Seg, 24 Set 2018 19:42:40 -0300", "2018-09-24"),
        ("mar, 04 feb 2025 10:00:00 GMT", "2025-02-04"),
        ("mardi 4 fevrier 2025 à 10h30", "2025-02-04"),
        ("1er août 2025", "2025-08-01"),
        ("Di, 4. Mrz 2025 10:00 Uhr MEZ", "2025-03-04"),
        ("4 de diciembre de 2025", "2025-12-04"),
        ("4 мая 2025 г.", "2025-05-04"),
        ("৪ মার্চ, ২০২৫", "2025-03-04"),
    ],
)
def test_local_month_names(text, expected):
    assert f"{parse_date(text):%Y-%m-%d}" == expected


@pytest.mark.parametrize("language", "fr de es pt it nl sv fi pl cs hu tr ru uk el ar hi id ja ko zh".split())  # noqa: SIM905
def test_every_month_of_a_language(language):
    for month in range(1, 13):
        day = datetime(2025, month, 4, tzinfo=UTC)
        assert parse_date(format_date(day, "full", language)) == day


@pytest.mark.parametrize(
    ("zone", "hour"),
    [
        ("cest", 10),
        ("Eastern Standard Time", 17),
        ("(Pacific Time)", 20),
        ("МСК", 9),
        ("UT", 12),
        ("SAT", 12),
    ],
)
def test_other_spellings_of_a_zone(zone, hour):
    assert parse_date(f"1 Feb 2025 12:00 {zone}").hour == hour


@pytest.mark.parametrize("zone", ["XYZT", "(AMT)", "China Standard Time", "America/Indiana"])
def test_an_unknown_zone_is_not_taken_for_utc(zone):
    with pytest.raises(ValueError, match=f"time zone '{zone.strip('()')}' is unknown"):
        parse_date(f"1 Feb 2025 12:00 {zone}")


def test_day_and_month_are_not_guessed():
    with pytest.raises(AmbiguousDateError, match="01/02/2024"):
        parse_date("01/02/2024 10:00")
    assert parse_date("01/02/2024", day_first=True).month == 2
    assert parse_date("01/02/2024", day_first=False).month == 1


@pytest.mark.parametrize(
    "text",
    ["", "soon", "2 days ago", "4 March", "Q1 2025", "2025-02-30", "13/13/2025", "12", "10:30", "9" * 400],
)
def test_what_is_no_date(text):
    with pytest.raises(ValueError, match="is not a date"):
        parse_date(text)


@settings(derandomize=True, deadline=None)
@given(MOMENTS, st.integers(-12 * 4, 14 * 4))
def test_a_moment_survives_each_spelling(moment, quarter_hours):
    moment = moment.replace(microsecond=0)
    local = moment.astimezone(timezone(timedelta(minutes=15 * quarter_hours)))
    for text in (local.isoformat(), format_datetime(local), f"{local:%B %d, %Y %I:%M:%S %p %z}"):
        assert parse_date(text) == moment
    assert parse_date(f"{local:%d/%m/%Y %H:%M:%S %z}", day_first=True) == moment
    assert parse_date(moment.timestamp()) == moment


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"0129/.:-+ T٣", "2025", "Mar", "pm", "Europe/X", "IST"])).map("".join))
def test_any_text_gives_a_utc_moment_or_a_value_error(text):
    try:
        moment = parse_date(text)
    except ValueError:
        return
    assert moment.utcoffset() == timedelta(0)
