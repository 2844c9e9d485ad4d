import os
import shutil
import signal
from datetime import UTC, datetime, timedelta
from pathlib import Path

import newsglobe
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.topics import Topic
from newsglobe.messages.operations import Heartbeat
from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.runtime.process.analysis import analysis_fingerprint
from newsglobe_services.runtime.services import LABELLING, SERVICES
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.status.replicas import summarise_service
from newsglobe_services.runtime.status.report import read_status
from newsglobe_services.runtime.topics import ensure_topics
from tests.pipeline import Pipeline, wait_for
from tests.services.stream.running import Running, news

NOW = datetime.now(UTC)


def pod(name, started, sent):
    times = {"started": NOW - timedelta(seconds=started), "sent": NOW - timedelta(seconds=sent)}
    return Heartbeat(service="web", instance=f"{name}-1", machine=name, pid=1, state="running", **times)


def replicas_and_crashes(*beats):
    service = summarise_service("web", beats, NOW)
    return service.replicas, service.crashes


def test_a_restarted_container_is_one_replica_and_its_crashes_count_until_it_is_steady():
    healthy = pod("a", 9000, 1)
    assert replicas_and_crashes(healthy, pod("b", 9, 8), pod("b", 3, 2), pod("b", 6, 5)) == (2, 2)
    assert replicas_and_crashes(healthy, pod("b", 300, 200), pod("b", 100, 1)) == (2, 1)
    assert replicas_and_crashes(healthy, pod("b", 300, 200), pod("b", 190, 1)) == (2, 0)
    assert replicas_and_crashes(healthy, pod("b", 800, 700)) == (1, 0)


def test_the_fingerprint_follows_the_seeds_the_window_and_the_code(tmp_path):
    library, lexicon = tmp_path / "library", tmp_path / "seeds.yml"
    shutil.copytree(Path(newsglobe.__file__).parent / "text", library / "text")

    def fingerprint(seeds=None, **settings):
        lexicon.write_text(seeds or "")
        return analysis_fingerprint(Settings(lexicon=[lexicon] if seeds else [], **settings), library)

    assert fingerprint("PE: [Peru]") == fingerprint("# A comment\nPE:\n  - Peru")
    seen = [fingerprint(), fingerprint(window_days=9), fingerprint("PE: [Peru]"), fingerprint("PE: [Lima]")]
    seen.append(fingerprint("PE: [Peru]", extend_lexicon=True))
    for upgraded in ("text/languages/en/seeds.yml", "text/words.py"):
        (library / upgraded).write_text("changed")
        seen.append(fingerprint())
    assert len(set(seen)) == len(seen)


def problems(settings, words):
    return [problem for problem in read_status(settings).problems if words in problem]


def test_status_asks_for_a_rebuild_after_a_change_and_sees_a_crash_loop(settings, environment, tmp_path):
    running = Running(settings, environment)
    lexicon = tmp_path / "seeds.yml"
    lexicon.write_text("PE: [Quillacta]")
    with Pipeline(environment, LABELLING) as pipeline:
        running.client.replay(news(1), "old")
        assert not problems(settings, "rebuild")
        pipeline["dictionary"].stop()
        changed = pipeline.add("dictionary", NEWSGLOBE_LEXICON=os.fspath(lexicon))
        wait_for(changed.ready)
        running.client.replay(news(1), "new")
        [problem] = problems(settings, "rebuild")
        assert "since old was labelled" in problem
        running.command("rebuild", "--collection", "old")
        assert not problems(settings, "rebuild")

        def service(name):
            return next(service for service in read_status(settings).services if service.name == name)

        assert (service("dictionary").replicas, service("dictionary").crashes) == (1, 0)
        for _ in range(3):
            assert not problems(settings, "crashing")
            pipeline["tokenizer"].send(signal.SIGKILL)
            pipeline["tokenizer"].wait(15)
            assert (service("tokenizer").state, service("tokenizer").replicas) == ("down", 0)
            pipeline["tokenizer"].launch()
            wait_for(lambda: service("tokenizer").replicas)
        assert service("tokenizer").replicas == 1
        assert problems(settings, "tokenizer keeps crashing (3 times")


def test_an_unfinished_forget_is_a_problem(settings):
    assert not problems(settings, "forget")
    example = Path(__file__).parents[3] / "schemas/examples/unfinished-deletion.json"
    write_records(settings, Topic.DELETIONS, [(b"one", example.read_bytes())])
    assert problems(settings, "a forget is unfinished")


def test_a_new_broker_is_not_reported_as_away(tmp_path):
    # Kafka only sets up consumer groups once it is asked about one, and refuses that first question.
    with KafkaServer(tmp_path) as kafka:
        settings = Settings(kafka=kafka.address, redis=None, data=tmp_path)
        ensure_topics(settings)
        status = read_status(settings)
    assert [service.name for service in status.services] == list(SERVICES), status.problems
