"""Where the pipeline is, and Kafka clients that reach it."""

import ssl
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

import platformdirs
from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer
from pydantic import Field, FilePath, SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from newsglobe.errors import NewsglobeError
from newsglobe.kafka.compat import connect
from newsglobe.kafka.follower import Follower
from newsglobe.kafka.running import find_running
from newsglobe.kafka.topics import Topic

FOREVER_MS = 2**31 - 1


class Connection(BaseSettings):
    """The `NEWSGLOBE_*` variables that any client needs."""

    model_config = SettingsConfigDict(
        env_prefix="NEWSGLOBE_", env_ignore_empty=True, hide_input_in_errors=True
    )

    data: Path = Field(
        platformdirs.user_data_path("newsglobe"), description="The folder that holds all local state."
    )
    kafka: str | None = Field(None, description="Bootstrap servers, `host:port,host:port`.")
    redis: str | None = Field(None, repr=False, description="A `redis://` or `rediss://` URL.")
    prefix: str = Field(
        "newsglobe", pattern=r"^[A-Za-z0-9._-]{1,100}$", description="Starts every topic, group and key name."
    )
    kafka_security_protocol: Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] = Field(
        "PLAINTEXT", description="How to talk to Kafka."
    )
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = Field(
        "PLAIN", description="The SASL mechanism."
    )
    kafka_username: str | None = Field(None, description="The SASL user.")
    kafka_password: SecretStr | None = Field(None, description="The SASL password.")
    kafka_ca_file: FilePath | None = Field(None, description="Certificates to trust, if not the system's.")
    kafka_cert_file: FilePath | None = Field(None, description="A client certificate.")
    kafka_key_file: FilePath | None = Field(None, description="The client certificate's key.")

    @model_validator(mode="after")
    def _find_servers(self) -> Self:
        self.data = self.data.expanduser()
        if self.kafka is None and (running := find_running(self.data)):
            self.kafka, self.prefix = running.kafka, running.prefix
            self.redis = self.redis or running.redis
        return self

    @model_validator(mode="after")
    def _require_matching_security(self) -> Self:
        if self.uses_sasl != bool(self.kafka_username and self.kafka_password):
            raise ValueError(
                "SASL needs all of NEWSGLOBE_KAFKA_USERNAME, NEWSGLOBE_KAFKA_PASSWORD and "
                "NEWSGLOBE_KAFKA_SECURITY_PROTOCOL (SASL_SSL or SASL_PLAINTEXT)"
            )
        if (self.kafka_ca_file or self.kafka_cert_file) and not self.kafka_security_protocol.endswith("SSL"):
            raise ValueError("a certificate needs NEWSGLOBE_KAFKA_SECURITY_PROTOCOL to be SSL or SASL_SSL")
        return self

    @property
    def uses_sasl(self) -> bool:
        return self.kafka_security_protocol.startswith("SASL")

    @property
    def brokers(self) -> list[str]:
        if not self.kafka:
            raise NewsglobeError(
                f"no pipeline is running in {self.data}: start one with `newsglobe up`, "
                "or set NEWSGLOBE_KAFKA"
            )
        return [address.strip() for address in self.kafka.split(",")]

    def topic(self, topic: Topic) -> str:
        return f"{self.prefix}.{topic}"

    def group(self, service: str) -> str:
        return f"{self.prefix}.{service}"

    def kafka_ssl_context(self) -> ssl.SSLContext | None:
        if not self.kafka_security_protocol.endswith("SSL"):
            return None
        context = ssl.create_default_context(cafile=self.kafka_ca_file)
        if self.kafka_cert_file:
            context.load_cert_chain(self.kafka_cert_file, self.kafka_key_file)
        return context

    def producer(self, **options: Any) -> KafkaProducer:
        """An idempotent producer that outwaits a broker's absence."""
        defaults = {
            "linger_ms": 5,
            "batch_size": 256 * 1024,
            "delivery_timeout_ms": FOREVER_MS,
            "allow_auto_create_topics": False,
        }
        return connect(KafkaProducer, self._client_options() | defaults | options)

    def consumer(self, **options: Any) -> KafkaConsumer:
        defaults = {
            "auto_offset_reset": "earliest",
            "enable_auto_commit": False,
            "allow_auto_create_topics": False,
            "max_poll_records": 2000,
        }
        return connect(KafkaConsumer, self._client_options() | defaults | options)

    def admin(self, **options: Any) -> KafkaAdminClient:
        return connect(KafkaAdminClient, self._client_options(metrics=False) | options)

    def follow(self, topic: Topic, offsets: dict[int, int] | None = None, **options: Any) -> Follower:
        """Reads a whole topic from `offsets`, or from its start, and waits for more at little cost."""
        options.setdefault("fetch_max_wait_ms", 10_000)
        return Follower(self, self.topic(topic), offsets, **options)

    def scan(self, topic: Topic, offsets: dict[int, int] | None = None, **options: Any) -> Follower:
        """For reading what is there now: no long fetch holds up a seek, or the close."""
        return self.follow(topic, offsets, fetch_max_wait_ms=5, **options)

    def write(self, topic: Topic, records: Iterable[tuple[bytes, bytes | None]]) -> None:
        """Sends keys with their values, and returns once Kafka has them all."""
        with self.producer(delivery_timeout_ms=60_000) as producer:
            for delivery in [
                producer.send(self.topic(topic), key=key, value=value) for key, value in records
            ]:
                delivery.get()

    def _client_options(self, metrics: bool = True) -> dict[str, Any]:
        options: dict[str, Any] = {
            "bootstrap_servers": self.brokers,
            "security_protocol": self.kafka_security_protocol,
            "ssl_context": self.kafka_ssl_context(),
            "bootstrap_timeout_ms": 10_000,
            "reconnect_backoff_max_ms": 1000,
        }
        if metrics:
            options["metrics_enabled"] = False
        if self.kafka_password:
            options |= {
                "sasl_mechanism": self.kafka_sasl_mechanism,
                "sasl_plain_username": self.kafka_username,
                "sasl_plain_password": self.kafka_password.get_secret_value(),
            }
        return options
