"""`newsglobe dead-letters`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe.errors import InputError, NotFoundError
from newsglobe_services.cli.output import JsonOption, note, print_json, print_table

if TYPE_CHECKING:
    from newsglobe.kafka.connection import Connection
    from newsglobe.messages.operations import DeadLetter

app = typer.Typer()
group = typer.Typer(no_args_is_help=True, help="Records that a service could not handle.")
app.add_typer(group, name="dead-letters")

Ids = Annotated[
    list[str] | None, typer.Argument(metavar="[ID]...", help="As `list` shows them; default: all.")
]


def _chosen(ids: list[str] | None) -> tuple[Connection, list[DeadLetter]]:
    from newsglobe.kafka.connection import Connection
    from newsglobe_services.runtime.dead_letters import read_dead_letters

    connection = Connection()
    letters = read_dead_letters(connection)
    if unknown := set(ids or ()) - {letter.id for letter in letters}:
        raise NotFoundError(f"no such dead letter: {', '.join(sorted(unknown))}")
    return connection, [letter for letter in letters if not ids or letter.id in ids]


@group.command("list")
def list_letters(json: JsonOption = False) -> None:
    """Show each with its origin and the reason."""
    _, letters = _chosen(None)
    if json:
        for letter in letters:
            print_json({"id": letter.id, **letter.model_dump(mode="json")})
    elif letters:
        rows = [
            (
                each.id,
                f"{each.failed_at:%Y-%m-%d %H:%M}",
                each.reason,
                each.value[:60].decode(errors="replace"),
            )
            for each in letters
        ]
        print_table(["Id", "When", "Reason", "Begins"], rows)
    else:
        note("There are no dead letters.")


@group.command()
def retry(ids: Ids = None) -> None:
    """Send them back to the topics that they came from."""
    from newsglobe_services.operations import dead_letters

    connection, letters = _chosen(ids)
    lost = dead_letters.retry(connection, letters)
    note(f"Sent {len(letters) - len(lost):,} again.")
    if lost:
        raise NotFoundError(
            f"left, as their whole records are gone: {', '.join(letter.id for letter in lost)}"
        )


@group.command()
def drop(ids: Ids = None, every: Annotated[bool, typer.Option("--all", help="Every one.")] = False) -> None:
    """Discard them for good."""
    from newsglobe_services.operations import dead_letters

    if not ids and not every:
        raise InputError("name the dead letters to drop, or give --all")
    connection, letters = _chosen(ids)
    dead_letters.drop(connection, letters)
    note(f"Dropped {len(letters):,}.")


@group.command()
def resume() -> None:
    """Let the services that a flood has paused carry on."""
    from newsglobe.kafka.connection import Connection
    from newsglobe_services.operations import dead_letters

    dead_letters.resume(Connection())
    note("Paused services carry on.")
