"""Runs `newsglobe` with a planted fault: `python -m tests.faults.sabotage run SERVICE`.

Tokenizing always fails on POISON. SLOW_DELIVERY names a file to touch before each delivery, which then
takes a while. EARLY_ACK acknowledges a batch before delivering its output. IMPATIENT soon gives up on
a silent rebuild.
"""

import asyncio
import os
from pathlib import Path

POISON = "a headline that breaks the tokenizer"


def plant():
    from newsglobe.newsmap.seeds.tokens import Tokenizer
    from newsglobe_services.dictionary import abandonment
    from newsglobe_services.runtime.worker import Worker

    tokenize, deliver, settle = Tokenizer.tokenize, Worker._deliver, Worker._settle

    def poisoned(self, items):
        if any(item.title == POISON for item in items):
            raise RuntimeError("poisoned")
        return tokenize(self, items)

    async def slow(self, outputs):
        if outputs:
            Path(os.environ["SLOW_DELIVERY"]).touch()
            await asyncio.sleep(600)
        await deliver(self, outputs)

    async def early(self, events, outputs):
        await settle(self, events, [])
        await self._deliver(outputs)

    Tokenizer.tokenize = poisoned
    if "SLOW_DELIVERY" in os.environ:
        Worker._deliver = slow
    if "EARLY_ACK" in os.environ:
        Worker._settle = early
    if "IMPATIENT" in os.environ:
        abandonment.PATIENCE_ROUNDS = 1


if __name__ == "__main__":
    from newsglobe_services.cli.main import main

    plant()
    main()
