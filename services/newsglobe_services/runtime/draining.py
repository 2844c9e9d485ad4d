"""Waits until the services have handled what was sent to them."""

import time
from collections.abc import Callable, Iterable

from kafka import KafkaAdminClient

from newsglobe.kafka.connection import Connection
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.services import LABELLING


def drain(
    admin: KafkaAdminClient,
    connection: Connection,
    carry_on: Callable[[], bool],
    services: Iterable[str] = LABELLING,
) -> str | None:
    """Wait until each service in turn has committed all that is on its input topics when its turn comes.

    Return None once they have, or the name of the one that was awaited when `carry_on` said no.
    """
    for service in services:
        positions = goals = group_positions(admin, connection, service)
        while any(positions[partition].committed < goal.end for partition, goal in goals.items()):
            if not carry_on():
                return service
            time.sleep(0.2)
            positions = group_positions(admin, connection, service)
    return None
