"""`newsglobe correct`, `teach` and `corrections`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe.results.files import replacing
from newsglobe_services.cli.output import JsonOption, note, plain, print_json, print_list, print_table

if TYPE_CHECKING:
    from newsglobe.client.corrections.preview import CorrectionEffect
    from newsglobe.newsmap.lexicon import Lexicon
    from newsglobe_services.runtime.settings import Settings

app = typer.Typer()
group = typer.Typer(no_args_is_help=True, help="List, undo and export corrected items and taught names.")
app.add_typer(group, name="corrections")

_ROWS_SHOWN = 30

Country = Annotated[str, typer.Argument(metavar="COUNTRY", help="A code such as KE, a name, or `none`.")]
Collection = Annotated[str | None, typer.Option(metavar="NAME", help="The item's, if several have its id.")]


@app.command()
def correct(
    item_id: Annotated[str, typer.Argument(metavar="ID", help="The item's `id`.")],
    country: Country,
    collection: Collection = None,
    json: JsonOption = False,
) -> None:
    """Set one item's country, or none. It stays so through edits and rebuilds."""
    from newsglobe.client.corrections import commands

    settings, lexicon = _pipeline()
    _print_effect(commands.correct(settings, item_id, country, collection, lexicon), json)


@app.command()
def teach(
    name: Annotated[str, typer.Argument(help="As the news writes it, in quotes if it has several words.")],
    country: Country,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask at a terminal.")] = False,
    json: JsonOption = False,
) -> None:
    """Say that a name belongs to a country, or to none. It first shows which stored labels would change."""
    from newsglobe.client.corrections import commands

    settings, lexicon = _pipeline()
    is_asked = not (yes or json) and sys.stdin.isatty()
    if dry_run or is_asked:
        _print_effect(commands.teach(settings, name, country, lexicon, preview=True), json, "would change")
        if dry_run:
            return
        typer.confirm("Teach it?", abort=True, err=True)
    _print_effect(commands.teach(settings, name, country, lexicon), json, rows=0 if is_asked else _ROWS_SHOWN)


@group.command("list")
def list_corrections(json: JsonOption = False) -> None:
    """Show the corrected items and the taught names, newest first."""
    from newsglobe.client.corrections.state import Corrections

    print_list(
        Corrections.read(_pipeline()[0]).in_force(),
        json,
        ["When", "Name", "Collection", "Id", "Country"],
        lambda each: (
            f"{each.made:%Y-%m-%d %H:%M}",
            each.name,
            each.collection,
            each.id,
            each.country or "none",
        ),
        "No item is corrected, and no name is taught.",
    )


@group.command()
def undo(
    name_or_id: Annotated[str, typer.Argument(help="A taught name, or a corrected item's id.")],
    collection: Collection = None,
    json: JsonOption = False,
) -> None:
    """Give the items their automatic labels again."""
    from newsglobe.client.corrections import commands

    _print_effect(commands.undo(_pipeline()[0], name_or_id, collection), json)


@group.command()
def export(
    file: Annotated[Path | None, typer.Argument(dir_okay=False, help="Default: standard output.")] = None,
) -> None:
    """Write the taught names as a lexicon, for `--lexicon FILE --extend-lexicon` on files."""
    from newsglobe.client.corrections import commands

    text = commands.taught_lexicon(_pipeline()[0]).encode()
    if file is None:
        sys.stdout.buffer.write(text)
        return
    with replacing(file) as draft:
        draft.write_bytes(text)
    note(f"Wrote {file}. Use it with --lexicon {file} --extend-lexicon.")


@group.command()
def finish(json: JsonOption = False) -> None:
    """Relabel the stored items for the changes that were interrupted."""
    from newsglobe.client.corrections import commands

    effects = commands.finish(_pipeline()[0])
    for effect in effects:
        _print_effect(effect, json)
    if not effects:
        note("Nothing is unfinished.")


def _pipeline() -> tuple[Settings, Lexicon]:
    from newsglobe.newsmap.lexicon import load_lexicon
    from newsglobe_services.runtime.settings import Settings

    settings = Settings()
    return settings, load_lexicon(settings.lexicon, settings.extend_lexicon)


def _print_effect(
    effect: CorrectionEffect, json: bool, verb: str = "changed", rows: int = _ROWS_SHOWN
) -> None:
    if json:
        print_json(effect)
        return
    if shown := effect.changed[:rows]:
        print_table(
            ["Collection", "Id", "From", "To", "Headline"],
            [(row.collection, row.id, row.before or "none", row.after or "none", row.title) for row in shown],
        )
    if shown and len(shown) < len(effect.changed):
        print(f"These are the newest {len(shown)}; --json gives all.")
    correction, changed = effect.correction, len(effect.changed)
    state = "undone" if correction.undone else correction.country or "no country"
    if correction.name:
        print(
            f"{plain(correction.name)}: {state}. Items with the name: {effect.items:,}; {verb}: {changed:,}."
        )
    else:
        print(f"{plain(correction.id)} in {correction.collection}: {state}.")
