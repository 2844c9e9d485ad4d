"""`newsglobe evaluate countries`: the Newsmap paper's experiments on a labelled file."""

from pathlib import Path
from typing import Annotated

import typer

from newsglobe_services.cli.analysis.files import FileOptions, FilesArgument, open_items
from newsglobe_services.cli.analysis.labelling import LabellingOptions
from newsglobe_services.cli.option_groups import with_option_groups
from newsglobe_services.cli.output import JsonOption, note, print_json, print_table

app = typer.Typer()


@app.command()
@with_option_groups
def countries(
    files: FilesArgument,
    *,
    gold: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A table of id and country. An empty country means none fits."),
    ],
    plots: Annotated[
        Path | None, typer.Option(metavar="FOLDER", file_okay=False, help="Also draw PNG plots there.")
    ] = None,
    as_json: JsonOption = False,
    labelling: LabellingOptions,
    reading: FileOptions,
) -> None:
    """Measure the three labelling methods against right answers, as the Newsmap paper does."""
    from newsglobe.newsmap.evaluation.experiments import run_experiments
    from newsglobe.newsmap.evaluation.gold import read_gold
    from newsglobe.newsmap.evaluation.tables import table_of
    from newsglobe.newsmap.evaluation.trials import run_trials

    lexicon = labelling.load_lexicon()
    answers = read_gold(gold, lexicon)
    with open_items(files, reading) as items:
        experiments = run_experiments(run_trials(list(items), answers, lexicon, labelling.window, note))
        for experiment in experiments.values():
            if as_json:
                for row in experiment.rows:
                    print_json({"experiment": experiment.name, **row})
            elif experiment.rows:
                print_table(*table_of(experiment), title=experiment.title)
        if not experiments["weeks"].rows:
            note("No frozen dictionary was tried: that needs dated gold items after the first window.")
        if plots:
            from newsglobe.newsmap.evaluation.plots import save_plots

            note(f"Drew {', '.join(path.name for path in save_plots(experiments, plots))} in {plots}.")
