"""Tokenizes a page of items: here, or in a second process while this one reads on and learns.

`multiprocessing` would run the caller's script again, and its pipes stall while this process is busy. So
pages and results pass through two nameless files, and the pipes carry one byte for each.
"""

import gc
import marshal
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile

from newsglobe.errors import InputError
from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of

NO_DAY = 0
CAN_USE_SECOND_PROCESS = os.name == "posix" and (os.cpu_count() or 1) > 1
_LENGTH_BYTES = 8


def positions_by_day(items: Sequence[Item]) -> dict[int, list[int]]:
    positions = defaultdict(list)
    for position, item in enumerate(items):
        positions[item.published.toordinal() if item.published else NO_DAY].append(position)
    return positions


def tokenize_page(tokenizer: Tokenizer, learned: Sequence[Item], asked: Sequence[Item]) -> dict[int, bytes]:
    """For each day, marshalled: the learned items' stories and tokens, and the asked items' tokens."""
    learned_by_day, asked_by_day = positions_by_day(learned), positions_by_day(asked)
    shares = {}
    for day in learned_by_day.keys() | asked_by_day.keys():
        teachers = [learned[position] for position in learned_by_day[day]]
        tokens = questions = tokenizer.tokenize(teachers)
        if asked is not learned:
            questions = tokenizer.tokenize([asked[position] for position in asked_by_day[day]])
        shares[day] = marshal.dumps((list(map(story_of, teachers)), tokens, questions))
    return shares


class SecondProcess:
    """Takes pages that are both learned from and asked about, and answers in the same order."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._files = TemporaryFile(), TemporaryFile()  # noqa: SIM115
        descriptors = [file.fileno() for file in self._files]
        self._pages, self._results = map(_Records, descriptors)
        self._pages.write(pickle.dumps(lexicon))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *map(str, descriptors)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=descriptors,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for this process, which then ends the other.
        )

    def send(self, page: bytes) -> None:
        """`page` is a marshalled list of encoded items."""
        assert self._process.stdin
        self._pages.write(page)
        with suppress(BrokenPipeError):  # `receive` reports it.
            self._process.stdin.write(b".")

    def receive(self) -> dict[int, bytes]:
        assert self._process.stdout
        if not self._process.stdout.read(1):
            raise InputError(f"The tokenizing process ended with status {self._process.wait()}.")
        shares: dict[int, bytes] = marshal.loads(self._results.read())
        return shares

    def close(self) -> None:
        with self._process:
            self._process.kill()
        for file in self._files:
            file.close()


class _Records:
    """One end of a file that one process appends to and another reads."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor, self._offset = descriptor, 0

    def write(self, record: bytes) -> None:
        with open(self._descriptor, "wb", closefd=False) as file:
            file.writelines([len(record).to_bytes(_LENGTH_BYTES), record])

    def read(self) -> bytes:
        length = int.from_bytes(os.pread(self._descriptor, _LENGTH_BYTES, self._offset))
        self._offset += _LENGTH_BYTES + length
        return os.pread(self._descriptor, length, self._offset - length)


def _serve(pages: _Records, results: _Records) -> None:
    """Ends when the other process does, as its pipe then closes."""
    tokenizer = Tokenizer(pickle.loads(pages.read()))
    while os.read(0, 1):
        items = list(map(Item.decode, marshal.loads(pages.read())))
        results.write(marshal.dumps(tokenize_page(tokenizer, items, items)))
        os.write(1, b".")


if __name__ == "__main__":
    gc.set_threshold(100_000)
    with suppress(BrokenPipeError):
        _serve(*(_Records(int(descriptor)) for descriptor in sys.argv[1:]))
