"""Tables and JSON as other programs export them."""

import json
from datetime import UTC, datetime

import pandas as pd
import pytest

import newsglobe

TITLES = ["Floods close roads", "Strike ends"]
DAYS = [datetime(2025, 3, 3, tzinfo=UTC), datetime(2025, 3, 14, tzinfo=UTC)]
RECORDS = [{"title": title, "date": day.isoformat()} for title, day in zip(TITLES, DAYS, strict=True)]


def read(path):
    return list(newsglobe.read(path, on_bad_row=lambda bad: pytest.fail(str(bad))))


def dated_titles(path):
    return [(item.title, item.published) for item in read(path)]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        *(
            (header, "2025-03-03", "2025-03-14")
            for header in (
                *("newsHeadline,Date (UTC)", "headline_text,publish_date", "Titre,Date de publication"),
                *(
                    "Titulo,Fecha",
                    "Tytuł,Data",
                    "Заголовок,Дата",
                    "見出し,日付",
                    "العنوان,التاريخ",
                    "title,time",
                ),
            )
        ),
        ("title,published,date", ",2025-03-03", "2025-03-14,2020-01-01"),
        ("title,year,month,day", "2025,3,3", "2025.0,3.0,14.0"),
        ("Titel,Tag,Monat,Jahr", "3,März,2025", "14,März,2025"),
        ("title,Date,Month,Year", "3,3,2025", "14,3,2025"),
        ("title,date,day,year", "2025-03-03,Monday,2025", "2025-03-14,Friday,2025"),
        ("title,date,time", "03/03/2025,01:00 CET", "14/03/2025,"),
        ("HD,PD,SN", "3 March 2025,Wire", "14 March 2025,Wire"),
    ],
)
def test_headers_and_dates(saved, header, first, second):
    path = saved("a.csv", f"{header}\n{TITLES[0]},{first}\n{TITLES[1]},{second}\n")
    assert dated_titles(path) == list(zip(TITLES, DAYS, strict=True))


@pytest.mark.parametrize(
    "text", ["title,data\nRain,some notes\n", "title,time\nRain,10:30\n", "title\nRain\n"]
)
def test_a_table_without_dates_says_so(saved, caplog, text):
    assert dated_titles(saved("a.csv", text)) == [("Rain", None)]
    assert "found no date column" in caplog.text


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "answer",
    [
        {"response": {"status": "ok", "results": [{"id": r["title"], "fields": r} for r in RECORDS]}},
        {"response": {"docs": [{"headline": {"main": r["title"]}, "pub_date": r["date"]} for r in RECORDS]}},
        {"hits": {"hits": [{"_source": record} for record in RECORDS]}},
        {"total": 2, "clippings": RECORDS},
        [{"articles": RECORDS[:1]}, {"articles": RECORDS[1:]}],
        pd.DataFrame(RECORDS).to_dict("list"),
        *(
            json.loads(pd.DataFrame(RECORDS).to_json(orient=o))
            for o in ("columns", "index", "split", "table")
        ),
    ],
)
def test_json_documents(saved, answer, indent):
    path = saved("a.json", json.dumps(answer, indent=indent))
    assert dated_titles(path) == list(zip(TITLES, DAYS, strict=True))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '```json\n// Saved by hand\n{"title": "A"},\n{"title": "B"}\n```\n'),
        ("a.csv", "```csv\nid,title\n1,A\n2,B\n```\n"),
    ],
)
def test_what_pasting_leaves_around_the_records_is_passed_over(saved, name, text):
    assert [item.title for item in read(saved(name, text))] == ["A", "B"]


def test_an_answer_on_each_line(saved):
    pages = "\n".join(json.dumps({"response": {"results": [record]}}) for record in RECORDS)
    assert dated_titles(saved("a.jsonl", pages)) == list(zip(TITLES, DAYS, strict=True))


def test_what_an_api_adds_to_the_text_is_removed(saved):
    record = {"source": {"name": "Lima News"}, "title": "Rain - Lima News", "content": "It fell… [+23 chars]"}
    (item,) = read(saved("a.json", json.dumps({"articles": [record | {"groups": ["World"]}]})))
    assert (item.title, item.body, item.groups) == ("Rain", "It fell…", ["World"])


@pytest.mark.parametrize("per_second", [1, 10**3, 10**6, 10**9])
def test_a_column_of_unix_times_has_one_unit(saved, per_second):
    days = [datetime(year, 1, 20, tzinfo=UTC) for year in (1961, 1970, 1999)]
    lines = (json.dumps({"title": "A", "date": int(day.timestamp()) * per_second}) for day in days)
    assert [item.published for item in read(saved("a.jsonl", "\n".join(lines)))] == days


def test_stray_quotes_join_no_rows_and_real_ones_still_do(saved):
    text = 'id\ttitle\n1\t"Never\n2\tStrike\n3\tOver"\n4\t"Two\nlines"\n'
    assert [item.title for item in read(saved("a.tsv", text))] == ['"Never', "Strike", 'Over"', "Two\nlines"]
