"""`newsglobe evaluate images`: compares the five schemes by prediction."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from newsglobe.results.files import replacing
from newsglobe_services.cli.analysis.files import FileOptions, FilesArgument, open_items
from newsglobe_services.cli.evaluate.image_queries import QueryOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.output import JsonOption, note, print_json, print_table

if TYPE_CHECKING:
    from newsglobe.imaging.evaluation.prediction import PredictionTrial

app = typer.Typer()


@app.command()
@with_option_groups
def images(
    files: FilesArgument,
    *,
    asking: QueryOptions,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw box plots, as PNG or SVG.")] = None,
    as_json: JsonOption = False,
    reading: FileOptions,
) -> None:
    """Compare the five schemes by how well their words predict each query in text held out."""
    from newsglobe.imaging.corpus import Corpus
    from newsglobe.imaging.evaluation.prediction import run_trials
    from newsglobe.results.figures import check_plot_file

    if plot:
        check_plot_file(plot)
    with open_items(files, reading) as items, replacing(plot, files) if plot else nullcontext() as draft:
        corpus = Corpus(items)
        # All are built first, so that a query with too few matches is refused before the long part.
        problems = {
            query: corpus.problem(query, paper=True, unit=asking.unit, k=asking.k)
            for query in asking.queries(corpus)
        }
        note(f"Queries ({len(problems)}): {', '.join(problems)}")
        trials: list[PredictionTrial] = []
        for query, problem in problems.items():
            trials += run_trials(query, problem, asking.k, asking.seed)
        if draft:
            from newsglobe.imaging.evaluation.boxplots import draw_boxplots

            draw_boxplots(trials, draft)
        _report(trials, as_json)


def _report(trials: Sequence["PredictionTrial"], as_json: bool) -> None:
    from newsglobe.imaging.evaluation.prediction import METRICS, SCHEMES, paired_tests, scores_of

    means = {s: {metric: fmean(scores_of(trials, s, metric)) for metric in METRICS} for s in SCHEMES}
    tests = paired_tests(trials)
    if as_json:
        for trial in trials:
            print_json({"kind": "trial", **asdict(trial)})
        for scheme, mean in means.items():
            print_json({"kind": "mean", "scheme": scheme, "scores": mean})
        for test in tests:
            print_json({"kind": "t-test", **asdict(test)})
        return
    rows = ([scheme, *(f"{value:.3f}" for value in mean.values())] for scheme, mean in means.items())
    print_table(["Scheme", "Precision", "Recall", "F1", "AUC"], rows, "Means over the queries")
    if len(trials) == len(SCHEMES):
        note("The paired t-tests need two queries or more.")
        return
    cells = {(t.metric, t.scheme, t.rival): "-" if t.p is None else f"{t.p:.3f}" for t in tests}
    for metric in METRICS:
        rows = ([row, *(cells.get((metric, row, rival), "") for rival in SCHEMES)] for row in SCHEMES)
        print_table(["", *SCHEMES], rows, f"{metric}: p-values for row over column")
