"""The paper's Figure 2."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from newsglobe.imaging.evaluation.prediction import METRICS, SCHEMES, PredictionTrial, scores_of

_TITLES = ("Precision", "Recall", "F1", "AUC")


def draw_boxplots(trials: Sequence[PredictionTrial], file: Path) -> None:
    """Draw each scheme's precision, recall, F1 and AUC over the queries."""
    figure = Figure(figsize=(9, 6.5), layout="constrained")
    figure.suptitle(f"Predicting {len(trials) // len(SCHEMES)} queries from their images, on text held out")
    for axes, metric, title in zip(figure.subplots(2, 2).flat, METRICS, _TITLES, strict=True):
        axes.boxplot([scores_of(trials, scheme, metric) for scheme in SCHEMES], tick_labels=SCHEMES)
        axes.set_title(title)
        axes.grid(axis="y", color="0.9")
    figure.savefig(file, dpi=130)
