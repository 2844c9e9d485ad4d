"""A second process that shares the work on a spool.

Its pool is loky's, because that of `multiprocessing` would run the caller's script again.
"""

import gc
import multiprocessing
import os
import shutil
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import loky

from newsglobe.closeable import Closeable
from newsglobe.errors import UnavailableError
from newsglobe.newsmap.spool import ArchiveSpool

_spool: ArchiveSpool


def can_start() -> bool:
    """Return whether there is a core for a second process, and this one may have children."""
    return loky.cpu_count() > 1 and not multiprocessing.current_process().daemon


class SecondProcess(Closeable):
    """Makes a `spool` that both processes have open, and runs one job at a time on it.

    The file loses its name as soon as both have it, so that nothing is left if they are killed.
    """

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="newsglobe-")
        file = str(Path(self._folder.name, "spool"))
        self.spool = ArchiveSpool(file)
        self._pool = loky.ProcessPoolExecutor(1, initializer=_start, initargs=(file, os.getpid()))

    @contextmanager
    def running(self, job: Callable[[ArchiveSpool], None]) -> Iterator[None]:
        """Run a job during the block, and then wait for it. Raises `UnavailableError` if it was killed."""
        try:
            outcome = self._pool.submit(_run, job)
            yield
            outcome.result()
        except BrokenExecutor as error:
            raise UnavailableError(
                "The second process ended before its work was done. Is memory short?"
            ) from error

    def close(self) -> None:
        """End the process at once, and delete the spool."""
        self._pool.shutdown(kill_workers=True)
        self.spool.close()
        self._folder.cleanup()


def _start(file: str, parent: int) -> None:
    global _spool
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this process.
    gc.set_threshold(100_000)
    _spool = ArchiveSpool(file)
    shutil.rmtree(Path(file).parent)
    Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def _run(job: Callable[[ArchiveSpool], None]) -> None:
    job(_spool)
