"""Servers that are not set up as `up` sets up its own."""

import json
import subprocess
from importlib.resources import files
from pathlib import Path
from urllib.request import urlopen

import pytest
from kafka import KafkaAdminClient
from kafka.admin import ConfigResource, ConfigResourceType
from kafka.errors import PolicyViolationError

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.downloads import Downloads
from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.local.servers.redis_server import RedisServer
from newsglobe_services.runtime.status.checks import check_redis
from newsglobe_services.runtime.topics import ensure_topics
from tests.outside_producer import OutsideProducer
from tests.pipeline import Pipeline, newsglobe, wait_for
from tests.services.stream.running import Running, news


@pytest.mark.parametrize(
    ("config", "database", "advice"),
    [
        ({"maxmemory-policy": "allkeys-lru"}, 0, "maxmemory-policy noeviction"),
        ({"cluster-enabled": "yes"}, 0, "cluster-enabled no"),
        ({"cluster-enabled": "yes"}, 1, "cluster-enabled no"),
    ],
)
def test_an_unfit_redis_is_refused_with_the_reason(settings, environment, tmp_path, config, database, advice):
    with RedisServer(tmp_path, overrides=config | {"cluster-port": free_port()}) as redis:
        settings.redis = f"{redis.url.removesuffix('0')}{database}"
        [problem] = check_redis(settings)
        done = newsglobe(environment | {"NEWSGLOBE_REDIS": settings.redis}, "run", "dictionary", check=False)
    assert done.returncode
    assert advice in problem
    assert problem in done.stderr


def test_a_refused_topic_ends_the_service_with_the_reason(settings, environment):
    variables = {"NEWSGLOBE_PREFIX": f"{settings.prefix}x", "NEWSGLOBE_REPLICATION": "3"}
    done = newsglobe(environment | variables, "run", "tokenizer", check=False, timeout=60)
    assert done.returncode
    assert f"Kafka refuses to create the topic {settings.prefix}x.items" in done.stderr
    assert "replication" in done.stderr


def test_topics_are_made_within_the_limits_of_confluent_cloud(settings, monkeypatch):
    """The broker is real, and the policy in front of it is an imitation."""
    create = KafkaAdminClient.create_topics

    def is_allowed(configs):
        least = {"max.compaction.lag.ms": 604_800_000, "segment.ms": 14_400_000, "segment.bytes": 52_428_800}
        return int(configs.get("delete.retention.ms", 0)) <= 60_566_400_000 and all(
            int(configs.get(name, limit)) >= limit for name, limit in least.items()
        )

    def under_policy(admin, topics, **options):
        allowed = {name: topic for name, topic in topics.items() if is_allowed(topic["configs"])}
        refusal = {"error_code": PolicyViolationError.errno, "error_message": "past a limit"}
        refused = [{"name": name, **refusal} for name in topics.keys() - allowed.keys()]
        return {"topics": create(admin, allowed, **options)["topics"] + refused}

    hosted = settings.model_copy(update={"prefix": f"{settings.prefix}x"})
    monkeypatch.setattr(KafkaAdminClient, "create_topics", under_policy)
    ensure_topics(hosted)
    with open_admin(settings) as admin:
        assert set(admin.list_topics()) >= set(map(hosted.topic, Topic))
        name = hosted.topic(Topic.ITEMS)
        config = admin.describe_configs([ConfigResource(ConfigResourceType.TOPIC, name)])["topic"][name]
    assert config["delete.retention.ms"]["value"] == "60566400000"
    assert config["cleanup.policy"]["value"] == "compact"


class Kafka3Server(KafkaServer):
    def _format(self):
        tool = [
            "kafka.tools.StorageTool",
            "format",
            "-c",
            "server.properties",
            "-t",
            "bmV3c2dsb2JlLWthZmthMw",
        ]
        subprocess.run([*self._java, *tool], cwd=self.folder, check=True)


def kafka_3_jars():
    """Kafka 3.9's own jars, with the other libraries of the version that we ship."""
    shipped = files(programs.__package__).joinpath("kafka-jars.sha256").read_text().splitlines()
    lines = [line for line in shipped if "org/apache/kafka/" not in line]
    lines += (Path(__file__).parent / "samples/kafka-3-jars.sha256").read_text().splitlines()
    return Downloads().jars("kafka-3.9.1", {path: checksum for checksum, path in map(str.split, lines)})


def test_all_works_on_kafka_3_and_web_stays_in_service_without_it(
    settings, environment, tmp_path, monkeypatch
):
    monkeypatch.setattr(programs, "kafka_jars", kafka_3_jars)
    with Kafka3Server(tmp_path, overrides={"log.cleaner.backoff.ms": 500}) as kafka:
        environment |= {"NEWSGLOBE_KAFKA": kafka.address}
        settings = settings.model_copy(update={"kafka": kafka.address})
        running = Running(settings, environment)
        with Pipeline(environment) as pipeline:
            running.client.replay(news(2), "old")
            producer = OutsideProducer(settings, compression_type="lz4", transactional_id="outsider")
            with producer.transaction():
                # Kafka 3 takes any time, such as one in microseconds.
                producer.send(Topic.ITEMS, (b"a", b'{"title": "Floods in Peru"}'), timestamp=2 * 10**15)
            assert [item.country for item in wait_for(lambda: running.labels("live")).values()] == ["PE"]
            with running.client as client:
                assert client.image("Kenya", collection="old").items == 8
            running.command("forget", "--collection", "old", "--id", "0-0", "--yes")
            assert len(running.labels("old")) == 23
            assert running.command("status").stdout.startswith("All is well")

            def collections():
                with urlopen(f"http://127.0.0.1:{environment['NEWSGLOBE_WEB_PORT']}/api/collections") as page:
                    return json.load(page)

            kafka.kill()
            wait_for(lambda: "Kafka" in (collections()["problem"] or ""), 180)
            assert pipeline["web"].ready()
            assert {row["name"] for row in collections()["rows"]} == {"live", "old"}
            for process in pipeline.processes:
                process.kill()
