"""The options that the two evaluations of word images share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe_services.cli.options import (
    UnitName,
)

if TYPE_CHECKING:
    from newsglobe.imaging.corpus import Corpus


@dataclass(frozen=True)
class QueryOptions:
    """Holds the options that choose queries. Commands take it through `with_option_groups`."""

    query: Annotated[
        list[str] | None,
        typer.Option("--query", "-q", help="Repeatable. Default: the 47 countries that are named most."),
    ] = None
    unit: Annotated[UnitName, typer.Option(help="What counts as one text.")] = "paragraph"
    k: Annotated[int, typer.Option("-k", min=1, help="Words in each image.")] = 15
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Fixes every random draw.")] = 0

    def queries(self, corpus: "Corpus") -> list[str]:
        """Return the queries that were given, or else the countries that the corpus names most."""
        from newsglobe.imaging.evaluation.queries import most_named_countries

        return list(dict.fromkeys(self.query)) if self.query else most_named_countries(corpus, self.unit)
