"""Where the pipeline is, and how to sign in to it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self

import platformdirs
from pydantic import Field, FilePath, SecretStr, TypeAdapter, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from newsglobe.errors import UnavailableError
from newsglobe.kafka.running import find_running
from newsglobe.kafka.topics import Topic

MIN_SECRET_KEY_LENGTH = 32


class Connection(BaseSettings):
    """Holds the `NEWSGLOBE_*` variables that any client needs, filled in from a running `up` if unset."""

    model_config = SettingsConfigDict(
        title="Settings",
        env_prefix="NEWSGLOBE_",
        env_ignore_empty=True,
        hide_input_in_errors=True,
        secrets_dir=os.environ.get("NEWSGLOBE_SECRETS_FOLDER") or None,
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
    web_url: str | None = Field(
        None,
        pattern=r"^https?://[\w.:\[\]-]+(/[\w./-]*)?$",
        description="The dashboard's address, for `search` and `attention`.",
    )
    web_token: SecretStr | None = Field(
        None, description="The dashboard's password. `up` generates one; see [Access](api.md#access)."
    )
    secret_key: SecretStr | None = Field(
        None,
        min_length=MIN_SECRET_KEY_LENGTH,
        description="Encrypts the passwords in feed addresses: 32 or more random characters. "
        "Unset, `secret.key` in the data folder does.",
    )

    @model_validator(mode="after")
    def _find_servers(self) -> Self:
        self.data = self.data.expanduser()
        running = find_running(self.data)
        if running and self.kafka is None:
            self.kafka, self.prefix = running.kafka, running.prefix
        # The passwords go to that Kafka alone, never to another that is named.
        if running and running.kafka in (self.kafka, str(self.kafka).replace("localhost:", "127.0.0.1:")):
            self.redis = self.redis or running.redis
            if not self.kafka_password:
                self.use_kafka_security(running.kafka_security)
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

    def kafka_security(self) -> dict[str, str]:
        """Return the settings with which a client signs in to Kafka, as text. Without TLS or SASL, none."""
        if self.kafka_security_protocol == "PLAINTEXT":
            return {}
        return {
            name: value.get_secret_value() if isinstance(value, SecretStr) else str(value)
            for name in Connection.model_fields
            if name.startswith("kafka_") and (value := getattr(self, name))
        }

    def use_kafka_security(self, security: Mapping[str, str]) -> None:
        """Take over the settings that `kafka_security` gave."""
        for name, text in security.items():
            setattr(self, name, TypeAdapter(Connection.__annotations__[name]).validate_python(text))

    @property
    def uses_sasl(self) -> bool:
        """Whether Kafka asks for a user name and a password."""
        return self.kafka_security_protocol.startswith("SASL")

    @property
    def brokers(self) -> list[str]:
        """The bootstrap servers. Raises UnavailableError if none is named and no `up` is running."""
        if not self.kafka:
            raise UnavailableError(
                f"no pipeline is running in {self.data}: start one with `newsglobe up`, "
                "or set NEWSGLOBE_KAFKA"
            )
        return [address.strip() for address in self.kafka.split(",")]

    def web_access(self) -> tuple[str, str | None]:
        """Return the web service's address and token. Raises UnavailableError if it has no known address."""
        url, token = self.web_url, self.web_token.get_secret_value() if self.web_token else None
        running = find_running(self.data)
        if running and (url == running.web if url else self.kafka == running.kafka):
            return running.web, token or running.web_token
        if not url:
            raise UnavailableError(
                f"no pipeline is running in {self.data}: name a file, start one with `newsglobe up`, "
                "or set NEWSGLOBE_WEB_URL"
            )
        return url, token

    def topic(self, topic: Topic) -> str:
        """Return a topic's full name, with the prefix."""
        return f"{self.prefix}.{topic}"

    def group(self, service: str) -> str:
        """Return the name of a service's consumer group."""
        return f"{self.prefix}.{service}"
