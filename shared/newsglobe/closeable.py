"""The base of classes that hold a connection or a temporary file."""

from abc import ABC, abstractmethod
from typing import Self


class Closeable(ABC):
    """An object that a `with` block closes at its end."""

    @abstractmethod
    def close(self) -> None:
        """Let go of what the object holds."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
