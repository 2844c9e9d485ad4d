"""Spares a start after kill -9 the wait for the killed services' sessions to lapse."""

from contextlib import suppress
from typing import Any

from kafka import KafkaAdminClient
from kafka.admin import MemberToRemove
from kafka.errors import CoordinatorLoadInProgressError, KafkaError
from tenacity import retry, stop_after_delay, wait_fixed

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.connection import Connection
from newsglobe_services.runtime.groups import RECONCILER
from newsglobe_services.runtime.services import SERVICES


def dismiss_dead_consumers(connection: Connection) -> None:
    """Empty the services' groups on a broker that has just started. A failure only costs that wait."""
    with suppress(KafkaError), open_admin(connection) as admin:
        names = [connection.group(name) for name in (*SERVICES, RECONCILER)]
        for name, group in _loaded_groups(admin, names).items():
            if members := [MemberToRemove(member["member_id"]) for member in group["members"]]:
                admin.remove_group_members(name, members)


@retry(stop=stop_after_delay(10), wait=wait_fixed(0.1), reraise=True)
def _loaded_groups(admin: KafkaAdminClient, names: list[str]) -> dict[str, Any]:
    groups: dict[str, Any] = admin.describe_groups(names)
    if not all(group["group_state"] for group in groups.values()):
        raise CoordinatorLoadInProgressError
    return groups
