"""The `--out` option, and the record that every saved result gets."""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from newsglobe.results.files import check_table_name, replacing, write_result

# A parameter with one of these names is a file or folder that the command saves a result to.
_SAVED = ("out", "plot", "plots")


def _checked(path: Path | None) -> Path | None:
    if path:
        check_table_name(path)
    return path


OutOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", callback=_checked, help="Write the table to .csv, .tsv, .xlsx, .parquet or .jsonl."
    ),
]


def write_out(result: object, out: Path, inputs: Iterable[Path] | None) -> None:
    """Write anything that `table_rows` takes to the file of `--out`, which may not be one of the inputs."""
    with replacing(out, inputs or ()) as draft:
        write_result(result, draft)


@contextmanager
def recording(context: typer.Context, values: dict[str, Any]) -> Iterator[None]:
    """Run a command in this block, and each result that it saves gets a record of how it was made."""
    before = {Path(values[name]): _written(Path(values[name])) for name in _SAVED if values.get(name)}
    if not before:
        yield
        return
    from newsglobe.provenance import Record, file_record, make_record, noting_inputs, write_record

    inputs: list[Record] = []
    try:
        with noting_inputs(inputs):
            yield
    finally:
        # Bad rows end a command with an error, and its result is saved all the same.
        if saved := [path for path, written in before.items() if _written(path) != written]:
            lexicons = [file_record(path) for path in values.get("lexicon") or () if path.is_file()]
            own = {"files": lexicons, "extend": values.get("extend_lexicon")} if lexicons else None
            origin = {"command": shlex.join(_command_line(context, values))}
            record = make_record(origin, values | {"lexicon": own}, inputs)
            for path in saved:
                write_record(record, path)


def _written(path: Path) -> list[tuple[int, int]]:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [(file.stat().st_ino, file.stat().st_mtime_ns) for file in files if file.exists()]


def _command_line(context: typer.Context, values: dict[str, Any]) -> list[str]:
    """Return a command that makes the result again, with what the environment set spelt out as options."""
    arguments, options = [], []
    for parameter in context.command.params:
        value = values.get(parameter.name or "")
        if value is None or value == parameter.default:
            continue
        texts = [
            f"{part:%Y-%m-%d}" if isinstance(part, datetime) else str(part)
            for part in (value if isinstance(value, list | tuple) else [value])
        ]
        if parameter.param_type_name == "argument":
            arguments += texts
        elif isinstance(value, bool):
            options += (parameter.opts if value else parameter.secondary_opts)[:1]
        else:
            options += [word for text in texts for word in (parameter.opts[0], text)]
    names = context.command_path.removeprefix(context.find_root().command_path).split()
    if any(text.startswith("-") and text != "-" for text in arguments):
        return ["newsglobe", *names, *options, "--", *arguments]
    return ["newsglobe", *names, *arguments, *options]
