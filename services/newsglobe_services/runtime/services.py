"""The table of services. `up`, `run`, `status` and the worker loop all read it."""

from dataclasses import dataclass

from newsglobe.kafka.topics import Topic


@dataclass(frozen=True)
class ServiceSpec:
    """What the runtime must know of a service. Its code is `run()` in `newsglobe_services.NAME.service`."""

    inputs: tuple[Topic, ...] = ()
    """The topics whose partitions its replicas share, through the worker loop."""
    labels: bool = False
    """Whether it lies on an item's way from `items` to `classified`."""
    is_urgent: bool = False
    """Whether a live item's label waits for it. Under `up`, it then comes first on busy cores."""


NICENESS = 7
"""What is not urgent lowers its priority by this. On busy cores it then gets a fifth of the time."""

SERVICES = {
    "ingest": ServiceSpec(),
    "tokenizer": ServiceSpec((Topic.ITEMS, Topic.REQUEUED), labels=True, is_urgent=True),
    "dictionary": ServiceSpec((Topic.TOKENS,), labels=True),
    "classifier": ServiceSpec((Topic.TOKENS,), labels=True, is_urgent=True),
    "imaging": ServiceSpec((Topic.IMAGE_REQUESTS,)),
    "events": ServiceSpec(),
    "alerts": ServiceSpec(),
    "web": ServiceSpec(),
}
LABELLING = tuple(name for name, spec in SERVICES.items() if spec.labels)
