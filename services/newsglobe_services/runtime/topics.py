"""The table of topics: what each carries, and for how long."""

from dataclasses import dataclass

from kafka.errors import TopicAlreadyExistsError, for_code

from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe_services.runtime.settings import Settings

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS


@dataclass(frozen=True)
class Retention:
    description: str
    config: dict[str, int | str]


UNTIL_FORGOTTEN = Retention(
    "The latest record of each key, until it is forgotten",
    {
        "cleanup.policy": "compact",
        "max.compaction.lag.ms": DAY_MS,
        # A reader that was away for years must still learn what was forgotten.
        "delete.retention.ms": 36500 * DAY_MS,
    },
)
LATEST = Retention(
    "The latest record of each key",
    {"cleanup.policy": "compact", "max.compaction.lag.ms": HOUR_MS},
)
UNTIL_CONSUMED = Retention(
    "Until every service has read it",
    {"cleanup.policy": "delete", "retention.ms": -1, "segment.bytes": 64 * 1024 * 1024},
)
AN_HOUR = Retention(
    "An hour", {"cleanup.policy": "delete", "retention.ms": HOUR_MS, "segment.ms": 10 * MINUTE_MS}
)
LATEST_FOR_AN_HOUR = Retention(
    "The latest record of each key, for an hour", AN_HOUR.config | {"cleanup.policy": "compact,delete"}
)


@dataclass(frozen=True)
class TopicSpec:
    purpose: str
    retention: Retention
    public: bool = False
    partitions: int | None = None
    """None for the `partitions` setting."""


TOPICS = {
    Topic.ITEMS: TopicSpec("Items from feeds and archives", UNTIL_FORGOTTEN, public=True),
    Topic.CLASSIFIED: TopicSpec("Labelled items", UNTIL_FORGOTTEN, public=True),
    Topic.SCORES: TopicSpec(
        "Newsmap scores: manifests on partition 0, chunks on 1", LATEST, public=True, partitions=2
    ),
    Topic.IMAGE_REQUESTS: TopicSpec("Requests for word images", AN_HOUR, public=True),
    Topic.IMAGE_REPLIES: TopicSpec("Their replies, keyed by request id", AN_HOUR, public=True, partitions=1),
    Topic.DEAD_LETTERS: TopicSpec("Records that failed", UNTIL_FORGOTTEN, public=True, partitions=1),
    Topic.TOKENS: TopicSpec("Batches of tokenized items", UNTIL_CONSUMED),
    Topic.REQUEUED: TopicSpec("Items sent round again for new labels", UNTIL_CONSUMED),
    Topic.REPLAYS: TopicSpec("Replays, and the days that they have closed", LATEST, partitions=1),
    Topic.SUBSCRIPTIONS: TopicSpec("The feeds to follow", LATEST),
    Topic.FEED_STATE: TopicSpec("How each feed is doing", LATEST),
    Topic.FEED_ENTRIES: TopicSpec("The entries that feeds have given", LATEST),
    Topic.HEARTBEATS: TopicSpec("The state of each process", LATEST_FOR_AN_HOUR, partitions=1),
    Topic.UNCHECKED: TopicSpec(
        "Where outside producers have written to `items`", UNTIL_CONSUMED, partitions=1
    ),
    Topic.DELETIONS: TopicSpec("What `forget` has still to do", LATEST, partitions=1),
    Topic.TOPIC_SETTINGS: TopicSpec(
        "Topics' own settings, to put back after a clean-up", LATEST, partitions=1
    ),
}


def ensure_topics(settings: Settings) -> None:
    """Creates the topics that are missing. Safe to call from several processes at once."""
    with open_admin(settings) as admin:
        existing = set(admin.list_topics())
        missing = {
            settings.topic(topic): {
                "num_partitions": spec.partitions or settings.partitions,
                "replication_factor": settings.replication,
                "configs": {name: str(value) for name, value in spec.retention.config.items()},
            }
            for topic, spec in TOPICS.items()
            if settings.topic(topic) not in existing
        }
        if missing:
            for outcome in admin.create_topics(missing, raise_errors=False)["topics"]:
                if outcome["error_code"] not in (0, TopicAlreadyExistsError.errno):
                    raise for_code(outcome["error_code"])(f"{outcome['name']}: {outcome['error_message']}")
            admin.wait_for_topics(list(missing))
