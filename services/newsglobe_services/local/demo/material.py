"""The shipped countries, themes and name parts that the demo's news is made from."""

import csv
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel

Report = tuple[str, str]


class Theme(BaseModel):
    """Holds the templates for the reports on one kind of happening."""

    anywhere: bool = False
    organisations: list[str]
    reports: list[Report]
    details: list[str]


class NamingStyle(BaseModel):
    """Holds the parts from which one region's invented names are made."""

    given: list[str]
    endings: list[str]


class Material(BaseModel):
    """Holds everything that the demo's news is made from."""

    countries: list[dict[str, str]]
    themes: dict[str, Theme]
    breaking: dict[str, Theme]
    placeless: list[Report]
    onsets: list[str]
    middles: list[str]
    styles: dict[str, NamingStyle]


@cache
def material() -> Material:
    """Return the shipped material, which is read once."""
    return Material(
        countries=list(csv.DictReader(_text("countries.csv").splitlines())),
        themes=_yaml("themes.yml"),
        breaking=_yaml("breaking.yml"),
        placeless=_yaml("placeless.yml"),
        **_yaml("names.yml"),
    )


def _text(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _yaml(name: str) -> Any:
    return yaml.safe_load(_text(name))
