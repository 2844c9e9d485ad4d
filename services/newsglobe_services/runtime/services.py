"""The table of services. `up`, `run`, `status` and the worker loop all read it."""

from dataclasses import dataclass

from newsglobe.kafka.topics import Topic

NICENESS = 7
"""What is not urgent lowers its priority by this. On busy cores it then gets a fifth of the time."""


@dataclass(frozen=True)
class ServiceSpec:
    """What the runtime must know of a service. Its code is `run()` in `newsglobe_services.NAME.service`."""

    inputs: tuple[Topic, ...] = ()
    """The topics whose partitions its replicas share, through the worker loop."""
    labels: bool = False
    """Whether it lies on an item's way from `items` to `classified`."""
    niceness: int = NICENESS
    """How far `up` lowers its priority."""

    @property
    def is_urgent(self) -> bool:
        """Whether a live item's label waits for it."""
        return not self.niceness


SERVICES = {
    "ingest": ServiceSpec(),
    "tokenizer": ServiceSpec((Topic.ITEMS, Topic.REQUEUED), labels=True, niceness=0),
    "dictionary": ServiceSpec((Topic.TOKENS,), labels=True),
    "classifier": ServiceSpec((Topic.TOKENS,), labels=True, niceness=0),
    "imaging": ServiceSpec((Topic.IMAGE_REQUESTS,)),
    # It has the most work for each item. With an equal share it would finish a run alone, on one core.
    "events": ServiceSpec(niceness=NICENESS - 2),
    "alerts": ServiceSpec(),
    "web": ServiceSpec(),
}
LABELLING = tuple(name for name, spec in SERVICES.items() if spec.labels)
