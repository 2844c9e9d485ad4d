"""`newsglobe dictionary`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe.errors import InputError
from newsglobe_services.cli.analysis.files import FileOptions, open_items
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.options import (
    day_option,
    refuse_collection_of_files,
)
from newsglobe_services.cli.output import JsonOption, note, print_json, print_table

if TYPE_CHECKING:
    from newsglobe.newsmap.learning.dictionary import Dictionary

app = typer.Typer()


@app.command()
@with_option_groups
def dictionary(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[COUNTRY] [FILE]...",
            help="A code or a name (default: all), and files to learn from (default: ask the pipeline).",
        ),
    ] = None,
    day: Annotated[datetime | None, day_option("As of this day.")] = None,
    top: Annotated[int | None, typer.Option("-n", "--top", min=1, help="Names for each country.")] = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", help="Of the pipeline.")] = None,
    lang: Annotated[str | None, typer.Option(help="The language whose names to show.")] = None,
    json: JsonOption = False,
    *,
    reading: FileOptions,
    labelling: LabellingOptions,
) -> None:
    """Show the names learned for a country, with their scores."""
    words = list(arguments or [])
    country = words.pop(0) if words and not _is_path(words[0]) else None
    until = day.date() if day else None
    refuse_collection_of_files(words, collection)
    if words:
        from newsglobe.newsmap.classify import dictionary_for

        with open_items([Path(word) for word in words], reading) as items:
            learned = dictionary_for(
                items, until, window_days=labelling.window, lexicon=labelling.load_lexicon(), note=note
            )
            _show(learned, country, top, lang, json)
    else:
        from newsglobe.client.client import Client

        _show(Client().dictionary(collection, until), country, top, lang, json)


def _is_path(word: str) -> bool:
    """Two letters are a country's code, even where a folder has that name."""
    path = Path(word)
    return word == "-" or "/" in word or path.suffix[1:].isalnum() or (len(word) > 2 and path.exists())


def _show(learned: "Dictionary", country: str | None, top: int | None, lang: str | None, json: bool) -> None:
    from newsglobe.places.countries import find_country

    codes = list(learned.countries)
    if country:
        classes = [code for code in codes if code.casefold() == country.casefold()]
        codes = classes or list({find_country(country)} & set(codes))
    if not codes:
        known = ", ".join(learned.countries) or "none"
        raise InputError(f"no names were learned{f' for {country}' if country else ''}; with names: {known}")
    ranked = {code: learned.top(code, top or (25 if country else 5), lang) for code in codes}
    if json:
        for code, names in ranked.items():
            for rank, (name, score) in enumerate(names, 1):
                print_json({"country": code, "rank": rank, "name": name, "score": round(score, 4)})
    elif country:
        rows = [(rank, name, f"{score:.2f}") for rank, (name, score) in enumerate(ranked[codes[0]], 1)]
        print_table(["", codes[0], "Score"], rows)
    else:
        lists = {code: ", ".join(f"{name} {score:.1f}" for name, score in ranked[code]) for code in codes}
        print_table(["Country", "Top names"], [row for row in lists.items() if row[1]])
