"""A Redis on loopback that keeps every write."""

import secrets
from collections.abc import Mapping
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from newsglobe_services.local.servers import programs
from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port


class RedisServer(Child):
    """Runs a Redis with a password, its data in `home`/redis and its log in `home`/logs."""

    def __init__(
        self,
        home: Path,
        port: int | None = None,
        password: str | None = None,
        overrides: Mapping[str, object] | None = None,
    ) -> None:
        self.folder = home.absolute() / "redis"
        self.port = port or free_port()
        self._password = password or secrets.token_hex(16)
        self.url = f"redis://:{self._password}@{LOOPBACK}:{self.port}/0"
        self._config = {
            "bind": LOOPBACK,
            "port": self.port,
            "requirepass": self._password,
            "appendonly": "yes",
            "appendfsync": "always",
            # Plain commands can be read by an older Redis, should one appear on PATH.
            "aof-use-rdb-preamble": "no",
            "save": '""',
            "hz": 2,
            **(overrides or {}),
        }
        # The password is in a file, since every user can read a command line.
        command = [str(programs.redis_server()), str(self.folder / "redis.conf"), "--dir", str(self.folder)]
        super().__init__("redis", command, home / "logs/redis.log")

    def launch(self) -> None:
        """Write the server's settings, and start it."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lines = (f"{key} {value}\n" for key, value in self._config.items())
        (self.folder / "redis.conf").write_text("".join(lines))
        super().launch()

    def ready(self) -> bool:
        """Return whether it answers, which it does once it has loaded its data."""
        try:
            with redis.Redis.from_url(self.url, socket_timeout=2, retry=Retry(NoBackoff(), 0)) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
