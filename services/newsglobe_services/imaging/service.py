"""The imaging service: follows `classified`, and answers the request topic."""

import gc
import sys

from newsglobe.client.events import EventFinder
from newsglobe.imaging.selection.columns.own_forms import country_words
from newsglobe.kafka.topics import Topic
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.text.language import ENGLISH
from newsglobe_services.imaging.projection import IndexProjection
from newsglobe_services.imaging.request_handler import ImageRequestHandler
from newsglobe_services.imaging.saver import SnapshotSaver
from newsglobe_services.imaging.settings import ImagingSettings
from newsglobe_services.imaging.snapshot import SnapshotFile
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.projection import ProjectionRunner
from newsglobe_services.runtime.records import Batching
from newsglobe_services.runtime.worker.loop import run_worker

# Replies go out when their batch is done, so a request waits for few others.
_REQUEST_BATCHING = Batching(4)
# A request also waits for the batch of items in hand.
_ITEM_BATCHING = Batching(500)


def run() -> None:
    """Answer image requests until the process is told to stop."""
    settings = ImagingSettings()
    lexicon = load_lexicon(settings.lexicon, settings.extend_lexicon)
    country_words(lexicon, ENGLISH)
    # The compiler leaves a great many objects that every full collection would walk.
    gc.freeze()
    # A request passes through five threads, and would wait for the interpreter 5 ms at each.
    sys.setswitchinterval(0.001)
    health = start_service(settings, "imaging")
    snapshot = SnapshotFile(settings.data / "imaging" / f"{settings.prefix}.zip")
    projection = IndexProjection(health, snapshot, settings.imaging_span_days)
    runner = ProjectionRunner(settings, health, Topic.CLASSIFIED, projection, _ITEM_BATCHING)
    spawn(runner.run, "projection")
    saver = spawn(SnapshotSaver(health, projection, snapshot).run, "saver")
    run_worker(
        settings,
        health,
        ImageRequestHandler(projection, runner.end_offsets, lexicon, EventFinder(settings)).handle,
        _REQUEST_BATCHING,
    )
    saver.join()
