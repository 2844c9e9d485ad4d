import os
import re
import secrets

import pytest
import yaml
from confluent_kafka import KafkaException
from confluent_kafka.admin import AdminClient

from newsglobe.kafka.connection import Connection
from newsglobe_services.runtime.services import SERVICES
from tests.deploy.api_server import api_server
from tests.deploy.containers import Container, Stack
from tests.deploy.tools import ROOT, output, tool
from tests.services.local.tour import tour

DRY_RUN = "apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "--filename=-"


def render(folder):
    return output(tool("kubectl"), "kustomize", folder)


def named(manifests, *kinds):
    return {part["metadata"]["name"]: part for part in yaml.safe_load_all(manifests) if part["kind"] in kinds}


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    with api_server(tmp_path_factory.mktemp("kubernetes")) as kubectl:
        namespace = yaml.dump(named(render(ROOT / "k8s"), "Namespace")["newsglobe"])
        assert kubectl("apply", "--filename=-", manifests=namespace).returncode == 0
        yield kubectl


@pytest.mark.parametrize("folder", ["k8s", "k8s/trial"])
def test_the_api_server_accepts_the_manifests_at_the_restricted_level(kubectl, folder):
    done = kubectl(*DRY_RUN, manifests=render(ROOT / folder))
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("runAsNonRoot: true", "runAsNonRoot: false", "restricted"),
        ("livenessProbe:", "livelinessProbe:", "unknown field"),
        ("name: tmp\n        - mountPath", "name: missing\n        - mountPath", "Not found"),
    ],
)
def test_the_api_server_refuses_a_planted_fault(kubectl, right, wrong, complaint):
    tokenizer = yaml.dump(named(render(ROOT / "k8s"), "Deployment")["tokenizer"])
    done = kubectl(*DRY_RUN, manifests=tokenizer.replace(right, wrong))
    assert done.returncode != 0
    assert complaint in done.stderr


def test_each_service_has_a_disruption_budget_and_falls_under_the_network_policy():
    manifests = render(ROOT / "k8s")
    workloads = named(manifests, "Deployment", "StatefulSet")
    budgets = named(manifests, "PodDisruptionBudget")
    policy = named(manifests, "NetworkPolicy")["services"]["spec"]
    assert set(workloads) == set(SERVICES)
    for name, workload in workloads.items():
        labels = workload["spec"]["template"]["metadata"]["labels"].items()
        assert budgets[name]["spec"]["selector"]["matchLabels"].items() <= labels
        assert policy["podSelector"]["matchLabels"].items() <= labels


def test_scaling_watches_the_consumer_groups_of_the_deployments_that_it_scales(kubectl, tmp_path):
    base, scaling = (os.path.relpath(ROOT / "k8s" / name, tmp_path.resolve()) for name in ("base", "scaling"))
    (tmp_path / "kustomization.yaml").write_text(yaml.dump({"resources": [base], "components": [scaling]}))
    manifests = render(tmp_path)
    deployments, scalers = named(manifests, "Deployment"), named(manifests, "ScaledObject")
    assert set(scalers) == {"tokenizer", "classifier"}
    for scaler in scalers.values():
        target = scaler["spec"]["scaleTargetRef"]["name"]
        assert "replicas" not in deployments[target]["spec"]
        assert scaler["spec"]["triggers"][0]["metadata"]["consumerGroup"] == Connection().group(target)
    assert kubectl(*DRY_RUN, manifests=yaml.dump_all(deployments.values())).returncode == 0


def test_the_services_work_with_the_commands_and_settings_of_the_trial(image, tmp_path):
    manifests, token = render(ROOT / "k8s/trial"), secrets.token_hex(16)
    sources = {name: part["data"] for name, part in named(manifests, "ConfigMap").items()}
    sources |= {"dashboard": {"token": token}, "feed-key": {"key": secrets.token_hex(32)}}
    sources["servers"] = {"kafka": secrets.token_hex(16), "redis": secrets.token_hex(16)}
    workloads = named(manifests, "Deployment", "StatefulSet")
    pods = {name: workload["spec"]["template"] for name, workload in workloads.items()}
    hosts = {
        f"{service}.newsglobe.svc": name
        for service, part in named(manifests, "Service").items()
        for name, pod in pods.items()
        if part["spec"]["selector"].items() <= pod["metadata"]["labels"].items()
    }
    containers = [_container(name, pod["spec"], sources, image) for name, pod in pods.items()]
    stack = Stack(containers, hosts, image, tmp_path)
    with stack.running():
        target = named(manifests, "Service")["web"]["spec"]["ports"][0]["targetPort"]
        web = stack.address(hosts["web.newsglobe.svc"], _ports(pods["web"]["spec"]["containers"][0])[target])
        tour(lambda *words: stack.execute("ingest", "newsglobe", *words), f"http://{web}", tmp_path, token)
        with pytest.raises(KafkaException):
            AdminClient({"bootstrap.servers": stack.address("kafka", 9092)}).list_topics(timeout=1)
        unsigned = stack.execute("redis", "env", "-u", "REDISCLI_AUTH", "redis-cli", "-p", "6379", "dbsize")
        assert "NOAUTH" in unsigned.stdout
    assert [service.exit_status for service in stack.services] == [0] * len(SERVICES)


def _ports(container):
    return {port["name"]: port["containerPort"] for port in container["ports"]}


def _container(name, pod, sources, image):
    (container,) = pod["containers"]
    environment = {}

    def expanded(text):
        return re.sub(r"\$\((\w+)\)", lambda variable: environment[variable[1]], text)

    for source in container.get("envFrom", []):
        (reference,) = source.values()
        environment |= {} if reference.get("optional") else sources[reference["name"]]
    for variable in container.get("env", []):
        match variable:
            case {"valueFrom": {"secretKeyRef": reference}}:
                environment[variable["name"]] = sources[reference["name"]][reference["key"]]
            case {"value": value}:
                environment[variable["name"]] = expanded(value)
    match container["readinessProbe"]:
        case {"httpGet": {"port": port, "path": path}}:
            probe = f"http://127.0.0.1:{_ports(container)[port]}{path}"
        case {"tcpSocket": {"port": port}}:
            probe = ["bash", "-c", f": </dev/tcp/127.0.0.1/{_ports(container)[port]}"]
        case {"exec": {"command": probe}}:
            pass
    command = (image.entrypoint if name in SERVICES else []) + list(map(expanded, container.get("args", [])))
    mounts = [mount["mountPath"] for mount in container["volumeMounts"]]
    return Container(name, container["image"], command, environment, mounts, probe)
