"""`newsglobe evaluate survey`: compares the five schemes by what readers choose."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe.errors import InputError
from newsglobe_services.cli.analysis.files import FileOptions, FilesArgument, open_items
from newsglobe_services.cli.evaluate.image_queries import QueryOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.output import JsonOption, note, plain, print_json, print_table

if TYPE_CHECKING:
    from newsglobe.imaging.evaluation.survey_statistics import SchemeContrast

survey = typer.Typer(no_args_is_help=True, help="Compare the five schemes by which lists readers choose.")
app = typer.Typer()
app.add_typer(survey, name="survey")


@survey.command()
@with_option_groups
def write(
    files: FilesArgument,
    *,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="For the readers' pages and the key.")],
    readers: Annotated[int, typer.Option(min=1, max=1000, help="Each gets other questions.")] = 5,
    questions: Annotated[int, typer.Option(min=1, max=1000, help="For each reader.")] = 60,
    paper: Annotated[bool, typer.Option(help="The paper's images, or else the default ones.")] = True,
    asking: QueryOptions,
    reading: FileOptions,
) -> None:
    """Write a questionnaire for each reader, as a page that works offline."""
    from newsglobe.imaging.corpus import Corpus
    from newsglobe.imaging.evaluation.survey import compose_survey, topic_of
    from newsglobe.imaging.evaluation.survey_files import KEY_FILE, check_unused, save_survey

    check_unused(out)
    with open_items(files, reading) as items:
        corpus = Corpus(items)
        topics = [topic_of(corpus, q, asking.unit, asking.k, paper=paper) for q in asking.queries(corpus)]
        for page in save_survey(compose_survey(topics, readers, questions, asking.seed), out):
            print(plain(page))
        note(f"Give each reader one page, and keep {out / KEY_FILE} from them.")


@survey.command()
def score(
    folder: Annotated[Path, typer.Argument(help="The folder that `write` filled.")],
    answers: Annotated[list[Path], typer.Argument(help="The files that readers saved.")],
    as_json: JsonOption = False,
) -> None:
    """Score readers' answers, with the paper's significance tests."""
    from newsglobe.imaging.evaluation.survey_files import load_survey, read_answers
    from newsglobe.imaging.evaluation.survey_statistics import score_answers

    scores = score_answers(read_answers(load_survey(folder), answers))
    counted = f"{scores.counted} of {scores.answers} answers count: those whose reader recognised the query"
    if not scores.counted:
        raise InputError(counted if scores.answers else "these files hold no answers")
    if as_json:
        print_json({"kind": "answers", "answers": scores.answers, "counted": scores.counted})
        for standing in scores.standings:
            print_json({"kind": "scheme", **asdict(standing)})
        for comparison in scores.comparisons:
            print_json({"kind": "pair", **asdict(comparison)})
        return
    print(f"{counted}.\n")
    print_table(
        ["Scheme", "First", "Second", "Skipped", "Below a decoy", "n", "Rate", "p"],
        (
            [s.scheme, s.first, s.second, s.skipped, s.bad, s.n, f"{s.rate:.2f}", f"{s.p:.3f}"]
            for s in scores.standings
        ),
        "How each scheme's list was picked; p is against a chance of 1 in 4",
    )
    print_table(
        ["a", "b", "% a", "n", "p1", "% a - % b", "n a, n b", "p2", "-log B", "p", "Verdict"],
        map(_comparison_cells, scores.comparisons),
        "Head to head (p1), and against the others (p2); verdicts at 5% after Bonferroni's correction",
    )


def _comparison_cells(pair: "SchemeContrast") -> list[object]:
    share, lead = ("-" if rate is None else round(100 * rate) for rate in (pair.a_share, pair.a_lead))
    verdict = (f"{pair.favours} is better" if pair.favours else "they differ") if pair.significant else ""
    direct = [share, pair.n, f"{pair.p1:.3f}"]
    indirect = [lead, f"{pair.n_a}, {pair.n_b}", f"{pair.p2:.3f}"]
    return [pair.a, pair.b, *direct, *indirect, f"{pair.minus_log_b:.1f}", f"{pair.p:.3f}", verdict]
