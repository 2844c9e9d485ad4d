"""A Kafka with a listener for each security protocol, and a Redis with TLS and a password."""

import secrets
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import trustme
from cryptography.hazmat.primitives import serialization
from kafka import KafkaAdminClient
from kafka.admin import UserScramCredentialUpsertion

from newsglobe_services.local.servers.kafka_server import KafkaServer
from newsglobe_services.local.servers.ports import LOOPBACK, free_port
from newsglobe_services.local.servers.redis_server import RedisServer

_PROTOCOLS = "PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL", "CONTROLLER"
_SCRAM = "SCRAM-SHA-256", "SCRAM-SHA-512"
_LOGIN = "org.apache.kafka.common.security"


class SecuredServers:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.kafka_password, self.redis_password = secrets.token_hex(12), secrets.token_hex(12)
        self.ports = {protocol: free_port() for protocol in _PROTOCOLS}
        self.redis_port = free_port()
        authority = trustme.CA()
        authority.cert_pem.write_to_path(folder / "ca.pem")
        trustme.CA().cert_pem.write_to_path(folder / "another-ca.pem")
        server, client = authority.issue_cert(LOOPBACK), authority.issue_cert("client.invalid")
        client.cert_chain_pems[0].write_to_path(folder / "client.pem")
        client.private_key_pem.write_to_path(folder / "client.key")
        # Kafka reads only PKCS #8 keys.
        key = serialization.load_pem_private_key(server.private_key_pem.bytes(), None).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        (folder / "server.pem").write_bytes(key + server.cert_chain_pems[0].bytes())

    def variables(self, protocol: str = "SASL_SSL", mechanism: str = "SCRAM-SHA-512") -> dict[str, str]:
        authority = str(self.folder / "ca.pem")
        redis = (
            f"rediss://:{self.redis_password}@{LOOPBACK}:{self.redis_port}/0?ssl_ca_certs={quote(authority)}"
        )
        chosen = {"KAFKA": f"{LOOPBACK}:{self.ports[protocol]}", "KAFKA_SECURITY_PROTOCOL": protocol}
        if protocol.endswith("SSL"):
            chosen["KAFKA_CA_FILE"] = authority
        if protocol == "SSL":
            chosen |= {
                "KAFKA_CERT_FILE": self.folder / "client.pem",
                "KAFKA_KEY_FILE": self.folder / "client.key",
            }
        else:
            chosen["KAFKA_SASL_MECHANISM"] = mechanism
            chosen |= {"KAFKA_USERNAME": "news", "KAFKA_PASSWORD": self.kafka_password}
        return {f"NEWSGLOBE_{name}": str(value) for name, value in {**chosen, "REDIS": redis}.items()}

    @contextmanager
    def running(self):
        with self._kafka() as kafka, self._redis():
            with KafkaAdminClient(bootstrap_servers=kafka.address) as admin:
                for mechanism in _SCRAM:
                    user = UserScramCredentialUpsertion("news", mechanism, self.kafka_password)
                    assert admin.alter_user_scram_credentials([user]) == {"news": None}
            yield self

    def _kafka(self) -> KafkaServer:
        properties = {
            "listeners": ",".join(f"{name}://{LOOPBACK}:{port}" for name, port in self.ports.items()),
            "listener.security.protocol.map": ",".join(f"{name}:{name}" for name in _PROTOCOLS[:-1])
            + ",CONTROLLER:PLAINTEXT",
            "controller.quorum.voters": f"1@{LOOPBACK}:{self.ports['CONTROLLER']}",
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": self.folder / "server.pem",
            "ssl.truststore.type": "PEM",
            "ssl.truststore.location": self.folder / "ca.pem",
            "listener.name.ssl.ssl.client.auth": "required",
            "sasl.enabled.mechanisms": ",".join(["PLAIN", *_SCRAM]),
        }
        logins = dict.fromkeys(_SCRAM, f"{_LOGIN}.scram.ScramLoginModule required;")
        logins["PLAIN"] = f'{_LOGIN}.plain.PlainLoginModule required user_news="{self.kafka_password}";'
        for listener in "sasl_plaintext", "sasl_ssl":
            for mechanism, login in logins.items():
                properties[f"listener.name.{listener}.{mechanism.lower()}.sasl.jaas.config"] = login
        return KafkaServer(self.folder, self.ports["PLAINTEXT"], properties)

    def _redis(self) -> RedisServer:
        pem = f'"{self.folder / "server.pem"}"'
        tls = {
            "tls-port": self.redis_port,
            "tls-cert-file": pem,
            "tls-key-file": pem,
            "tls-auth-clients": "no",
        }
        return RedisServer(self.folder, password=self.redis_password, overrides=tls)
