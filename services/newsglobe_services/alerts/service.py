"""`newsglobe run alerts`."""

from newsglobe.kafka.topics import Topic
from newsglobe_services.alerts.outbox import Outbox
from newsglobe_services.alerts.own_health import HealthWatcher
from newsglobe_services.alerts.projection import AlertsProjection
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.projection import ProjectionRunner
from newsglobe_services.runtime.records import Batching
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.share import WorkShare

_BATCHING = Batching(2000, wait_seconds=0.2)


def run() -> None:
    """Apply the alert rules until the process is told to stop."""
    settings = Settings()
    health = start_service(settings, "alerts")
    share = WorkShare(settings, health, "alerts")
    member = spawn(share.run, "share")
    outbox = Outbox(settings, health)
    watcher = HealthWatcher(settings, health, outbox)
    spawn(watcher.run, "health rules")
    projection = AlertsProjection(settings, health, share, outbox, watcher)
    ProjectionRunner(settings, health, Topic.CLASSIFIED, projection, _BATCHING).run()
    outbox.close()
    member.join(4)
