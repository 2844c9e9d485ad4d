import json
import shutil
from contextlib import closing

import httpx
import pytest
from confluent_kafka import KafkaException
from confluent_kafka.admin import AdminClient
from kafka import KafkaConsumer

from newsglobe_services.runtime.services import SERVICES
from tests.deploy.containers import Container, Stack
from tests.deploy.tools import ROOT, output, tool
from tests.services.local.tour import tour

_FROM_START = {"auto_offset_reset": "earliest", "consumer_timeout_ms": 60_000}


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    """From a copy, so that a developer's own newsglobe.env plays no part."""
    copy = tmp_path_factory.mktemp("compose")
    shutil.copy(ROOT / "docker-compose.yml", copy)
    shutil.copytree(ROOT / "k8s", copy / "k8s")
    config = output(tool("docker-compose"), "config", "--format=json", cwd=copy)
    return json.loads(config.replace("$$", "$"))["services"]


def test_every_container_has_a_health_check_and_ports_on_loopback_only(services):
    assert set(services) == {"kafka", "redis", *SERVICES}
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", [])} == {
        "127.0.0.1"
    }


def test_the_image_does_not_run_as_root(image):
    assert int(image.user.partition(":")[0]) > 0


def test_the_services_work_with_the_commands_and_settings_of_the_file(services, image, tmp_path):
    containers = []
    for name, service in services.items():
        ours = name in SERVICES
        mounts = [volume["target"] for volume in service.get("volumes", [])] + service.get("tmpfs", [])
        entrypoint = service["entrypoint"] or (image.entrypoint if ours else [])
        containers.append(
            Container(
                name,
                service["image"],
                entrypoint + (service["command"] or []),
                service.get("environment", {}),
                [*mounts, image.volume] if ours else mounts,
                service["healthcheck"]["test"][1:],
                {v["target"]: v["source"] for v in service.get("volumes", [])},
            )
        )
    stack = Stack(containers, {name: name for name in services}, image, tmp_path)
    with stack.running():
        token = stack.execute("web", "cat", "/data/token").stdout.strip()
        assert len(stack.execute("ingest", "cat", "/data/secret.key").stdout.strip()) == 64
        web, kafka = (stack.address(name, services[name]["ports"][0]["target"]) for name in ("web", "kafka"))
        tour(lambda *words: stack.execute("ingest", "newsglobe", *words), f"http://{web}", tmp_path, token)
        # It stays paused, so nothing is sent to this address.
        feed = {"url": "http://127.0.0.1/feed?token=t0ps3cret", "check": False, "paused": True}
        httpx.post(f"http://{web}/api/feeds", json=feed, auth=("", token), trust_env=False).raise_for_status()
        assert feed["url"] in stack.execute("ingest", "newsglobe", "feeds", "export", "--with-secrets").stdout
        login = {
            "security_protocol": "SASL_PLAINTEXT",
            "sasl_mechanism": "PLAIN",
            "sasl_plain_username": "newsglobe",
        }
        login["sasl_plain_password"] = stack.execute("web", "cat", "/secrets/newsglobe_kafka_password").stdout
        assert len(login["sasl_plain_password"]) == 32
        with closing(
            KafkaConsumer("newsglobe.classified", bootstrap_servers=kafka, **login, **_FROM_START)
        ) as host:
            assert json.loads(next(host).value)["collection"] == "tour"
        for address in (kafka, stack.address("kafka", 19092)):
            with pytest.raises(KafkaException):
                AdminClient({"bootstrap.servers": address}).list_topics(timeout=1)
        assert "NOAUTH" in stack.execute("redis", "redis-cli", "-p", "6379", "dbsize").stdout
    assert [service.exit_status for service in stack.services] == [0] * len(SERVICES)
