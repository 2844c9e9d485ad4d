"""Bad rows, ids and dates: no row is lost, and nothing is guessed in silence."""

import json
from contextlib import closing

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import newsglobe
from newsglobe.errors import InputError, NewsglobeError
from newsglobe.reading.archives.distinct_ids import DistinctIds
from newsglobe.reading.archives.table import read_table


def outcome(path, **options):
    bad = []
    titles = [item.title for item in newsglobe.read(path, on_bad_row=bad.append, **options)]
    return titles, {row.place.partition(", ")[2]: row.reason for row in bad}


def days(path, **options):
    return [item.published and f"{item.published:%Y-%m-%d}" for item in newsglobe.read(path, **options)]


def test_bad_csv_rows_have_their_line_numbers(saved):
    lines = [
        "Press review",
        "id,date,title",
        '1,2025-03-01,"Two\nlines"',
        "2,soon,Bad date",
        "3,2025-03-01,",
        "4,2025-03-01,Floods, unquoted",
        '5,2025-03-01,"Never closed',
        "6,2025-03-01,Kept",
        '7,2025-03-01,"Also, kept"',
    ]
    titles, bad = outcome(saved("a.csv", "\n".join(lines)))
    assert titles == ["Two\nlines", "Kept", "Also, kept"]
    assert list(bad) == ["line 5", "line 6", "line 7", "line 8"]
    causes = ["'soon' is not a date", "no text", "4 cells under a header of 3", "quotation mark"]
    assert all(cause in reason for cause, reason in zip(causes, bad.values(), strict=True))


def test_two_stray_quotes_swallow_no_row_between_them(saved):
    titles, bad = outcome(saved("a.csv", 'id,title\n1,"Open\n2,Kept\n3,"Open too\n4,Last\n'))
    assert (titles, list(bad)) == (["Kept", "Last"], ["line 2", "line 4"])


def test_bad_json_lines_have_their_line_numbers(saved):
    titles, bad = outcome(
        saved("a.jsonl", '{"title": "cut\n\n{"title": "Kept"}\n[1]\n{"id": 3}\n{"title": "Too"}')
    )
    assert (titles, list(bad)) == (["Kept", "Too"], ["line 1", "line 4", "line 5"])


def test_a_bad_row_of_a_workbook_has_the_number_that_excel_shows(tmp_path):
    workbook = openpyxl.Workbook()
    for cell, value in {"B3": "id", "C3": "title", "B4": 1, "C4": "Kept", "B6": 2}.items():
        workbook.active[cell] = value
    workbook.save(tmp_path / "a.xlsx")
    titles, bad = outcome(tmp_path / "a.xlsx")
    assert (titles, list(bad)) == (["Kept"], ["row 6"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "title\nKöln\nKept\n"),
        ("a.jsonl", '{"title": "Köln"}\n{"title": "Kept"}'),
    ],
)
def test_a_file_in_another_encoding_is_refused_whole(saved, name, text):
    with pytest.raises(InputError, match=r"not UTF-8 near .*--encoding cp1252"):
        outcome(saved(name, text.encode("cp1252")))


def test_without_a_callback_bad_rows_are_logged(saved, caplog):
    assert len(list(newsglobe.read(saved("a.csv", "id,title\n1,\n2,Kept\n")))) == 1
    assert "a.csv, line 2: the item has no text" in caplog.text


def test_distinct_ids_stay_distinct(saved):
    ids = ["007", 7, "7.0", "A", "a", 0, "NA", 2**70, 2**70 + 1]
    path = saved("a.jsonl", "\n".join(json.dumps({"id": each, "title": "Same"}) for each in ids))
    assert [item.id for item in newsglobe.read(path)] == list(map(str, ids))


def test_a_repeated_id_gets_a_suffix_and_a_warning(saved, caplog):
    paths = [saved("a.csv", "id,title\n7,One\n7,Two\n"), saved("b.csv", "id,title\n7,Three\n")]
    assert [item.id for item in newsglobe.read(paths)] == ["7", "7~2", "7~3"]
    assert "b.csv, line 2: the id '7' is taken, so this row has '7~3'" in caplog.text


def test_rows_without_ids_get_stable_ones_and_all_stay(saved, caplog):
    first, second, copy = newsglobe.read(saved("a.csv", "title\nOne\nTwo\nOne\n"))
    assert [item.id for item in newsglobe.read(saved("b.csv", "headline\nTwo\nOne\n"))] == [
        second.id,
        first.id,
    ]
    assert copy.id == f"{first.id}~2"
    assert "is taken" not in caplog.text


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["7", "7~2", "7~3", "7~2~2", "8"]), max_size=12), st.integers(1, 5))
def test_ids_are_distinct_and_the_same_when_they_spill_to_disk(wanted, held):
    with closing(DistinctIds()) as roomy, closing(DistinctIds(held)) as tight:
        ids = list(map(roomy.claim, wanted))
        assert list(map(tight.claim, wanted)) == ids
    assert len(set(ids)) == len(wanted)


def test_a_later_date_settles_the_order_of_day_and_month(saved):
    assert days(saved("a.csv", "date,title\n01/02/2024,A\n13/02/2024,B\n")) == ["2024-02-01", "2024-02-13"]
    assert days(saved("b.csv", "date,title\n01/02/2024,A\n1/13/2024,B\n")) == ["2024-01-02", "2024-01-13"]


def test_ambiguous_dates_need_the_option(saved):
    path = saved("a.csv", "date,title\n01/02/2024,A\n")
    with pytest.raises(NewsglobeError, match=r"a\.csv, line 2: '01/02/2024'.*--date-order"):
        days(path)
    assert days(path, date_order="month-first") == ["2024-01-02"]


def test_dates_in_both_orders_are_refused(saved):
    with pytest.raises(NewsglobeError, match=r"'13/02/2024' in line 2 .* '02/13/2024' in line 3"):
        days(saved("a.csv", "date,title\n13/02/2024,A\n02/13/2024,B\n"))


def test_missing_and_unset_dates_are_none(saved):
    assert days(saved("a.csv", "date,title\n,A\nNaT,B\n0,C\n1970-01-01T00:00:00Z,D\n")) == [None] * 4


def test_a_date_column_under_an_unknown_name_is_pointed_out(saved, caplog):
    assert days(saved("a.csv", "print_date,title\n2024-01-02,A\n")) == [None]
    assert "--column 'published=print_date'" in caplog.text


def test_other_tables_get_the_same_care(saved):
    path = saved("gold.csv", "\ufeffMy labels;\r\nID;Label\r\n007; NA\r\n;\r\n")
    names = {"id": ["id"], "country": ["country", "label"]}
    expected = [(f"{path}, line 3", {"id": "007", "country": "NA"})]
    assert list(read_table(path, names)) == expected
    with pytest.raises(NewsglobeError, match="no column for note among 'ID', 'Label'"):
        list(read_table(path, names | {"note": ["note"]}))
