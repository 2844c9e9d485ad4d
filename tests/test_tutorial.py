"""Runs the tutorial as its reader would, and checks what it says that they will see."""

import csv
import json
import re
import shlex
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

from typer.testing import CliRunner

from newsglobe_services.cli.main import make_app

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/tutorial.md").read_text()


def run(language, code, capsys):
    if language == "python":
        exec(code, {})
        return capsys.readouterr().out
    program, *arguments = shlex.split(code)
    if program == "python":
        return subprocess.check_output([sys.executable, ROOT / arguments[0]], text=True)
    result = CliRunner().invoke(make_app(), arguments, prog_name=program, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def words_by_line(text):
    return [line.replace("▇", "").split() for line in text.splitlines() if re.search(r"\w", line)]


def test_the_tutorial_gives_what_it_shows(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("NEWSGLOBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NEWSGLOBE_FILE_CACHE_MB")
    blocks, printed = re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL), ""
    with chdir(tmp_path):
        for language, code in blocks:
            if language == "text":
                assert words_by_line(printed) == words_by_line(code)
            else:
                printed = run(language, code, capsys)

    def rows(name):
        return list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines()))

    shown = re.findall(r"`(\w+)`", PAGE[PAGE.index("| Paper |") : PAGE.index("## 5.")])
    assert {row["word"] for row in rows("framing.csv")} == set(shown)
    droughts = sum(row["Headline"].startswith("Drought") for row in rows("export.csv"))
    assert sum(int(row["items"]) for row in rows("table.csv")) == droughts
    assert (tmp_path / "drought.png").read_bytes().startswith(b"\x89PNG")
    for name in ("drought.png", "framing.csv", "table.csv", "months.csv"):
        assert json.loads((tmp_path / f"{name}.provenance.json").read_text())["inputs"]
