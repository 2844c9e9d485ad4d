"""Runs: a replay of an archive, or a rebuild, sends all of a collection through the pipeline day by day.

Call `commands.replay_archive` or `commands.rebuild`, and `runs.read_replays` for each collection's latest
run. A run waits its turn (`runs`), merges the archive with what is stored (`stored`, `plan`, `edits`), and
sends the result (`sender`) no faster than the tokenizer takes it (`pace`).
"""
