"""`newsglobe run events`."""

from contextlib import closing

from newsglobe.events import store
from newsglobe.kafka.topics import Topic
from newsglobe_services.events import topic
from newsglobe_services.events.projection import EventsProjection
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.projection import ProjectionRunner
from newsglobe_services.runtime.records import Batching
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.share import WorkShare
from newsglobe_services.runtime.sqlite.database import FileFormat, ReplicaDatabase

# A batch regroups its day, so a feed's items are taken together.
_BATCHING = Batching(2000, wait_seconds=0.3)
_CACHE_KILOBYTES = 32_000


def run() -> None:
    """Group labelled items into events until the process is told to stop."""
    settings = Settings()
    file_format = FileFormat(store.SCHEMA + topic.SCHEMA, 1, store.grouping_version(), _CACHE_KILOBYTES)
    database = ReplicaDatabase(settings.data / "events", file_format)
    health = start_service(settings, "events")
    share = WorkShare(settings, health, "events")
    member = spawn(share.run, "share")
    with closing(database):
        projection = EventsProjection(settings, health, database, share)
        ProjectionRunner(settings, health, Topic.CLASSIFIED, projection, _BATCHING).run()
    member.join(4)
