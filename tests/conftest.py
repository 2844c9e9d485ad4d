"""Fixtures for the servers and a browser. Each test gets topics, keys and a folder of its own."""

import gc
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import getproxies_environment
from uuid import uuid4

import pytest
import redis

from newsglobe.kafka.clients import open_admin
from newsglobe_services.local.servers.ports import free_port
from tests.lacking import lacking
from tests.servers import started_servers
from tests.shared_data import needs_shared

_KEPT = ("NEWSGLOBE_TEST_", "NEWSGLOBE_CACHE", "NEWSGLOBE_MAVEN_URL", "NEWSGLOBE_CONDA_CHANNEL")
_OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Their tests start servers of their own, or install things.
_SLOW_FOLDERS = {"deploy", "faults", "local", "operations", "upgrade"}
# Their files share a costly fixture, so one process runs them all.
_WHOLE_FOLDERS = {"deploy", "pages"}
# The longest start first, and the library's short tests fill the gaps at the end.
_FIRST_FOLDERS = {"deploy", "faults", "pages"}


# Tests run side by side, so a pool of threads in each of their processes would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
# Without bytecode files, each of the many processes takes three times as long to start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# As in the commands. The libraries hold millions of objects, which the default would scan again and again.
gc.set_threshold(100_000)


def pytest_xdist_auto_num_workers(config):
    """Return a process for each core for the quick tests, and four for the others, which wait much."""
    return min(os.cpu_count() or 1, 4) if config.option.markexpr == "quick" else 4


def pytest_ignore_collect(collection_path, config):
    """Spare a run of the quick tests the imports of folders that have none."""
    return (config.option.markexpr == "quick" and collection_path.name in {*_SLOW_FOLDERS, "pages"}) or None


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Order the tests, mark the `quick` ones, and keep those that share fixtures in one process."""
    items.sort(key=lambda item: (item.path.parent.name not in _FIRST_FOLDERS, "library" in item.path.parts))
    for item in items:
        path = Path(item.path).relative_to(config.rootpath)
        item.add_marker(
            pytest.mark.xdist_group(str(path.parent if path.parent.name in _WHOLE_FOLDERS else path))
        )
        if not (
            _SLOW_FOLDERS.intersection(path.parts)
            or {"servers", "browser"}.intersection(item.fixturenames)
            or any(mark.name == "slow" or mark == needs_shared.mark for mark in item.iter_markers())
        ):
            item.add_marker("quick")


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_installation(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("NEWSGLOBE_") and not name.startswith(_KEPT):
                patch.delenv(name)
        # Downloads may need this machine's proxy, but nothing on loopback may go through it.
        exempt = ",".join(["127.0.0.1,localhost,::1", getproxies_environment().get("no", "")]).strip(",")
        for name in ("no_proxy", "NO_PROXY"):
            patch.setenv(name, exempt)
        home = tmp_path_factory.mktemp("home")
        (home / "no-feeds.txt").touch()
        patch.setenv("NEWSGLOBE_DATA", str(home / "data"))
        patch.setenv("NEWSGLOBE_FILE_CACHE_MB", "0")
        # So that no test polls the shipped list of public feeds.
        patch.setenv("NEWSGLOBE_FEEDS", str(home / "no-feeds.txt"))
        yield


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    with started_servers(tmp_path_factory.mktemp("servers")) as started:
        yield started


@pytest.fixture
def settings(servers, tmp_path):
    from newsglobe_services.runtime.settings import Settings
    from newsglobe_services.runtime.topics import ensure_topics

    settings = Settings(
        kafka=servers.kafka, redis=servers.redis, prefix=f"test{uuid4().hex[:12]}", data=tmp_path / "data"
    )
    settings.data.mkdir(exist_ok=True)
    ensure_topics(settings)
    yield settings
    with closing(open_admin(settings)) as admin:
        admin.delete_topics([name for name in admin.list_topics() if name.startswith(settings.prefix)])
    with redis.Redis.from_url(servers.redis) as store:
        for key in store.keys(f"{settings.prefix}*"):
            store.delete(key)


@pytest.fixture
def environment(servers, settings):
    """A whole environment for a `newsglobe` process that uses `settings`."""
    return {
        **os.environ,
        "NEWSGLOBE_KAFKA": servers.kafka,
        "NEWSGLOBE_REDIS": servers.redis,
        "NEWSGLOBE_PREFIX": settings.prefix,
        "NEWSGLOBE_DATA": str(settings.data),
        "NEWSGLOBE_WEB_PORT": str(free_port()),
    }


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    programs = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    chromium = next(filter(None, programs), None) or lacking("needs Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*_OFFLINE, "--disable-gpu"])
