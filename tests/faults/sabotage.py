"""Runs `newsglobe` with a planted fault: `python -m tests.faults.sabotage run SERVICE`.

Tokenizing always fails on POISON. SLOW_DELIVERY names a file to touch before each delivery, which then
takes a while. EARLY_ACK acknowledges a batch before delivering its output.
"""

import asyncio
import os
from pathlib import Path

POISON = "a headline that breaks the tokenizer"


def plant():
    from newsglobe.newsmap.seeds.tokens import Tokenizer
    from newsglobe_services.runtime.worker.loop import Worker

    tokenize, deliver, handle = Tokenizer.tokenize, Worker._deliver, Worker._handle_batch

    def poisoned(self, items):
        if any(item.title == POISON for item in items):
            raise RuntimeError("poisoned")
        return tokenize(self, items)

    async def slow(self, outputs):
        if outputs:
            Path(os.environ["SLOW_DELIVERY"]).touch()
            await asyncio.sleep(600)
        await deliver(self, outputs)

    def early(self, events, loop):
        for event in events:
            loop.call_soon_threadsafe(event.ack)
        loop.call_soon_threadsafe(self._uncommitted.set)
        return handle(self, events, loop)

    Tokenizer.tokenize = poisoned
    if "SLOW_DELIVERY" in os.environ:
        Worker._deliver = slow
    if "EARLY_ACK" in os.environ:
        Worker._handle_batch = early


if __name__ == "__main__":
    from newsglobe_services.cli.main import main

    plant()
    main()
