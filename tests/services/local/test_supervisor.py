import signal

import psutil
import pytest

from newsglobe.errors import NewsglobeError
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.supervisor import Supervisor
from tests.pipeline import wait_for

IDLE = "while :; do sleep 0.05; done"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def shell(tmp_path):
    return lambda name, script: Child(name, ["sh", "-c", script], tmp_path / f"{name}.log", folder=tmp_path)


def test_a_program_that_keeps_dying_is_restarted_ever_more_slowly_until_it_has_run_a_while(shell):
    child, clock, pauses = shell("worker", IDLE), Clock(), []
    with Supervisor(print, clock) as supervisor:
        supervisor.start([child])
        for lifetime in [1] * 7 + [100]:
            clock.now += lifetime
            child.kill()
            died = clock.now
            while supervisor.check() or not child.running:
                clock.now += 1
            pauses.append(clock.now - died)
    assert pauses == [0, 1, 3, 7, 15, 30, 30, 0]


def test_a_stuck_program_is_replaced_only_after_several_probes(shell):
    child, clock, said = shell("worker", IDLE), Clock(), []
    child.live = lambda: False
    with Supervisor(said.append, clock) as supervisor:
        supervisor.start([child])
        first, replaced = child.pid, []
        for _ in range(4):
            clock.now += 3600
            supervisor.check()
            replaced.append(child.pid != first)
    assert replaced == [False, False, False, True]
    assert said[0] == "worker is stuck"


def test_a_program_that_cannot_start_ends_the_rest_and_is_quoted(shell):
    server, broken = shell("server", IDLE), shell("broken", "echo no such lexicon; exit 3")
    broken.ready = lambda: False
    hurried = iter(range(0, 10**6, 2)).__next__
    with (
        pytest.raises(NewsglobeError, match=r"(?s)broken ended with status 3.*no such lexicon"),
        Supervisor(print, hurried) as supervisor,
    ):
        supervisor.start([server])
        supervisor.start([broken])
    assert not server.running


def test_services_end_before_the_servers_do(shell, tmp_path):
    server = shell("server", f"trap 'echo server >>order; exit' TERM; touch a; {IDLE}")
    service = shell("service", f"trap 'sleep 0.3; echo service >>order; exit' TERM; touch b; {IDLE}")
    with Supervisor(print) as supervisor:
        supervisor.start([server])
        supervisor.start([service])
        wait_for(lambda: (tmp_path / "a").exists() and (tmp_path / "b").exists())
    assert (tmp_path / "order").read_text().split() == ["service", "server"]


def test_a_program_that_ignores_the_request_is_killed_with_its_own_children(shell):
    child = shell("deaf", "trap '' TERM; sleep 600 & wait")
    child.launch()
    (grandchild,) = wait_for(psutil.Process(child.pid).children)
    child.stop(0.1)
    assert child.exit_status == -signal.SIGKILL
    wait_for(lambda: not grandchild.is_running() or grandchild.status() == psutil.STATUS_ZOMBIE)


def test_a_long_log_is_set_aside_and_writing_goes_on_at_its_start(shell, tmp_path):
    script = "head -c 10000001 /dev/zero; until [ -e trimmed ]; do sleep 0.05; done; echo later"
    with shell("wordy", script) as child:
        wait_for(lambda: child.log.stat().st_size > 10_000_000)
        child.trim_log()
        (tmp_path / "trimmed").touch()
        child.wait(30)
    assert child.log.read_text() == "later\n"
    assert (tmp_path / "wordy.log.1").stat().st_size == 10_000_001
