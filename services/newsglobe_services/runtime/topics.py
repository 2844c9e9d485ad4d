"""The table of topics: what each carries, and for how long."""

from dataclasses import dataclass

from kafka import KafkaAdminClient
from kafka.errors import NoError, RetriableError, TopicAlreadyExistsError, for_code

from newsglobe.errors import SetupError
from newsglobe.kafka.clients import open_admin
from newsglobe.kafka.topics import Topic
from newsglobe.messages.base import explain
from newsglobe_services.runtime.settings import Settings

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

# What Confluent Cloud allows. A topic whose own settings are refused is asked for again within these.
HOSTED_LIMITS = {
    "delete.retention.ms": range(701 * DAY_MS + 1),
    "max.compaction.lag.ms": range(7 * DAY_MS, 2**63),
    "segment.ms": range(4 * HOUR_MS, 2**63),
}


@dataclass(frozen=True)
class Retention:
    """How long a topic keeps its records, in words and in Kafka's settings."""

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


def latest_for_days(days: int) -> Retention:
    """Return the retention of a topic whose keys are dropped some days after their last record."""
    config: dict[str, int | str] = {
        "cleanup.policy": "compact,delete",
        "retention.ms": days * DAY_MS,
        "segment.ms": DAY_MS,
    }
    return Retention(f"The latest record of each key, for {days} days", LATEST.config | config)


@dataclass(frozen=True)
class TopicSpec:
    """What a topic is for, and how it is created. Other programs may rely on a public one."""

    purpose: str
    retention: Retention
    public: bool = False
    partitions: int | None = None
    """None for the `partitions` setting."""


TOPICS = {
    Topic.ITEMS: TopicSpec("Items from feeds and archives", UNTIL_FORGOTTEN, public=True),
    Topic.CLASSIFIED: TopicSpec("Labelled items", UNTIL_FORGOTTEN, public=True),
    Topic.EVENTS: TopicSpec("The items about each happening", UNTIL_FORGOTTEN, public=True, partitions=1),
    Topic.ALERTS: TopicSpec("What the alert rules have sent", latest_for_days(90), public=True, partitions=1),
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
    Topic.CORRECTIONS: TopicSpec("Corrected items and taught names", UNTIL_FORGOTTEN, partitions=1),
    Topic.SAVED_QUERIES: TopicSpec("Queries kept under a name", LATEST, partitions=1),
    Topic.ALERT_RULES: TopicSpec("The alert rules", LATEST, partitions=1),
    Topic.DELIVERIES: TopicSpec("How sending each alert went", latest_for_days(7), partitions=1),
    Topic.HEARTBEATS: TopicSpec("The state of each process", LATEST_FOR_AN_HOUR, partitions=1),
    Topic.ANALYSIS: TopicSpec("Which collections were labelled with other seeds", LATEST, partitions=1),
    Topic.UNCHECKED: TopicSpec(
        "Where outside producers have written to `items`", UNTIL_CONSUMED, partitions=1
    ),
    Topic.DELETIONS: TopicSpec("What `forget` has still to do", LATEST, partitions=1),
    Topic.TOPIC_SETTINGS: TopicSpec(
        "Topics' own settings, to put back after a clean-up", LATEST, partitions=1
    ),
}


def ensure_topics(settings: Settings) -> None:
    """Create the topics that are missing. Several processes may call this at once.

    Raises `SetupError` if Kafka refuses for a reason that waiting would not cure.
    """
    with open_admin(settings) as admin:
        existing = set(admin.list_topics())
        missing = {
            name: spec for topic, spec in TOPICS.items() if (name := settings.topic(topic)) not in existing
        }
        refusals = _create(admin, settings, missing, limits={})
        refusals = _create(admin, settings, {name: missing[name] for name in refusals}, HOSTED_LIMITS)
        for name, reason in refusals.items():
            wanted = ", ".join(f"{key}={value}" for key, value in missing[name].retention.config.items())
            raise SetupError(
                f"Kafka refuses to create the topic {name} ({reason}). "
                f"Mend that, or create it yourself with settings close to {wanted}"
            )
        if missing:
            admin.wait_for_topics(list(missing))


def _create(
    admin: KafkaAdminClient, settings: Settings, specs: dict[str, TopicSpec], limits: dict[str, range]
) -> dict[str, str]:
    """Returns why each refused topic was refused."""

    def within_limits(name: str, value: int | str) -> str:
        allowed = limits.get(name)
        return str(min(max(int(value), allowed[0]), allowed[-1]) if allowed else value)

    wanted = {
        name: {
            "num_partitions": spec.partitions or settings.partitions,
            "replication_factor": settings.replication,
            "configs": {key: within_limits(key, value) for key, value in spec.retention.config.items()},
        }
        for name, spec in specs.items()
    }
    refusals = {}
    for outcome in admin.create_topics(wanted, raise_errors=False)["topics"] if wanted else []:
        error = for_code(outcome["error_code"])(outcome["error_message"])
        if isinstance(error, RetriableError):
            raise error
        if not isinstance(error, NoError | TopicAlreadyExistsError):
            refusals[outcome["name"]] = explain(error)
    return refusals
