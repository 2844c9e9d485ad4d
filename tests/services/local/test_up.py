import json
import os
import shlex
import socket
import stat
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
import redis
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
            exported = _evaluated_env(local)
            _a_plain_consumer_gets_the_feeds_item(exported)
            _no_port_answers_without_a_password(up)
            _all_is_private_and_on_loopback(up)
            _a_second_up_is_refused(local, up)
            _the_dead_are_restarted(up, "web", "redis")
            tour(lambda *words: newsglobe(local, *words), up.web, tmp_path, up.token)
            _no_password_is_on_show(up, exported)
            before, processes = stored(local), up.process.children(recursive=True)

            up.process.kill()
            wait_for(lambda: not alive(processes))
            assert "no pipeline is running" in newsglobe(local, "tail", check=False).stderr

        # As in a shell that has evaluated `newsglobe env`.
        with Up(local | exported) as up:
            assert _evaluated_env(local) == exported | {"NEWSGLOBE_WEB_URL": up.web}
            _an_open_installation_runs_beside_it(local, tmp_path / "other")
            assert stored(local) == before
            assert newsglobe(
                local, "image", commonest_country(before.values()), "--collection", "tour"
            ).stdout

            processes = up.process.children(recursive=True)
            assert up.press_ctrl_c() == 0
            assert not alive(processes)
            assert not (up.data / "running.json").exists()


def _evaluated_env(local):
    show = shlex.join([sys.executable, "-c", "import json, os; print(json.dumps(dict(os.environ)))"])
    script = newsglobe(local, "env").stdout
    shell = subprocess.check_output(["/bin/sh", "-c", f'eval "$1"; {show}', "sh", script], env={})
    exported = {name: value for name, value in json.loads(shell).items() if name.startswith("NEWSGLOBE_")}
    assert exported == json.loads(newsglobe(local, "env", "--json").stdout)
    return exported


def _listening_ports(process):
    return [each.laddr.port for each in process.net_connections() if each.status == psutil.CONN_LISTEN]


def _answers_without_a_password(port):
    """Whether a Kafka listener answers a DescribeCluster request, which brokers and controllers both take."""
    request = struct.pack(">hhih", 60, 0, 1, 0) + bytes(3)
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall(struct.pack(">i", len(request)) + request)
        return connection.recv(4) != b""


def _no_port_answers_without_a_password(up):
    children = up.children()
    assert [_answers_without_a_password(port) for port in _listening_ports(children["kafka"])] == [False] * 2
    [redis_port] = _listening_ports(children["redis"])
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", redis_port).ping()
    # The dashboard's port, and each service's for its probes.
    for port in (port for name in SERVICES for port in _listening_ports(children[name])):
        path = "api/collections" if port == up.port else "metrics"
        assert httpx.get(f"http://127.0.0.1:{port}/{path}", trust_env=False).status_code == 401
        with up.browser() as browser:
            assert browser.get(f"http://127.0.0.1:{port}/{path}").status_code == 200


def _no_password_is_on_show(up, exported):
    shown = [" ".join(process.cmdline()) for process in up.children().values()]
    shown += [log.read_text() for log in up.data.glob("logs/*")]
    redis_password = urlsplit(exported["NEWSGLOBE_REDIS"]).password
    for secret in exported["NEWSGLOBE_KAFKA_PASSWORD"], up.token, redis_password:
        assert len(secret) >= 32
        assert not any(secret in text for text in shown)


def _a_plain_consumer_gets_the_feeds_item(exported):
    options = {
        "bootstrap_servers": exported["NEWSGLOBE_KAFKA"],
        "security_protocol": exported["NEWSGLOBE_KAFKA_SECURITY_PROTOCOL"],
        "sasl_mechanism": exported["NEWSGLOBE_KAFKA_SASL_MECHANISM"],
        "sasl_plain_username": exported["NEWSGLOBE_KAFKA_USERNAME"],
        "sasl_plain_password": exported["NEWSGLOBE_KAFKA_PASSWORD"],
        "auto_offset_reset": "earliest",
        "consumer_timeout_ms": 60_000,
    }
    with closing(KafkaConsumer("newsglobe.classified", **options)) as consumer:
        item = json.loads(next(consumer).value)
    assert (item["title"], item["country"]) == (HEADLINE, "KE")


def _all_is_private_and_on_loopback(up):
    children = up.children()
    assert set(children) == {"kafka", "redis", *SERVICES}
    sockets = [each for child in children.values() for each in child.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    for path in (
        up.data,
        *(up.data / name for name in ("running.json", "servers.json", "kafka", "logs/web.log")),
    ):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def _a_second_up_is_refused(local, up):
    second = newsglobe(local, "up", "--port", free_port(), check=False)
    assert second.returncode == 1
    assert f"already running in {up.data} (process {up.process.pid}" in second.stderr
    assert find_running(up.data).pid == up.process.pid


def _an_open_installation_runs_beside_it(local, folder):
    other = local | {"NEWSGLOBE_DATA": str(folder)}
    with Up(other, "--open") as up:
        assert stored(other) == {}
        assert up.link == up.web
        assert httpx.get(f"{up.web}/api/collections", trust_env=False).is_success
        assert all(map(_answers_without_a_password, _listening_ports(up.children()["kafka"])))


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
