"""Decides which alerts to send, with no network and no clock of its own.

A `monitor.Monitor` is given items, events and the time, and says what is due. The alerts service feeds it the
stream, and `preview.preview_alerts` feeds it an archive. `rules` makes rules, `rule_index` finds those that
an item matches, `surges` and `triggers` decide, and `history` keeps anything from being told twice.
"""
