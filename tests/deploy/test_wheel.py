"""The wheel, installed outside the checkout on Python 3.13, with the newest libraries that it allows."""

import json
import os
import re
import subprocess
import sys
import zipfile

import pytest

from tests.deploy.tools import ROOT, compile_services, output, tool, uv
from tests.pipeline import wait_for
from tests.services.local.running import Up
from tests.services.local.serving import serving_a_feed
from tests.services.local.tour import commonest_country, tour, write_archive


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, so that is checked too."""
    folder = tmp_path_factory.mktemp("dist")
    output(uv(), "build", "--out-dir", folder, "--python", sys.executable, ROOT)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_of_both_packages(wheel):
    sources = {
        str(path.relative_to(ROOT / top))
        for top in ("shared", "services")
        for path in (ROOT / top).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == sources


def test_the_installed_wheel_plays_the_demo_and_runs_the_commands(wheel, tmp_path):
    output(uv(), "venv", "--python", tool("python3.13"), "venv", cwd=tmp_path)
    output(uv(), "pip", "install", "--python", "venv", wheel, cwd=tmp_path)
    compile_services(tmp_path / "venv/bin/python")
    program = tmp_path / "venv/bin/newsglobe"

    def run(*words):
        return subprocess.run(
            [program, *words], env=environment, cwd=tmp_path, capture_output=True, text=True
        )

    with serving_a_feed(tmp_path / "site") as feed:
        environment = {**os.environ, **feed, "NEWSGLOBE_DATA": str(tmp_path / "data")}
        with Up(environment, "--demo", program=[program]) as up, up.browser() as browser:

            def demo_items():
                return browser.get("/api/items?collection=demo&days=31").json().get("total", 0)

            wait_for(lambda: demo_items() > 2500, 120)
            replayed = tour(run, up.web, tmp_path, up.token)
            played = demo_items()
            wait_for(lambda: demo_items() > played)
            assert run("feeds", "list", "--json").stdout == ""
            assets = re.findall(r'"(/static/[^"]+)"', browser.get("/").text)
            assert {browser.get(asset).status_code for asset in assets} == {200}
            assert up.press_ctrl_c() == 0

    archive = write_archive(tmp_path)
    classified = map(json.loads, run("classify", archive, "--json").stdout.splitlines())
    assert {item["id"]: item["country"] for item in classified} == {
        item["id"]: item["country"] for item in replayed
    }
    assert run("image", commonest_country(replayed), archive).returncode == 0
