"""How long the commands take that only start, or ask a running pipeline."""

from itertools import islice
from statistics import median

import newsglobe
from benchmarks.installation import installation, run
from benchmarks.report import Figure, main


def measure(data, quick):
    def seconds(environment, *arguments):
        return run(environment, *arguments)[1]

    yield Figure("`--help`", median(seconds(None, "--help") for _ in range(9)), "s", at_most=0.3)
    for size in (1600,) if quick else (1600, 16_000):
        with installation() as (up, environment, settings):
            items = islice(newsglobe.read(data / "news/french-2025.jsonl.gz"), size)
            newsglobe.Client(settings).replay(items, "french")
            for arguments in (
                ["status"],
                ["image", "ukraine"],
                ["dictionary", "FR"],
                ["tail", "--no-follow", "--json"],
                ["backup", up.data.parent / "backup.gz"],
                ["rebuild"],
                ["forget", "--source", "lepoint.fr"],
            ):
                yield Figure(
                    f"`{arguments[0]}`, {size:,} items stored", seconds(environment, *arguments), "s"
                )


if __name__ == "__main__":
    main(measure)
