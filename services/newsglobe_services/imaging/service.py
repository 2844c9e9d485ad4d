"""The imaging service: follows `classified`, and answers the request topic."""

import gc
import resource
import sys

from newsglobe.client.events import EventFinder
from newsglobe.imaging.selection.columns.own_forms import country_words
from newsglobe.kafka.topics import Topic
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.text.language import ENGLISH
from newsglobe_services.imaging.projection import IndexProjection
from newsglobe_services.imaging.replica_folder import ReplicaFolder
from newsglobe_services.imaging.request_handler import ImageRequestHandler
from newsglobe_services.imaging.settings import ImagingSettings
from newsglobe_services.runtime.process.lifecycle import spawn, start_service
from newsglobe_services.runtime.projection import ProjectionRunner
from newsglobe_services.runtime.records import Batching
from newsglobe_services.runtime.worker.loop import run_worker

# Replies go out when their batch is done, so a request waits for few others.
_REQUEST_BATCHING = Batching(4)
# A request also waits for the batch of items in hand.
_ITEM_BATCHING = Batching(500)
_MOST_FILES = 10_240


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
    _allow_many_files()
    folder = ReplicaFolder(settings.data / "imaging" / settings.prefix)
    projection = IndexProjection(health, folder, settings.imaging_span_days)
    runner = ProjectionRunner(settings, health, Topic.CLASSIFIED, projection, _ITEM_BATCHING)
    follower = spawn(runner.run, "projection")
    run_worker(
        settings,
        health,
        ImageRequestHandler(projection, runner.end_offsets, lexicon, EventFinder(settings)).handle,
        _REQUEST_BATCHING,
    )
    follower.join()


def _allow_many_files() -> None:
    """A large collection keeps about 35 files mapped, and a process may start with a limit of 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < soft < _MOST_FILES:
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(_MOST_FILES, hard) if hard > 0 else _MOST_FILES, hard)
        )
