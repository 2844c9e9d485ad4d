"""A survey on disk: a page for each reader, the key, and the answers that come back."""

import json
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from pydantic import ValidationError

from newsglobe.errors import InputError
from newsglobe.imaging.evaluation.survey import LIST_LETTERS, TOPIC_LETTERS, Question, Survey, WordList
from newsglobe.imaging.evaluation.survey_statistics import SurveyAnswer
from newsglobe.messages.base import explain
from newsglobe.reading.archives.table import read_table

KEY_FILE = "key.json"

_ANSWER_COLUMNS = {name: [name] for name in ("questionnaire", "question", "first", "second", "about")}


def check_unused(folder: Path) -> None:
    """Raise `InputError` if the folder already holds a survey."""
    if (folder / KEY_FILE).exists():
        raise InputError(f"{folder} holds a survey, whose answers need its key; choose another folder")


def save_survey(survey: Survey, folder: Path) -> list[Path]:
    """Write the key and the readers' pages, and return the paths of the pages."""
    check_unused(folder)
    pages = {folder / f"{name}.html": _page(name, asked) for name, asked in survey.questionnaires.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in (pages | {folder / KEY_FILE: survey.model_dump_json(indent=1)}).items():
            path.write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    return list(pages)


def load_survey(folder: Path) -> Survey:
    """Return the survey whose key is this file or in this folder, or raise `InputError`."""
    key = folder / KEY_FILE if folder.is_dir() else folder
    try:
        return Survey.model_validate_json(key.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {key}: {error.strerror}") from None
    except ValidationError as error:
        raise InputError(f"{key} is not the key of a survey: {explain(error)}") from None


def _page(name: str, questions: Sequence[Question]) -> str:
    """Holds nothing that tells a scheme or a decoy."""
    shown = [
        {"passages": asked.passages, "lists": [each.words for each in asked.lists], "topics": asked.topics}
        for asked in questions
    ]
    data = json.dumps({"name": name, "questions": shown}).replace("<", "\\u003c")
    return files(__package__).joinpath("questionnaire.html").read_text("utf-8").replace("__DATA__", data)


def read_answers(survey: Survey, paths: Iterable[Path]) -> Iterator[SurveyAnswer]:
    """Yield the readers' answers. Any fault raises `InputError`, as a partial result would mislead."""
    places: dict[tuple[str, int], str] = {}
    for path in paths:
        for place, cells in read_table(path, _ANSWER_COLUMNS):
            try:
                name, number = _question_meant(survey, cells)
                if earlier := places.get((name, number)):
                    raise ValueError(f"question {number} of {name} is also answered in {earlier}")
                places[name, number] = place
                yield _answer(survey.questionnaires[name][number - 1], cells)
            except ValueError as error:
                raise InputError(f"{place}: {error}") from None


def _question_meant(survey: Survey, cells: dict[str, str]) -> tuple[str, int]:
    name, number = cells["questionnaire"].lower(), cells["question"].removesuffix(".0")
    if name not in survey.questionnaires:
        raise ValueError(f"this survey has no questionnaire {name!r}")
    count = len(survey.questionnaires[name])
    if not (number.isdecimal() and 1 <= int(number) <= count):
        raise ValueError(f"the question must be a number from 1 to {count}, not {number!r}")
    return name, int(number)


def _answer(question: Question, cells: dict[str, str]) -> SurveyAnswer:
    first, second = (_chosen(question, rank, cells[rank]) for rank in ("first", "second"))
    if second and (first is None or first is second):
        raise ValueError("a second choice needs a first choice that differs from it")
    topics = dict(zip(TOPIC_LETTERS, question.topics, strict=True))
    about = cells["about"].upper()
    if about not in (*topics, "BOTH", "NEITHER", ""):
        raise ValueError(f"`about` must be X, Y, both, neither or empty, not {cells['about']!r}")
    return SurveyAnswer(question, first, second, knew_query=topics.get(about) == question.query)


def _chosen(question: Question, rank: str, letter: str) -> WordList | None:
    lists = dict(zip(LIST_LETTERS, question.lists, strict=True))
    if letter and letter.upper() not in lists:
        raise ValueError(f"`{rank}` must be A, B, C, D or empty, not {letter!r}")
    return lists.get(letter.upper())
