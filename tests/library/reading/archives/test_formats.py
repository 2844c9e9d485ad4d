"""The same three items, as different programs save them."""

import csv
import gzip
import io
import json
import subprocess
import sys
import unicodedata
from datetime import UTC, datetime

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import newsglobe
from newsglobe import Item
from newsglobe.errors import NewsglobeError
from tests.shared_data import SHARED, needs_shared

HEADER = ["id", "date", "headline", "description"]
ROWS = [
    ["007", "2025-03-01", "Floods hit Köln", 'Rivers rose, said "officials"; more to come'],
    ["7", "2025-03-14", "Élection in France", "Paris votes\ntoday"],
    ["x", "2025-02-02", "Rates rise", "Tokyo acts"],
]
ITEMS = [Item(id=i, published=day, title=title, summary=summary) for i, day, title, summary in ROWS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def as_csv(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(data)
    return data.getvalue()


def as_parquet(records):
    data = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), data)
    return data.getvalue()


def read(path, **options):
    return list(newsglobe.read(path, on_bad_row=lambda bad: pytest.fail(str(bad)), **options))


FILES = {
    "clean.csv": as_csv(),
    "CAPITALS.CSV": as_csv([[name.upper() + " " for name in HEADER], *ROWS]),
    "other-names.csv": as_csv([["GUID", "pubDate", "Title", "Abstract"], *ROWS]),
    "bom.csv": as_csv().encode("utf-8-sig"),
    "crlf.csv": as_csv().replace("\n", "\r\n"),
    "cr.csv": as_csv().replace("\n", "\r"),
    "semicolons.csv": as_csv(delimiter=";"),
    "sep-line.csv": "sep=;\n" + as_csv(delimiter=";"),
    "tabs.tsv": as_csv(delimiter="\t"),
    "unicode-text.txt": as_csv(delimiter="\t").encode("utf-16"),
    "title-above.csv": as_csv([["Press review", "", "", ""], [], HEADER, *ROWS]),
    "details-above.csv": as_csv([["Title", "Press review"], ["Date", "2025-04-01"], HEADER, *ROWS]),
    "empty-rows.csv": as_csv([HEADER, ROWS[0], [], [" "], *ROWS[1:], [""] * 4]),
    "empty-columns.csv": as_csv([["", *row, "", ""] for row in (HEADER, *ROWS)]),
    "joined.csv": as_csv([HEADER, ROWS[0]]).encode("utf-8-sig")
    + as_csv([HEADER, *ROWS[1:]]).encode("utf-8-sig"),
    "day-first.csv": as_csv(
        [HEADER, *([i, "/".join(day.split("-")[::-1]), *rest] for i, day, *rest in ROWS)]
    ),
    "decomposed.csv": unicodedata.normalize("NFD", as_csv()).replace("Rates ", "Rates\xa0"),
    "csv-without-suffix": as_csv(),
    "csv-called.xls": as_csv(),
    "lines.jsonl": JSON_LINES,
    "powershell.jsonl": JSON_LINES.replace("\n", "\r\n").encode("utf-16"),
    "json-without-suffix": JSON_LINES,
    "array.json": json.dumps(RECORDS),
    "indented.json": json.dumps(RECORDS, indent=2),
    "jq.json": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "record-a-line.json": json.dumps(RECORDS).replace("}, ", "},\n"),
    "api.json": json.dumps({"status": "ok", "articles": RECORDS}),
    "api-indented.json": json.dumps({"status": "ok", "articles": RECORDS}, indent=2),
    "plain.xlsx": as_workbook(news=[HEADER, *ROWS]),
    "dates.xlsx": as_workbook(
        news=[HEADER, *([i, datetime.fromisoformat(d), *rest] for i, d, *rest in ROWS)]
    ),
    "notes.xlsx": as_workbook(
        notes=[["Description"], ["Made in April"]], news=[["Review"], [], HEADER, *ROWS]
    ),
    "two-sheets.xlsx": as_workbook(early=[HEADER, ROWS[0]], late=[HEADER, *ROWS[1:]], empty=[]),
    "typed.parquet": as_parquet([r | {"date": datetime.fromisoformat(r["date"]).date()} for r in RECORDS]),
}


