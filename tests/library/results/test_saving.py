import hashlib
import json
import os
import shlex
import subprocess
import time
from pathlib import Path

import openpyxl
import pandas as pd
import polars as pl
import pytest
import yaml
from typer.testing import CliRunner

import newsglobe
from newsglobe.errors import InputError
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe_services.cli.main import make_app
from newsglobe_services.local.service_process import NEWSGLOBE

NEWS = "ref,date,title,country\n007,2025-03-09,Namibia holds an election,=1+1\n8,2025-03-01,Chess in Peru,x\n"


@pytest.fixture(autouse=True)
def news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my news.csv").write_text(NEWS)
    Path("games.yml").write_text("games: [Chess]\n")


def run(*arguments, **options):
    return CliRunner().invoke(make_app(), arguments, **options)


def record_of(name):
    return json.loads(Path(f"{name}.provenance.json").read_text())


def checksum(name):
    return hashlib.sha256(Path(name).read_bytes()).hexdigest()


def test_a_workbook_keeps_text_as_text_however_long():
    long = "Rain in Peru. " * 3000
    Path("long.jsonl").write_text(json.dumps({"title": "=1+1", "ref": "007", "text": long, "n": 10**18 + 1}))
    assert run("classify", "long.jsonl", "--out", "out.xlsx").exit_code == 0
    header, row = openpyxl.load_workbook("out.xlsx").active.rows
    cells = {name.value: cell.value for name, cell in zip(header, row, strict=True)}
    assert (row[0].data_type, cells["ref"], cells["n"]) == ("s", "007", str(10**18 + 1))
    assert (cells["text"] + cells["text, part 2"], cells["country_name"]) == (long, "Peru")


def test_markup_in_a_cell_cannot_damage_a_workbook():
    Path("odd.csv").write_text("title,note\nRain in Peru,<r>a & <b</r>\n")
    run("classify", "odd.csv", "--out", "out.xlsx")
    assert openpyxl.load_workbook("out.xlsx").active["B2"].value == "<r>a & <b</r>"


def test_parquet_has_the_users_columns_and_typed_labels():
    run("classify", "my news.csv", "--out", "out.parquet")
    frame = pl.read_parquet("out.parquet")
    assert frame.select("ref", "country", "newsglobe_country").row(0) == ("007", "=1+1", "NA")
    assert frame.schema["confidence"] == pl.Float64


def test_json_lines_keep_a_field_that_has_one_of_our_names():
    run("classify", "my news.csv", "--out", "out.jsonl")
    first = json.loads(Path("out.jsonl").read_text().splitlines()[0])
    assert (first["ref"], first["country"], first["input_country"]) == ("007", "NA", "=1+1")


def test_the_recorded_command_makes_the_result_again_without_the_environment():
    variables = {"NEWSGLOBE_LEXICON": "games.yml", "NEWSGLOBE_WINDOW_DAYS": "3"}
    run("classify", "my news.csv", "--out", "out.csv", env=variables)
    record = record_of("out.csv")
    assert (record["newsglobe"], record["options"]["window"]) == (newsglobe.__version__, 3)
    assert record["inputs"] == [
        {"file": "my news.csv", "bytes": len(NEWS), "sha256": checksum("my news.csv")}
    ]
    assert record["lexicons"]["own"]["files"][0]["sha256"] == checksum("games.yml")
    Path("out.csv").unlink()
    assert run(*shlex.split(record["command"])[1:]).exit_code == 0
    assert checksum("out.csv") == record["result"]["sha256"]
    assert ",games," in Path("out.csv").read_text()


def test_a_result_with_bad_rows_has_a_record_and_a_failure_keeps_the_last():
    assert run("classify", "-", "--out", "out.csv", input=NEWS + "9,soon,Rain,\n").exit_code == 3
    record = record_of("out.csv")
    assert record["inputs"][0]["file"] == "-"
    assert run("classify", "missing.csv", "--out", "out.csv").exit_code == 1
    assert record_of("out.csv") == record


def test_saved_items_say_whether_a_user_corrected_them():
    labelled = newsglobe.classify("my news.csv")
    labelled[1].corrected = True
    assert labelled.to_pandas()["corrected"].tolist() == [False, True]


def test_a_command_that_is_told_to_end_leaves_no_draft(tmp_path):
    before = set(tmp_path.iterdir())
    with subprocess.Popen(
        [*NEWSGLOBE, "classify", "-", "--out", "out.csv"], stdin=subprocess.PIPE
    ) as command:
        while set(tmp_path.iterdir()) == before and command.poll() is None:
            time.sleep(0.02)
        command.terminate()
    assert (command.returncode, set(tmp_path.iterdir())) == (143, before)


def test_an_interruption_just_after_the_drafts_folder_is_made_leaves_nothing(tmp_path, monkeypatch):
    result, before, mkdir = newsglobe.classify("my news.csv"), set(tmp_path.iterdir()), os.mkdir

    def interrupted(*arguments):
        mkdir(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "mkdir", interrupted)
    with pytest.raises(KeyboardInterrupt):
        result.save("out.csv")
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize("frame", [pd.read_csv, pl.read_csv])
def test_python_results_are_saved_with_their_record(frame):
    labelled = newsglobe.classify(frame("my news.csv"), lexicon=load_lexicon(["games.yml"], extend=True))
    newsglobe.save(labelled, "out.csv")
    record = record_of("out.csv")
    assert (record["function"], record["inputs"][0]["items"]) == ("classify", 2)
    assert record["lexicons"]["own"]["files"][0]["sha256"] == checksum("games.yml")
    assert pd.read_csv("out.csv")["country_name"][0] == "Namibia"
    other = newsglobe.provenance_of(newsglobe.classify(frame("my news.csv")[:1]))
    assert other["inputs"][0]["sha256"] != record["inputs"][0]["sha256"]
    with pytest.raises(InputError, match="no record"):
        newsglobe.save(labelled[:1], "part.csv")


def test_saving_never_replaces_the_input():
    with pytest.raises(InputError, match="also the input"):
        newsglobe.classify("my news.csv").save("my news.csv")


def test_the_version_is_one_everywhere():
    root, version = Path(__file__).parents[3], newsglobe.__version__
    assert run("--version").stdout == f"newsglobe {version}\n"
    assert yaml.safe_load((root / "CITATION.cff").read_text())["version"] == version
    assert f"image: newsglobe:{version}\n" in (root / "docker-compose.yml").read_text()
    assert f"newTag: {version}}}" in (root / "k8s/base/kustomization.yaml").read_text()
