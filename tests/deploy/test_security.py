import os
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from kafka.errors import KafkaConnectionError

from newsglobe.kafka.clients import open_admin, open_producer
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.services import SERVICES
from tests.deploy.secured_servers import SecuredServers
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.services.local.running import Up
from tests.services.local.serving import HEADLINE, serving_a_feed
from tests.services.local.tour import tour

WRONG = "a-mistyped-secret"


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    with SecuredServers(tmp_path_factory.mktemp("secured")).running() as servers:
        yield servers


@pytest.fixture
def talkative(tmp_path):
    return {**os.environ, "NEWSGLOBE_DATA": str(tmp_path / "data"), "NEWSGLOBE_LOG_LEVEL": "debug"}


def assert_no_secret(secured, text):
    assert text
    for secret in secured.kafka_password, secured.redis_password, WRONG:
        assert secret not in text


def logs_in(folder):
    return "".join(log.read_text() for log in folder.glob("data/logs/*"))


def test_every_service_and_command_works_over_tls_with_passwords(secured, talkative, tmp_path):
    said = []

    def run(*words):
        done = newsglobe(environment, *words)
        said.extend([done.stdout, done.stderr])
        return done

    with (
        serving_a_feed(tmp_path / "site") as feed,
        Up(environment := talkative | secured.variables() | feed) as up,
    ):
        assert set(up.children()) == set(SERVICES)
        tour(run, up.web, tmp_path, up.token)
        wait_for(lambda: HEADLINE in run("tail", "--from-start", "--no-follow").stdout)
        for command in "status", "feeds list", "dead-letters list", "dictionary --collection tour":
            run(*command.split())
        assert up.press_ctrl_c() == 0
    assert_no_secret(secured, logs_in(tmp_path) + "".join(said))


def test_both_kafka_libraries_work_with_each_other_protocol(secured, talkative, tmp_path):
    ways = [("SSL", ""), ("SASL_SSL", "PLAIN"), ("SASL_PLAINTEXT", "SCRAM-SHA-256")]
    settings = [secured.variables(*way) | {"NEWSGLOBE_PREFIX": way[0]} for way in ways]
    with Pipeline(talkative, []) as pipeline:
        for variables in settings:
            pipeline.add("tokenizer", **variables)
        pipeline.wait_until_ready()
        for variables in settings:
            fields = {name.removeprefix("NEWSGLOBE_").lower(): value for name, value in variables.items()}
            connection, item = Connection(**fields), Item(title=HEADLINE)
            with (
                open_producer(connection) as producer,
                TopicReader(connection, Topic.TOKENS, follow=True) as tokens,
            ):
                producer.send(connection.topic(Topic.ITEMS), key=item.key, value=item.encode()).get(60)
                wait_for(lambda tokens=tokens: tokens.poll(1))
    assert_no_secret(secured, logs_in(tmp_path))


def test_a_wrong_password_or_certificate_is_refused_with_its_cause(secured, talkative, tmp_path):
    right = secured.variables()
    redis = right["NEWSGLOBE_REDIS"]
    mistakes = [
        ({"NEWSGLOBE_KAFKA_PASSWORD": WRONG}, "authentication"),
        ({"NEWSGLOBE_KAFKA": f"127.0.0.1:{secured.ports['PLAINTEXT']}"}, "does not speak sasl_ssl"),
        ({"NEWSGLOBE_KAFKA_CA_FILE": str(secured.folder / "another-ca.pem")}, "certificate"),
        ({"NEWSGLOBE_KAFKA": right["NEWSGLOBE_KAFKA"].replace("127.0.0.1", "localhost")}, "certificate"),
        ({"NEWSGLOBE_REDIS": redis.replace(secured.redis_password, WRONG)}, "password"),
        ({"NEWSGLOBE_REDIS": redis.replace("ca.pem", "another-ca.pem")}, "certificate"),
        ({"NEWSGLOBE_REDIS": redis.replace("127.0.0.1", "localhost")}, "certificate"),
    ]

    def attempt(number):
        environment = talkative | right | mistakes[number][0] | {"NEWSGLOBE_DATA": f"{tmp_path}/{number}"}
        return newsglobe(environment, "up", "--port", free_port(), check=False, timeout=120)

    with ThreadPoolExecutor(len(mistakes)) as pool:
        for (_, cause), done in zip(mistakes, pool.map(attempt, range(len(mistakes))), strict=True):
            assert done.returncode == 1
            assert cause in done.stderr.lower()
            assert "Traceback" not in done.stderr
            assert_no_secret(secured, done.stderr)


def test_a_hang_up_without_a_reason_names_the_settings_to_check():
    class HangUp(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(4096)

    with socketserver.TCPServer(("127.0.0.1", 0), HangUp) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        connection = Connection(
            kafka=f"127.0.0.1:{server.server_address[1]}",
            kafka_security_protocol="SASL_PLAINTEXT",
            kafka_username="news",
            kafka_password=WRONG,
        )
        with pytest.raises(
            KafkaConnectionError, match=r"SECURITY_PROTOCOL.* authentication fails .*_PASSWORD"
        ):
            open_admin(connection, bootstrap_timeout_ms=2000)
        server.shutdown()
