"""The rights that the manual lists are enough, and `forget` says so when one is missing."""

import os
import re
from pathlib import Path

import redis
from kafka.admin import (
    ACL,
    ACLOperation,
    ACLPermissionType,
    ACLResourcePatternType,
    ResourcePattern,
    ResourceType,
)

from newsglobe.kafka.clients import open_admin
from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.redis_server import RedisServer
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings
from tests.pipeline import Pipeline
from tests.services.operations.byte_search import files_holding
from tests.services.stream.running import Running, news

MANUAL = (Path(__file__).parents[3] / "docs/deployment.md").read_text()
_AUTHORIZER = {
    "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
    # Until a resource has a rule. The test gives one to each that Newsglobe uses.
    "allow.everyone.if.no.acl.found": "true",
}


def listed(resource):
    """Return the Kafka operations that the manual lists for a kind of resource."""
    return re.findall(r"`(\w+)`", " ".join(re.findall(rf"^\| {resource}.*?\|(.*?)\|", MANUAL, re.MULTILINE)))


def rules(resource_type, operations, permission=ACLPermissionType.ALLOW):
    pattern = ResourcePattern(resource_type, "newsglobe.", ACLResourcePatternType.PREFIXED)
    if resource_type is ResourceType.CLUSTER:
        pattern = ResourcePattern(resource_type, "kafka-cluster")
    names = [re.sub(r"(?<=.)(?=[A-Z])", "_", name).upper() for name in operations]
    return [ACL("User:ANONYMOUS", "*", ACLOperation[name], permission, pattern) for name in names]


def test_the_listed_rights_are_enough_and_each_refusal_is_reported(tmp_path):
    home = tmp_path / "servers"
    with KafkaServer(home, overrides=_AUTHORIZER) as kafka, RedisServer(home) as store:
        [redis_rule] = re.findall(r"^ACL SETUSER newsglobe on >PASSWORD (.*)$", MANUAL, re.MULTILINE)
        owner = redis.Redis.from_url(store.url)
        owner.execute_command("ACL", "SETUSER", "newsglobe", "on", ">secret", *redis_rule.split())
        values = {
            "kafka": kafka.address,
            "redis": f"redis://newsglobe:secret@127.0.0.1:{store.port}/0",
            "data": str(tmp_path / "data"),
        }
        environment = os.environ | {f"NEWSGLOBE_{name.upper()}": value for name, value in values.items()}
        running, items = Running(Settings(**values), environment), news(2)
        items[0].title += " with Hushabye"
        no_delete, no_alter = (
            rules(ResourceType.TOPIC, [name], ACLPermissionType.DENY) for name in ("Delete", "AlterConfigs")
        )
        with open_admin(running.settings) as admin:
            # The broker is the same anonymous user, and needs the last two for itself and for this test.
            allowed = rules(ResourceType.CLUSTER, [*listed("The cluster"), "ClusterAction", "Alter"])
            allowed += rules(ResourceType.TOPIC, listed("Topics")) + rules(
                ResourceType.GROUP, listed("Groups")
            )
            assert not admin.create_acls(allowed + no_delete + no_alter)["failed"]

            with Pipeline(environment, LABELLING):
                running.client.replay(items, "archive")
                running.client.correct(items[0].id, "BO")
                done = running.command("forget", "--id", items[0].id, check=False)
                assert (done.returncode, done.stdout) == (1, "")
                assert "Kafka refused to delete records" in done.stderr

                admin.delete_acls(no_delete)
                done = running.command("forget", check=False)
                assert (done.returncode, done.stdout) == (1, "")
                assert "Kafka refused to change the delays" in done.stderr
                assert "can be read until Kafka compacts" in done.stderr
                assert files_holding(home, "Hushabye")

                admin.delete_acls(no_alter)
                done = running.command("forget")
                assert (done.stdout[:6], done.stderr) == ("Forgot", "")
                assert files_holding(home, "Hushabye") == set()

                owner.execute_command("ACL", "SETUSER", "newsglobe", "-bgrewriteaof")
                assert "Redis refused to rewrite" in running.command("forget", "--id", items[1].id).stderr
        owner.close()