@pytest.mark.parametrize("packed", [False, True], ids=["plain", "gzipped"])
@pytest.mark.parametrize("name", FILES)
def test_each_way_of_saving_gives_the_same_items(saved, name, packed):
    path = saved(name, FILES[name])
    assert read(saved(f"{name}.gz", gzip.compress(path.read_bytes())) if packed else path) == ITEMS


@pytest.mark.parametrize("name", ["semicolons.csv", "lines.jsonl", "plain.xlsx", "typed.parquet"])
def test_standard_input(saved, monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(saved(name, FILES[name]).read_bytes())))
    assert read("-") == ITEMS


def test_plain_text_has_an_item_a_line_or_is_one_article(saved):
    path = saved("news.txt", "[Update] Floods, again\n\nSummary\nRates rise\n")
    assert [item.body for item in read(path)] == ["[Update] Floods, again", "Summary", "Rates rise"]
    assert [item.body for item in read(path, format="article")] == [path.read_text().strip()]


def test_a_single_column_keeps_its_commas(saved):
    items = read(saved("one.csv", "Review\n\nHeadline\nFloods, again\nRates; rise\n"))
    assert [item.title for item in items] == ["Floods, again", "Rates; rise"]


def test_a_tab_separated_file_without_quoting(saved):
    items = read(saved("raw.tsv", 'id\ttitle\n1\t"Never again", says minister\n2\t"Open quote\n3\tPlain\n'))
    assert [item.title for item in items] == ['"Never again", says minister', '"Open quote', "Plain"]


@pytest.mark.parametrize(
    "document",
    [
        '<rss version="2.0"><channel><item><title>Floods &amp; fires</title></item></channel></rss>',
        '{"version": "https://jsonfeed.org/version/1.1", "items": [{"id": "1", "title": "Floods & fires"}]}',
    ],
)
def test_a_feed_file(saved, document):
    assert [item.title for item in read(saved("download", document))] == ["Floods & fires"]


def test_quotes_that_were_not_doubled(saved):
    [item] = read(saved("naive.csv", '"id","title"\n"1","He said "no" today"\n'))
    assert (item.id, item.title) == ("1", 'He said "no" today')


def test_parquet_times_in_nanoseconds(saved):
    time = pyarrow.scalar(1741084200_000_000_123, pyarrow.timestamp("ns", "Europe/Paris"))
    [item] = read(saved("a.parquet", as_parquet([{"date": time, "title": "Floods"}])))
    assert item.published == datetime(2025, 3, 4, 10, 30, tzinfo=UTC)


def test_columns_can_be_named(saved):
    path = saved("own.csv", "Nr,Wann,Zeile,title\n1,2025-03-01,Floods,Dr\n")
    expected = Item(id="1", published="2025-03-01", title="Floods")
    assert read(path, columns={"id": "nr", "date": "Wann", "title": "Zeile"}) == [expected]


def test_a_familiar_name_that_means_something_else_can_be_ignored(saved):
    [item] = read(saved("own.csv", "day,title\nMonday,Floods\n"), columns={"published": ""})
    assert (item.published, item.title) == (None, "Floods")


