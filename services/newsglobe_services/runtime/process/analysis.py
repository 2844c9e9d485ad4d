"""Notices at start that items are now analysed in another way, so that `status` can ask for a rebuild."""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from newsglobe.client.replay.runs import read_replays
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.clients import write_records
from newsglobe.kafka.compacted import read_latest
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.topics import Topic
from newsglobe.messages.operations import AnalysisState
from newsglobe.source_digest import LIBRARY, source_digest

if TYPE_CHECKING:
    from newsglobe_services.runtime.settings import Settings

_KEY = b"analysis"
# The shipped seeds and the code that reads text.
_ANALYSING_FILES = ("text/**/*.py", "text/**/*.yml", "newsmap/seeds/*.py", "newsmap/lexicon.py")


def analysis_fingerprint(settings: "Settings", library: Path = LIBRARY) -> str:
    """Return a digest that changes with the lexicon, the window, or an upgrade that reads text otherwise."""
    from newsglobe.newsmap.lexicon import load_lexicon  # Not above, since `status` would wait for it.

    lexicon = asdict(load_lexicon(settings.lexicon, settings.extend_lexicon))
    for file in lexicon["files"]:
        del file["origin"]  # A file's name and comments change no label.
    parts = [settings.window_days, lexicon, source_digest(*_ANALYSING_FILES, folder=library)]
    return sha256(json.dumps(parts, default=sorted).encode()).hexdigest()[:16]


def record_analysis(settings: "Settings") -> None:
    """Store the fingerprint. If it has changed, mark every collection that has scores as outdated."""
    fingerprint, known = analysis_fingerprint(settings), _read_state(settings)
    if known and known.fingerprint == fingerprint:
        return
    runs = _last_runs(settings)
    with ScoreReader(settings) as scores:
        outdated = {name: runs.get(name, 0) for name in scores.versions.collections()}
    state = AnalysisState(fingerprint=fingerprint, outdated=outdated)
    write_records(settings, Topic.ANALYSIS, [(_KEY, state.encode())])


def outdated_collections(connection: Connection) -> set[str]:
    """Return the collections that have had no replay or rebuild since the fingerprint changed."""
    if not (state := _read_state(connection)) or not state.outdated:
        return set()
    runs = _last_runs(connection)
    return {name for name, run in state.outdated.items() if runs.get(name, 0) <= run}


def _read_state(connection: Connection) -> AnalysisState | None:
    return read_latest(connection, Topic.ANALYSIS, AnalysisState).get(_KEY)


def _last_runs(connection: Connection) -> dict[str, int]:
    return {name: replay.run for name, replay in read_replays(connection).items()}
