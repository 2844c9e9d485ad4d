"""Runs: a replay of an archive, or a rebuild, sends all of a collection through the pipeline day by day.

Call `replay_archive` or `rebuild`, and `read_replays` for each collection's latest run. In `commands`, a run
waits its turn (`runs`), merges the archive with what is stored (`stored`, `plan`, `edits`), and sends the
result (`sender`).
"""

from newsglobe.client.replay.commands import finish_run, rebuild, replay_archive
from newsglobe.client.replay.plan import OnConflict
from newsglobe.client.replay.runs import read_replays
from newsglobe.client.replay.sender import ReplayReport

__all__ = ["OnConflict", "ReplayReport", "finish_run", "read_replays", "rebuild", "replay_archive"]
