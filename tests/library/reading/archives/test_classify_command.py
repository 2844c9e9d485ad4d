import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from newsglobe.errors import NewsglobeError
from newsglobe.reading.archives.spreadsheet import safe_cell
from newsglobe_services.cli.analysis.classify import app

NEWS = """\
Ref,Date,Headline,Note
007,2025-03-09,Floods hit Germany,=1+1
7,2025-03-01,Voters in France go to the polls,-5
8,2025-03-05,A quiet day,"a, b"
"""
WITH_BAD_ROW = NEWS + "9,soon,Rates rise in Japan,kept\n10,2025-03-02,Rain in Kenya,\n"


def classify(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def countries(result):
    return [json.loads(line)["country"] for line in result.stdout.splitlines()]


def rows_of(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def test_labels_come_in_row_order_whatever_the_dates(saved):
    for result in (classify(saved("a.csv", NEWS), "--json"), classify("-", "--json", input=NEWS)):
        assert (result.exit_code, countries(result)) == (0, ["DE", "FR", None])


def test_the_table_cannot_steer_a_terminal(saved):
    result = classify(
        saved("a.jsonl", json.dumps({"id": "1\x07", "title": "Floods hit Germany\x1b]0;x\nmore"}))
    )
    header, row = result.stdout.splitlines()
    assert row[header.index("Country") :].startswith("DE ")
    assert row.isprintable()


def test_a_bad_row_is_reported_and_the_others_go_through(saved):
    result = classify(saved("a.csv", WITH_BAD_ROW), "--json")
    assert (result.exit_code, countries(result)) == (3, ["DE", "FR", None, "KE"])
    assert "a.csv, line 5: 'soon' is not a date" in result.stderr


def test_out_keeps_the_users_columns_and_rows(saved, tmp_path):
    assert classify(saved("a.csv", WITH_BAD_ROW), "--out", tmp_path / "out.csv").exit_code == 3
    rows = rows_of(tmp_path / "out.csv")
    assert list(rows[0])[:5] == ["Ref", "Date", "Headline", "Note", "country"]
    assert [(row["Ref"], row["Note"], row["country"], row["problem"]) for row in rows] == [
        ("007", "'=1+1", "DE", ""),
        ("7", "-5", "FR", ""),
        ("8", "a, b", "", ""),
        ("9", "kept", "", "'soon' is not a date"),
        ("10", "", "KE", ""),
    ]


def test_out_keeps_repeated_ids_and_a_country_column_of_the_users(saved, tmp_path):
    classify(
        saved("a.csv", "id,title,Country\n1,Rain in Kenya,x\n1,Rain in Peru,y\n"), "--out", tmp_path / "o.tsv"
    )
    found = [
        (row["id"], row["Country"], row["newsglobe_country"]) for row in rows_of(tmp_path / "o.tsv", "\t")
    ]
    assert found == [("1", "x", "KE"), ("1", "y", "PE")]


def test_out_opens_in_the_program_that_saved_the_input(saved, tmp_path):
    classify(saved("a.csv", "\ufeffid;title\n1;Köln\n"), "--out", tmp_path / "excel.csv")
    classify(saved("b.csv", "id,title\n1,Köln\n"), "--out", tmp_path / "plain.csv")
    assert (tmp_path / "excel.csv").read_text("utf-8").startswith("\ufeffid;title;country;")
    assert (tmp_path / "plain.csv").read_text("utf-8").startswith("id,title,country,")


def test_out_has_a_row_for_each_part(saved, tmp_path):
    text = 'id,title,text\na#1,,"Rain fell in Kenya.\n\nSnow fell in Norway."\n'
    text += "b,Only a headline,\nc,,Hail in Peru.\n"
    classify(saved("a.csv", text), "--unit", "paragraph", "--out", tmp_path / "out.csv")
    assert [(row["id"], row["part_text"], row["country"]) for row in rows_of(tmp_path / "out.csv")] == [
        ("a#1", "Rain fell in Kenya.", "KE"),
        ("a#1", "Snow fell in Norway.", "NO"),
        ("b", "", ""),
        ("c", "Hail in Peru.", "PE"),
    ]


def test_out_by_headline_keeps_the_rows_that_have_none(saved, tmp_path):
    path = saved("a.csv", "id,title,text\na,,Rain in Kenya\nb,Snow in Norway,Hail in Peru\n")
    classify(path, "--unit", "headline", "--out", tmp_path / "out.csv")
    assert [(row["id"], row["country"]) for row in rows_of(tmp_path / "out.csv")] == [("a", ""), ("b", "NO")]


def test_out_as_json_lines_is_what_json_prints_with_the_users_fields(saved, tmp_path):
    classify(saved("a.csv", NEWS), "--out", tmp_path / "out.jsonl")
    printed = map(json.loads, classify(tmp_path / "a.csv", "--json").stdout.splitlines())
    expected = [item | row for item, row in zip(printed, rows_of(tmp_path / "a.csv"), strict=True)]
    assert list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())) == expected


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
@pytest.mark.parametrize("content", ["", "id,title\n1,\n", "date,title\n2025-01-01,Fine\n01/02/2025,Which\n"])
def test_a_failure_leaves_the_last_output(saved, tmp_path, name, content):
    previous = saved(name, "previous")
    assert isinstance(classify(saved("a.csv", content), "--out", previous).exception, NewsglobeError)
    assert previous.read_text() == "previous"
    assert {path.name for path in tmp_path.iterdir()} == {"a.csv", name}


def test_out_is_never_the_input(saved, tmp_path):
    (tmp_path / "link.csv").symlink_to(path := saved("a.csv", NEWS))
    assert "also the input" in str(classify(path, "--out", tmp_path / "link.csv").exception)
    assert path.read_text() == NEWS


def test_out_in_a_missing_folder_says_so(saved, tmp_path):
    assert "cannot write" in str(classify(saved("a.csv", NEWS), "--out", tmp_path / "no/out.csv").exception)


def test_lexicons_come_from_options_or_the_environment(saved):
    news = saved("a.txt", "Floods hit Germany\nThe Cricket season opens\nA Chess match ends\n")
    cricket, chess = saved("a.yml", "sport: [Cricket]\n"), saved("b.yml", "games: [Chess]\n")
    assert countries(classify(news, "--json", "--lexicon", cricket)) == [None, "sport", None]
    variables = {"NEWSGLOBE_LEXICON": f"{cricket}:{chess}", "NEWSGLOBE_EXTEND_LEXICON": "true"}
    assert countries(classify(news, "--json", env=variables)) == ["DE", "sport", "games"]


def test_a_window_out_of_range_is_refused(saved):
    assert classify(saved("a.csv", NEWS), env={"NEWSGLOBE_WINDOW_DAYS": "0"}).exit_code == 2


def test_a_closed_pipe_is_quiet(saved):
    path = saved("a.txt", "".join(f"Flood number {number} hits Germany\n" for number in range(3000)))
    command = [Path(sys.executable).with_name("newsglobe"), "classify", path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["country"] == "DE"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("text", ["=SUM(A1)", "+cmd", "-2+3", "@user", "\t=1", " =1", "＝1"])
def test_formulas_stay_text(text):
    assert safe_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["-5", "+1.5e3", "-0,5", "a=b", ""])
def test_other_cells_are_unchanged(text):
    assert safe_cell(text) == text