def test_a_cell_merged_over_rows_belongs_to_each(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [[], [None, "date", "title"], [None, "2025-03-01", "Floods"], [None, None, "Fires"]]:
        workbook.active.append(row)
    workbook.active.merge_cells("B3:B4")
    workbook.save(tmp_path / "merged.xlsx")
    assert [item.published.day for item in read(tmp_path / "merged.xlsx")] == [1, 1]


def test_a_sheet_and_an_encoding_can_be_named(saved):
    assert read(saved("two.xlsx", FILES["two-sheets.xlsx"]), sheet="Late") == ITEMS[1:]
    assert read(saved("ansi.csv", as_csv().encode("cp1252")), encoding="cp1252") == ITEMS


def test_values_as_apis_and_data_frames_write_them(saved):
    record = {
        "title": {"main": "<b>Floods</b> &amp; fires"},
        "description": float("nan"),
        "content": ["BP <BP> said so.", "Second."],
        "source": {"id": None, "name": "Wire"},
        "publishedAt": 1741084200000,
        "language": "English",
        "url": "NA",
        "story": "politics",
        "collection": "My things",
    }
    [item] = read(saved("api.jsonl", json.dumps(record)))
    assert item.model_dump(exclude_defaults=True, exclude={"id"}) == {
        "title": "Floods & fires",
        "body": "BP <BP> said so.\n\nSecond.",
        "source": "Wire",
        "published": datetime(2025, 3, 4, 10, 30, tzinfo=UTC),
        "lang": "en",
    }


def test_our_own_output_keeps_its_stories(saved):
    item = Item(id="1", title="Floods", story="abc")
    assert read(saved("tail.jsonl", item.encode())) == [item]


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        (
            "a.csv",
            "nr,kind,zeile\n1,article,Floods\n2,post,Fires\n",
            {},
            "among 'nr', 'kind', 'zeile'.*--column",
        ),
        ("a.txt", "id;date;zeile\n1;2025-03-01;Floods\n", {}, "among 'id', 'date', 'zeile'"),
        ("a.csv", "Überschrift\nFloods\n".encode("cp1252"), {}, "--encoding"),
        ("a.jsonl", '{"zeile": "Floods"}\n', {}, "no column for title or summary or body among 'zeile'"),
        ("a.csv", as_csv(), {"columns": {"published": "when"}}, "no column for 'when'"),
        ("a.csv", as_csv(), {"columns": {"colour": "id"}}, "no field 'colour'"),
        ("a.csv", as_csv(), {"encoding": "klingon"}, "no text encoding called 'klingon'"),
        ("a.json", '[\n{"title": "Floods"},\n]', {}, "not valid JSON.* line 3"),
        ("a.xlsx", FILES["plain.xlsx"], {"sheet": "other"}, "no sheet is called 'other'; there are 'news'"),
        ("a.xlsx", FILES["plain.xlsx"][:900], {}, "not a workbook"),
        ("a.parquet", FILES["typed.parquet"][:200], {}, "not a Parquet file"),
        ("a.jsonl.gz", gzip.compress(JSON_LINES.encode())[:-20], {}, "damaged or cut short"),
        ("a.pdf", b"%PDF-1.7\n", {}, "this is not JSON, CSV"),
        ("a.html", "<!doctype html><html><body>Floods</body></html>", {}, "HTML page"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_a_file_that_cannot_be_read_says_why(saved, name, content, options, message):
    with pytest.raises(NewsglobeError, match=message):
        read(saved(name, content), **options)


def test_a_missing_file_is_noticed_before_any_is_read(saved, tmp_path):
    with pytest.raises(NewsglobeError, match=r"gone\.csv: no such file"):
        next(newsglobe.read([saved("a.csv", as_csv()), tmp_path / "gone.csv"]))


def test_heavy_libraries_load_only_for_their_formats(saved):
    code = "import sys, newsglobe; list(newsglobe.read(sys.argv[1:])); print(*sys.modules)"
    paths = [saved("a.csv", as_csv()), saved("a.jsonl", JSON_LINES)]
    loaded = subprocess.run([sys.executable, "-c", code, *paths], capture_output=True, text=True, check=True)
    assert not {"pyarrow", "python_calamine", "feedparser", "babel", "numpy"} & set(loaded.stdout.split())


CELLS = st.text(st.sampled_from("ab \"',;\t|\né日"), min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_well_quoted_table_is_read_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(as_csv([("title", "text"), *rows], delimiter=separator), "utf-8")
    assert [(item.title, item.body) for item in read(path)] == rows


@needs_shared
def test_the_reuters_archive_has_one_bad_row():
    bad = []
    assert (
        sum(1 for _ in newsglobe.read(SHARED / "news/reuters-1987.jsonl.gz", on_bad_row=bad.append)) == 21_577
    )
    assert [row.place.rpartition(", ")[2] for row in bad] == ["line 12794"]
