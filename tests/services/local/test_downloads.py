import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from newsglobe.errors import NewsglobeError
from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.downloads import Downloads
from tests.services.local.serving import serving

JARS = {"a.jar": b"first", "b.jar": b"second"}
CHECKSUMS = {name: hashlib.sha256(body).hexdigest() for name, body in JARS.items()}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with serving(tmp_path / "mirror") as site:
        for name, body in JARS.items():
            (site.folder / name).write_bytes(body)
        monkeypatch.setenv("NEWSGLOBE_MAVEN_URL", site.url)
        monkeypatch.setenv("NEWSGLOBE_CONDA_CHANNEL", site.url)
        monkeypatch.setenv("NEWSGLOBE_CACHE", str(tmp_path / "cache"))
        yield site


def jars_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.jar")}


def test_several_at_once_download_once(mirror):
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: jars_in(Downloads().jars("kafka", CHECKSUMS)), range(4)))
    assert seen == [JARS] * 4
    assert sorted(mirror.requests) == ["/a.jar", "/b.jar"]


def test_a_wrong_file_is_refused_and_the_next_try_starts_afresh(mirror):
    (mirror.folder / "b.jar").write_bytes(b"sec")
    with pytest.raises(NewsglobeError, match=r"b\.jar does not have the expected checksum"):
        Downloads().jars("kafka", CHECKSUMS)
    (Downloads().cache / "kafka/left-by-an-interruption.jar").touch()
    (mirror.folder / "b.jar").write_bytes(JARS["b.jar"])
    assert jars_in(Downloads().jars("kafka", CHECKSUMS)) == JARS


def test_a_channel_without_the_package_names_the_setting_for_a_mirror(mirror):
    with pytest.raises(NewsglobeError, match=r"(?s)could not download redis.*NEWSGLOBE_CONDA_CHANNEL"):
        Downloads().conda("redis", ["redis-server"])


@pytest.mark.parametrize(
    ("find", "name", "new", "old"),
    [
        (programs.java, "java", 'openjdk version "17.0.1"', 'java version "1.8.0_292"'),
        (programs.redis_server, "redis-server", "Redis server v=7.0.15", "Redis server v=6.2.1"),
    ],
)
def test_a_program_on_path_is_used_unless_it_is_too_old(mirror, tmp_path, monkeypatch, find, name, new, old):
    monkeypatch.setenv("PATH", str(tmp_path))
    program = tmp_path / name
    program.touch(0o755)
    program.write_text(f"#!/bin/sh\necho '{new}'")
    assert find() == program
    program.write_text(f"#!/bin/sh\necho '{old}'")
    with pytest.raises(NewsglobeError, match="could not download"):
        find()


def test_a_kafka_on_path_is_used(mirror, tmp_path, monkeypatch):
    for path in tmp_path / "bin/kafka-server-start.sh", tmp_path / "libs/kafka_2.13-4.1.0.jar":
        path.parent.mkdir()
        path.touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert programs.kafka_jars() == tmp_path.resolve() / "libs"
