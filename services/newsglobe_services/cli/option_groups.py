"""Lets several commands share a group of options."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Any

import typer

from newsglobe_services.cli.out_file import recording


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the fields of each dataclass parameter as options, and gives the command the dataclass.

    What the command saves to its parameter `out` or `plot` gets a record of how it was made.
    """
    parameters = inspect.signature(command, eval_str=True).parameters
    groups = {
        name: (parameter.annotation, inspect.signature(parameter.annotation).parameters)
        for name, parameter in parameters.items()
        if isinstance(parameter.annotation, type) and dataclasses.is_dataclass(parameter.annotation)
    }

    @functools.wraps(command)
    def run(typer_context: typer.Context, **values: Any) -> None:
        with recording(typer_context, dict(values)):
            for name, (group, fields) in groups.items():
                values[name] = group(**{field: values.pop(field) for field in fields})
            command(**values)

    shown = [parameter for name, parameter in parameters.items() if name not in groups]
    shown += [field for _, fields in groups.values() for field in fields.values()]
    shown.append(inspect.Parameter("typer_context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context))
    signature = inspect.Signature([parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in shown])
    run.__signature__ = signature  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return run
