"""A test's handle on running services, and invented news for them."""

import json
import os
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from newsglobe.client.client import Client
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import open_admin, write_records
from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.runtime.groups import group_positions
from newsglobe_services.runtime.services import LABELLING
from newsglobe_services.runtime.settings import Settings
from tests.faults.checker import read_counts
from tests.pipeline import Pipeline, newsglobe, wait_for

START = datetime(2020, 1, 1, 12, tzinfo=UTC)
_LEADERS = {"Kenya": "Wanjohi", "Peru": "Quillacta", "Norway": "Brattvoll"}


def news(days, per_day=12, start=START):
    """Each leader appears beside their country, and in the day's last item one appears without it."""
    items = []
    for day in range(days):
        for number in range(per_day):
            country, leader = list(_LEADERS.items())[number % 3]
            where = f" in {country}" if number < per_day - 1 else ""
            items.append(
                Item(
                    id=f"{day}-{number}",
                    source=f"Wire {number % 2}",
                    published=start + timedelta(days=day),
                    title=f"Talks with {leader} resume{where} over plan {day}x{number}",
                )
            )
    return items


def write_archive(path, items):
    path.write_bytes(b"\n".join(item.encode() for item in items))
    return path


@contextmanager
def running_services(servers, data, services):
    """Runs these services with topics, keys and a port of their own."""
    values = {**servers._asdict(), "prefix": f"test{uuid4().hex[:12]}", "data": str(data)}
    environment = os.environ | {f"NEWSGLOBE_{name.upper()}": value for name, value in values.items()}
    environment["NEWSGLOBE_WEB_PORT"] = str(free_port())
    with Pipeline(environment, services) as pipeline:
        running = Running(Settings(**values), environment, pipeline)
        with closing(running.client):
            yield running


class Running:
    def __init__(self, settings, environment, pipeline=None):
        self.settings, self.environment, self.pipeline = settings, environment, pipeline
        self.client = Client(settings)

    def command(self, *arguments, check=True):
        return newsglobe(self.environment, *arguments, check=check)

    def json(self, *arguments):
        return [
            json.loads(line) for line in self.command(*arguments, "--json", check=False).stdout.splitlines()
        ]

    def send(self, items, collection):
        copies = [item.model_copy(update={"collection": collection}) for item in items]
        write_records(self.settings, Topic.ITEMS, [(item.key, item.encode()) for item in copies])

    def labels(self, collection):
        return {item.id: item for item in self.client.labelled(follow=False, collection=collection)}

    def latest_version(self, collection):
        with ScoreReader(self.settings) as reader:
            return reader.versions.latest(collection)

    def counts(self, collection):
        return read_counts(self.settings.redis, self.settings.prefix, collection)

    def lag(self, service):
        with open_admin(self.settings) as admin:
            return sum(position.lag for position in group_positions(admin, self.settings, service).values())

    def drain(self):
        wait_for(lambda: not any(map(self.lag, LABELLING)))
