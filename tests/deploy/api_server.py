"""A real Kubernetes API server on loopback, with no nodes."""

import os
import secrets
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import trustme

from newsglobe_services.local.servers.child import Child
from newsglobe_services.local.servers.ports import LOOPBACK, free_port
from tests.deploy.tools import tool
from tests.pipeline import wait_for


@contextmanager
def api_server(folder: Path) -> Iterator[Callable[..., subprocess.CompletedProcess]]:
    """Yields a `kubectl` that knows of no other cluster."""
    authority, token, port = trustme.CA(), secrets.token_hex(16), free_port()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    (folder / "tokens.csv").write_text(f"{token},tests,tests,system:masters\n")
    clients, peers = (f"http://{LOOPBACK}:{free_port()}" for _ in range(2))
    etcd = [
        tool("etcd"),
        f"--listen-client-urls={clients}",
        f"--advertise-client-urls={clients}",
        f"--listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers}",
        f"--initial-cluster=default={peers}",
    ]
    api = [
        tool("kube-apiserver"),
        f"--etcd-servers={clients}",
        f"--bind-address={LOOPBACK}",
        f"--advertise-address={LOOPBACK}",
        f"--secure-port={port}",
        "--endpoint-reconciler-type=none",
        "--service-cluster-ip-range=10.96.0.0/24",
        "--tls-cert-file=server.pem",
        "--tls-private-key-file=server.pem",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--service-account-issuer=tests",
        "--service-account-key-file=server.pem",
        "--service-account-signing-key-file=server.pem",
    ]

    def kubectl(*arguments: str, manifests: str = "") -> subprocess.CompletedProcess:
        access = [f"--server=https://{LOOPBACK}:{port}", "--certificate-authority=ca.pem", f"--token={token}"]
        return subprocess.run(
            [tool("kubectl"), *access, *arguments],
            input=manifests,
            cwd=folder,
            env={"HOME": str(folder), "KUBECONFIG": os.devnull},
            capture_output=True,
            text=True,
        )

    def ready() -> bool:
        assert server.running, server.last_words()
        return kubectl("get", "--raw=/readyz").returncode == 0

    with (
        Child("etcd", etcd, folder / "etcd.log", {}, folder),
        Child("kube-apiserver", api, folder / "api.log", {}, folder) as server,
    ):
        wait_for(ready, 120)
        yield kubectl
        server.kill()
