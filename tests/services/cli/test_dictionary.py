import json

import pytest
from typer.testing import CliRunner

from newsglobe.errors import QueryError
from newsglobe_services.cli.main import make_app


@pytest.fixture
def dictionary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "downloads").mkdir()
    (tmp_path / "KE").mkdir()
    titles = [f"Talks {n} with Wanjohi in Kenya" for n in range(9)] + ["Rain for Dupont in France"]
    (tmp_path / "downloads/news.csv").write_text(
        "title,date\n" + "".join(f"{t},2025-03-04\n" for t in titles)
    )

    def run(*arguments):
        result = CliRunner().invoke(make_app(), ["dictionary", *arguments, "--json"], catch_exceptions=False)
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_a_country_goes_by_code_or_name_and_a_folder_by_its_bare_name(dictionary):
    by_code = dictionary("KE", "downloads")
    assert {row["country"] for row in by_code} == {"KE"}
    assert dictionary("Kenya", "downloads") == by_code
    assert by_code[0] in dictionary("downloads")


def test_a_mistyped_country_gets_the_near_miss(dictionary):
    with pytest.raises(QueryError, match=r"Did you mean Kenya \(KE\)"):
        dictionary("Kenia1", "downloads")
