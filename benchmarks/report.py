"""What a benchmark measures, and how it is shown."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def row(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        limits = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{words} {limit:,g}" for words, limit in limits.items() if limit is not None)
        return f"| {self.name} | {value} {self.unit} | {target}{' **missed**' if self.missed else ''} |"


def main(measure: Callable[..., Iterator[Figure]], parser: argparse.ArgumentParser | None = None) -> None:
    """Prints a Markdown table, and exits with 1 if a target was missed.

    `measure` takes `data` and `quick`, and by name any options of `parser`.
    """
    parser = parser or argparse.ArgumentParser()
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the reference data folder")
    parser.add_argument("--quick", action="store_true", help="small inputs only")
    options = vars(parser.parse_args())
    print("| What | Measured | Target |\n|---|---|---|")
    missed = False
    for figure in measure(options.pop("data").resolve(), options.pop("quick"), **options):
        print(figure.row(), flush=True)
        missed |= figure.missed
    raise SystemExit(missed)
