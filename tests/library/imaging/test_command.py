import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from newsglobe import Corpus
from newsglobe.errors import NewsglobeError
from newsglobe.messages.images import ImageReply
from newsglobe_services.cli.analysis.image import app
from tests.library.imaging.invented import EARLY, LATE, content, unlabelled


@pytest.fixture(scope="module")
def file(tmp_path_factory, items):
    path = tmp_path_factory.mktemp("news") / "news.jsonl"
    path.write_bytes(b"\n".join(item.encode() for item in unlabelled(items)))
    return path


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_options_reach_the_request(file, items):
    flags = "--scheme chi -k 4 --unit sentence --stop oil --from 2024-02-01 --against france --json"
    reply = ImageReply.decode(run("iraq", file, *flags.split(), "--source", "Beta Times").stdout)
    options = {"scheme": "chi", "k": 4, "unit": "sentence", "stop_words": ["oil"], "since": "2024-02-01"}
    assert content(reply) == content(
        Corpus(items).image("iraq", against="france", sources=["Beta Times"], **options)
    )
    assert len(reply.words) == 4


def test_the_table_and_the_staircase(file, tmp_path):
    result = run("iraq", file, "--by", "month", "-k", 5, "--plot", tmp_path / "iraq.svg")
    assert "2024-01-01 to 2024-04-29" in result.stdout
    assert "prime minister" in result.stdout
    texts = [node.text for node in ElementTree.parse(tmp_path / "iraq.svg").iterfind(".//{*}text")]
    assert texts.index(EARLY) < texts.index(LATE)
    assert "2024-03" in texts
    run("iraq", file, "--by", "month", "--paper", "--plot", tmp_path / "iraq.PNG")
    assert (tmp_path / "iraq.PNG").read_bytes().startswith(b"\x89PNG")


def test_no_image_is_an_error_and_with_json_also_a_reply(file):
    result = run("zebra", file, "--json")
    assert isinstance(result.exception, NewsglobeError)
    assert json.loads(result.stdout)["error"]["code"] == "no_match"


@pytest.mark.parametrize(("flags", "reason"), [("--by week --plot a.gif", ".png or .svg"), ("-k 500", "k: ")])
def test_bad_options_are_refused_before_any_file_is_read(flags, reason):
    assert reason in str(run("iraq", "missing.csv", *flags.split()).exception)


def test_loops_compile_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "loop.py").write_text(
        "from newsglobe.imaging.arrays import compiled\n@compiled('i8(i8)')\ndef twice(n): return 2 * n"
    )
    # A file in a folder's place stops root too, as permissions would not.
    (tmp_path / "__pycache__").touch()
    for home, is_cached in ((tmp_path / "home", True), (tmp_path / "__pycache__", False)):
        environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": str(home), "NUMBA_CACHE_DIR": ""}
        environment["NUMBA_OPT"] = "0"
        command = [sys.executable, "-c", "import loop; assert loop.twice(2) == 4"]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)
        assert any(home.rglob("*.nbi")) == is_cached


def test_the_distinctive_words_of_each_month_as_a_file(file, tmp_path):
    run("iraq", file, "--by", "month", "--side", "distinctive", "--out", tmp_path / "words.jsonl")
    rows = list(map(json.loads, (tmp_path / "words.jsonl").read_text().splitlines()))
    assert {row["period"] for row in rows if row["word"] == EARLY} == {"2024-01", "2024-02"}
