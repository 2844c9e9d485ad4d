"""What the local Kafka and Redis have in common."""

import time
from abc import ABC, abstractmethod
from typing import Self

from newsglobe.errors import NewsglobeError
from newsglobe_services.local.child import Child


class Server(Child, ABC):
    """After `stop` or `kill`, `start` carries on with the same folder and ports."""

    @abstractmethod
    def answers(self) -> bool: ...

    def start(self) -> None:
        """Returns once the server answers. Recovering a large folder may take any time."""
        self.launch()
        while not self.answers():
            if not self.running:
                raise NewsglobeError(self.last_words())
            time.sleep(0.1)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
