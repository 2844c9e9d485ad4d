"""Tables for people and JSON lines for programs."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, TypeVar

import typer

T = TypeVar("T")

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def plain(value: object) -> str:
    """Return the value as one line of text that cannot steer a terminal."""
    return "" if value is None else _CONTROL.sub(" ", str(value))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Print the rows as a table, with every cell as plain text."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, title=Text(plain(title)) if title else None, title_justify="left")
    for column in columns:
        table.add_column(Text(plain(column)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def print_json(value: object) -> None:
    """Print the value as one line of JSON."""
    from pydantic_core import to_json

    sys.stdout.buffer.write(to_json(value) + b"\n")


def print_list(
    records: Iterable[T],
    as_json: bool,
    columns: Sequence[str],
    cells: Callable[[T], Sequence[object]],
    if_empty: str,
) -> None:
    """Print each record as a line of JSON or as a row of `cells`. In place of an empty table, say why."""
    if as_json:
        for record in records:
            print_json(record)
    elif rows := list(map(cells, records)):
        print_table(columns, rows)
    else:
        note(if_empty)


def note(text: str) -> None:
    """Print progress or a warning on standard error."""
    print(plain(text), file=sys.stderr, flush=True)
