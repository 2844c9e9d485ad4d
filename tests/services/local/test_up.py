import json
import os
import socket
import stat
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from kafka import KafkaConsumer

from newsglobe.kafka.running import find_running
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.services import SERVICES
from tests.pipeline import newsglobe, wait_for
from tests.services.local.running import Up, alive
from tests.services.local.serving import HEADLINE, serving_a_feed
from tests.services.local.tour import commonest_country, tour


@pytest.fixture
def local(tmp_path):
    return {**os.environ, "NEWSGLOBE_DATA": str(tmp_path / "my data, é")}


def stored(environment):
    lines = newsglobe(environment, "tail", "--from-start", "--no-follow", "--json").stdout.splitlines()
    return {(item["collection"], item["id"]): item for item in map(json.loads, lines)}


def test_the_life_of_an_installation(local, tmp_path):
    """One test, since each start takes seconds."""
    with serving_a_feed(tmp_path / "site") as feed:
        local |= {"NEWSGLOBE_ALLOW_PRIVATE_FEEDS": "true"}
        with Up(local, "--feeds", feed["NEWSGLOBE_FEEDS"]) as up:
            first = find_running(up.data)
            _a_plain_consumer_gets_the_feeds_item(first.kafka)
            _all_is_private_and_on_loopback(up)
            _a_second_up_is_refused(local, up)
            _the_dead_are_restarted(up, "web", "redis")
            tour(lambda *words: newsglobe(local, *words), up.web, tmp_path)
            before, processes = stored(local), up.process.children(recursive=True)

            up.process.kill()
            wait_for(lambda: not alive(processes))
            assert "no pipeline is running" in newsglobe(local, "tail", check=False).stderr

        with Up(local) as up:
            assert find_running(up.data).kafka == first.kafka
            _another_folder_runs_beside_it(local, tmp_path / "other")
            assert stored(local) == before
            assert newsglobe(
                local, "image", commonest_country(before.values()), "--collection", "tour"
            ).stdout

            processes = up.process.children(recursive=True)
            assert up.press_ctrl_c() == 0
            assert not alive(processes)
            assert not (up.data / "running.json").exists()


def _a_plain_consumer_gets_the_feeds_item(kafka):
    options = {"bootstrap_servers": kafka, "auto_offset_reset": "earliest", "consumer_timeout_ms": 60_000}
    with closing(KafkaConsumer("newsglobe.classified", **options)) as consumer:
        item = json.loads(next(consumer).value)
    assert (item["title"], item["country"]) == (HEADLINE, "KE")


def _all_is_private_and_on_loopback(up):
    children = up.children()
    assert set(children) == {"kafka", "redis", *SERVICES}
    sockets = [each for child in children.values() for each in child.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    for path in up.data, up.data / "running.json", up.data / "logs/web.log":
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def _a_second_up_is_refused(local, up):
    second = newsglobe(local, "up", "--port", free_port(), check=False)
    assert second.returncode == 1
    assert f"already running in {up.data} (process {up.process.pid}" in second.stderr
    assert find_running(up.data).pid == up.process.pid


def _another_folder_runs_beside_it(local, folder):
    other = local | {"NEWSGLOBE_DATA": str(folder)}
    with Up(other):
        assert stored(other) == {}


def _the_dead_are_restarted(up, *names):
    dead = [up.children()[name] for name in names]
    for process in dead:
        process.kill()
    wait_for(lambda: all(up.children().get(name) not in (None, *dead) for name in names))
    wait_for(lambda: any(each.laddr.port == up.port for each in up.children()["web"].net_connections()))


def test_a_taken_port_is_explained(local):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = newsglobe(local, "up", "--port", port, check=False)
    assert done.returncode == 1
    assert f"port {port} cannot be used (address already in use): choose another with --port" in done.stderr


def test_a_missing_feed_list_is_explained_before_anything_starts(local, tmp_path):
    done = newsglobe(local, "up", "--port", free_port(), "--feeds", tmp_path / "gone.opml", check=False)
    assert done.returncode == 1
    assert "cannot read the feed list" in done.stderr
    assert not Path(local["NEWSGLOBE_DATA"], "logs").exists()
