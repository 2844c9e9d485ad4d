"""Lays an experiment out for people."""

from newsglobe.newsmap.evaluation.experiments import MOST_KNOWN_NAMES, Experiment, Row

# Long experiments get one line for each value of a key, with the methods side by side.
_SIDE_BY_SIDE = {"countries": ("country", ["method"]), "weeks": ("week", ["method", "dictionary"])}


def table_of(experiment: Experiment) -> tuple[list[str], list[list[str]]]:
    """Return an experiment's column headings, and its rows as text."""
    rows = _side_by_side(experiment) if experiment.name in _SIDE_BY_SIDE else experiment.rows
    keys = list(dict.fromkeys(key for row in rows for key in row))
    headings = [key.replace("_", " ").capitalize().replace("f1", "F1") for key in keys]
    return headings, [[_cell(key, row.get(key)) for key in keys] for row in rows]


def figure_text(value: object) -> str:
    """Return a cell as text: three decimals for a share, and a dash for None."""
    if value is None:
        return "-"
    if isinstance(value, float):
        return f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _cell(key: str, value: object) -> str:
    return figure_text(value) + ("+" if key == "known_names" and value == MOST_KNOWN_NAMES else "")


def _side_by_side(experiment: Experiment) -> list[Row]:
    line_key, column_keys = _SIDE_BY_SIDE[experiment.name]
    lines: dict[object, Row] = {}
    for row in experiment.rows:
        if row["gold"]:
            line = lines.setdefault(row[line_key], {line_key: row[line_key], "gold": row["gold"]})
            prefix = " ".join(row[key] for key in column_keys)
            line |= {f"{prefix} {measure}": row[measure] for measure in ("precision", "recall")}
    return list(lines.values())
