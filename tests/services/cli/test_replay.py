from pathlib import Path

from newsglobe_services.cli.pipeline.replay import origin_of


def test_a_file_or_folder_is_the_same_archive_each_time_but_a_pipe_is_not(tmp_path):
    (tmp_path / "news.csv").touch()
    for path in (tmp_path, tmp_path / "news.csv"):
        assert origin_of(path) == origin_of(path)
    assert origin_of(tmp_path) != origin_of(tmp_path / "news.csv")
    assert origin_of(Path("-")) != origin_of(Path("-"))
