import pytest
from pydantic import ValidationError

from newsglobe.cache import FileCache
from newsglobe.kafka.connection import Connection
from newsglobe_services.cli.errors import describe
from newsglobe_services.web.settings import WebSettings


@pytest.mark.parametrize(
    ("settings", "name"), [(FileCache, "FILE_CACHE_MB"), (Connection, "PREFIX"), (WebSettings, "WEB_PORT")]
)
def test_a_wrong_setting_gets_one_line_with_its_name(monkeypatch, settings, name):
    monkeypatch.setenv(f"NEWSGLOBE_{name}", "2 GB")
    with pytest.raises(ValidationError) as refusal:
        settings()
    assert describe(refusal.value).startswith(f"NEWSGLOBE_{name}: ")
