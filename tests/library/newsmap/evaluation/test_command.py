"""`newsglobe evaluate countries`, on a stream in which an invented sculptor moves from France to Japan."""

import gzip
import json
import subprocess
import sys
from datetime import date, timedelta

import pytest
from typer.testing import CliRunner

from newsglobe_services.cli.main import make_app
from tests.pipeline import newsglobe
from tests.shared_data import SHARED, needs_shared

FIRST_DAY = date(2024, 1, 1)
THINGS = ["statue", "fountain", "mural", "bench", "sundial", "gate"]
OTHERS = {"Kenya": "Tolvambo", "Peru": "Drumelez", "Norway": "Halvinsen", "Canada": "Brindalby"}


def report(day, number, person, country):
    return {
        "id": f"{person}-{day}-{number}",
        "published": str(FIRST_DAY + timedelta(days=day)),
        "title": f"A new {THINGS[number]} for {country}",
        "summary": f"On day {day} a {THINGS[number]} by the sculptor {person} was on show in {country}.",
    }


def question(item_id, day, title, summary):
    return {
        "id": item_id,
        "published": str(FIRST_DAY + timedelta(days=day)),
        "title": title,
        "summary": summary,
    }


def write(path, items):
    path.write_text("".join(json.dumps(item) + "\n" for item in items))
    return path


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation")
    items = [
        report(day, number, person, country)
        for day in range(24)
        for number in range(len(THINGS))
        for country, person in (OTHERS | {"France" if day < 10 else "Japan": "Quillorin"}).items()
    ]
    items += [report(23, number, "Zelmarez", "Chile") for number in range(len(THINGS))]
    items += [
        question("headline-only", 0, "A wet week in Spain", "It rained and rained."),
        question("before-move", 5, "A prize", "The jury chose Quillorin."),
        question("after-move", 22, "A second prize", "Once more it went to Quillorin."),
        question("newcomer", 23, "A first prize", "Nobody had heard of Zelmarez."),
        question("placeless", 23, "How to sleep", "Try a darker room."),
    ]
    gold = folder / "gold.csv"
    gold.write_text("id,country\nheadline-only,ES\nbefore-move,FR\nafter-move,JP\nnewcomer,CL\nplaceless,\n")
    return write(folder / "news.jsonl", items), gold


def evaluate(*arguments):
    done = CliRunner().invoke(
        make_app(), ["evaluate", "countries", *map(str, arguments)], catch_exceptions=False
    )
    assert done.exit_code == 0, done.output
    return done


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def one(rows, experiment, **keys):
    (row,) = (row for row in rows if ({"experiment": experiment} | keys).items() <= row.items())
    return row


@pytest.fixture(scope="module")
def rows(files):
    return rows_of(evaluate(files[0], "--gold", files[1], "--json"))


@pytest.mark.parametrize(
    ("method", "condition", "recall"),
    [
        ("seeds", "daily", 0.25),
        ("seeds", "no headlines", 0.0),
        ("paper", "daily", 1.0),
        ("paper", "no headlines", 0.75),
    ],
)
def test_each_condition_hides_what_it_says(rows, method, condition, recall):
    assert one(rows, "overall", method=method, condition=condition)["recall"] == recall


def test_live_labels_do_not_know_a_name_that_is_new_today(rows):
    # Spain and Zelmarez first appear on the day that they are asked about.
    assert one(rows, "overall", method="paper", condition="live")["recall"] == 0.5


def test_a_frozen_dictionary_misses_the_move(rows):
    daily, frozen = (one(rows, "frozen", method="paper", dictionary=each) for each in ("daily", "frozen"))
    assert (daily["recall"], frozen["recall"], frozen["after"]) == (1.0, 0.0, "2024-01-08")


def test_people_get_tables_and_plots(files, tmp_path):
    done = evaluate(files[0], "--gold", files[1], "--plots", tmp_path / "new" / "plots")
    assert ["seeds", "daily", "4", "1", "1.000", "0.250"] in [
        row.split()[:6] for row in done.stdout.splitlines()
    ]
    plots = list((tmp_path / "new" / "plots").iterdir())
    assert len(plots) == 7
    assert all(plot.read_bytes().startswith(b"\x89PNG") for plot in plots)


def test_undated_headlines_get_the_experiments_that_they_support(tmp_path):
    news = write(tmp_path / "news.jsonl", [{"id": "a", "title": "Snow falls in Norway"}])
    (tmp_path / "gold.csv").write_text("id,country\na,NO\nlost,SE\n")
    done = evaluate(news, "--gold", tmp_path / "gold.csv", "--json", "--plots", tmp_path)
    rows = rows_of(done)
    assert one(rows, "overall", method="default")["recall"] == 0.5
    assert not {"weeks", "frozen", "placeless"} & {row["experiment"] for row in rows}
    assert "count as not labelled: 1, such as 'lost'" in done.stderr


def test_gold_for_other_items_is_refused(tmp_path):
    (tmp_path / "gold.csv").write_text("id,country\n17,NO\n")
    news = write(tmp_path / "news.jsonl", [{"id": "a", "title": "Snow falls in Norway"}])
    done = newsglobe({}, "evaluate", "countries", news, "--gold", tmp_path / "gold.csv", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no gold id is among the items: the gold has ids such as '17'" in done.stderr


@needs_shared
def test_the_figures_are_those_of_the_reference_scorer_on_the_classify_command(tmp_path):
    with gzip.open(SHARED / "news" / "reuters-1987.jsonl.gz") as file:
        items = [json.loads(line) for line in file.readlines()[:600]]
    news, gold = write(tmp_path / "news.jsonl", items), SHARED / "news" / "reuters-1987.gold.csv"
    labels = newsglobe({}, "classify", news, "--json").stdout
    scorer = [sys.executable, SHARED / "score.py", gold, "-"]
    scored = subprocess.run(scorer, input=labels, capture_output=True, text=True, check=True).stdout
    row = one(
        rows_of(evaluate(news, "--gold", gold, "--json")), "overall", method="default", condition="daily"
    )
    assert scored.strip() == " ".join(
        f"{key} {row[key]:.3f}" for key in ("precision", "recall", "f1", "macro_f1")
    )
