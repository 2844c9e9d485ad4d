import socket
import subprocess
import sys

import psutil

from newsglobe_services.local.servers.ports import LOOPBACK, free_port

# Nearly every draw gives the port in question.
_OTHER_PROCESS = """
from newsglobe_services.local.servers import ports
ports._RANGE = [{port}] * 10_000 + list(range(20000, 20100))
print(*(ports.free_port() for _ in range(3)))
"""


def test_a_port_that_is_not_open_yet_is_given_to_no_other_process():
    port = free_port()
    given = subprocess.check_output([sys.executable, "-c", _OTHER_PROCESS.format(port=port)], text=True)
    assert len({port, *map(int, given.split())}) == 4


def test_a_preferred_port_is_kept_until_something_listens_on_it():
    port = free_port()
    assert free_port(port) == port
    with socket.create_server((LOOPBACK, port)):
        assert free_port(port) != port


def test_many_ports_do_not_use_up_the_open_files():
    before = psutil.Process().num_fds()
    for _ in range(300):
        free_port()
    assert psutil.Process().num_fds() - before < 150
