import json
import shutil
import socket
import stat
from pathlib import Path

import pytest

from newsglobe.errors import SetupError
from newsglobe_services.local.data_folder import SERVERS_FILE, claim, renew_access


def test_a_saved_sample_opens(tmp_path):
    shutil.copy(Path(__file__).parent / "samples/servers-1.json", tmp_path / SERVERS_FILE)
    kept = renew_access(tmp_path)
    assert (kept.kafka_port, kept.redis_port, kept.redis_password) == (19871, 19872, "a-sample-password")
    assert len({kept.kafka_password, kept.web_token}) == 2
    assert renew_access(tmp_path) == kept


def test_only_a_port_that_was_taken_meanwhile_moves(tmp_path):
    first = renew_access(tmp_path)
    with socket.create_server(("127.0.0.1", first.kafka_port)):
        second = renew_access(tmp_path)
    assert second.kafka_port != first.kafka_port
    assert (second.redis_port, second.redis_password) == (first.redis_port, first.redis_password)
    assert renew_access(tmp_path) == second


@pytest.mark.parametrize("content", ["", json.dumps({"version": 2})])
def test_an_unreadable_file_is_named_and_left_alone(tmp_path, content):
    (tmp_path / SERVERS_FILE).write_text(content)
    with pytest.raises(SetupError, match=r"servers\.json is damaged or from a newer"):
        renew_access(tmp_path)
    assert (tmp_path / SERVERS_FILE).read_text() == content


def test_a_new_folder_is_private_but_one_with_other_files_keeps_its_mode(tmp_path):
    tmp_path.chmod(0o755)
    with claim(tmp_path / "new"), claim(tmp_path):
        assert [stat.S_IMODE(folder.stat().st_mode) for folder in (tmp_path / "new", tmp_path)] == [
            0o700,
            0o755,
        ]


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match=r"data folder .* cannot be used"), claim(tmp_path / "file"):
        pass
