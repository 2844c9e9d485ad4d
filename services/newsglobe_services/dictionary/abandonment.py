"""Notices a rebuild whose command has ended, which would hold up its collection's scores for ever."""

from collections.abc import Iterable
from datetime import datetime

from newsglobe.messages.replays import Replay

# Ten minutes. Rounds are counted, not timed, so that an outage or a laptop's sleep is no silence.
PATIENCE_ROUNDS = 200


class AbandonmentWatch:
    def __init__(self) -> None:
        self._silent_rounds: dict[tuple[str, datetime], int] = {}

    def after_round(self, replays: Iterable[Replay]) -> list[Replay]:
        """The rebuilds that have given no sign of life for too long."""
        rebuilds = {(r.collection, r.updated): r for r in replays if r.relabelling and r.is_under_way}
        self._silent_rounds = {sign: self._silent_rounds.get(sign, 0) + 1 for sign in rebuilds}
        return [rebuilds[sign] for sign, rounds in self._silent_rounds.items() if rounds > PATIENCE_ROUNDS]
