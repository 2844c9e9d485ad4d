"""Prints attention as a table, and matches as a concordance."""

import sys
from typing import TYPE_CHECKING

from newsglobe_services.cli.output import note, plain, print_table

if TYPE_CHECKING:
    from newsglobe.attention.matches import Matches
    from newsglobe.attention.models import Attention

_MOST_ROWS = 1000
_BAR_CELLS = 24
_PIPED_WIDTH, _LEAST_WIDTH = 160, 80
_SOURCE_CELLS = 18


def print_attention(attention: "Attention") -> None:
    """Print a row for each series and period, with a bar for its share."""
    rows = attention.rows[:_MOST_ROWS]
    if not rows:
        return
    keys = ["query"] * (len(attention.queries) > 1) + list(attention.split)
    greatest = max(row["share"] or 0 for row in rows) or 1
    print_table(
        [*map(str.title, keys), attention.by.title(), "Items", "Of", "Share", ""],
        (
            [
                *(row.get(key) or "(none)" for key in keys),
                row["period"] + " (part)" * row["partial"],
                f"{row['items']:,}",
                f"{row['total']:,}",
                "" if row["share"] is None else f"{row['share']:.2%}",
                "▇" * round(_BAR_CELLS * (row["share"] or 0) / greatest),
            ]
            for row in rows
        ),
    )
    if len(rows) < len(attention.rows):
        note(f"These are the first {len(rows):,} of {len(attention.rows):,} rows. --out or --json gives all.")


def print_matches(matches: "Matches") -> None:
    """Print a line for each item, with the matches in brackets, one below the other."""
    from rich.cells import cell_len, set_cell_size
    from rich.console import Console
    from rich.text import Text

    from newsglobe.attention.matches import context_of

    console = Console(width=None if sys.stdout.isatty() else _PIPED_WIDTH, soft_wrap=True)
    width = max(console.width, _LEAST_WIDTH)
    longest = max((cell_len(plain(context_of(row).before)) for row in matches), default=0)
    for row in matches:
        day = f"{row.published:%Y-%m-%d}" if row.published else ""
        line = Text()
        line.append(
            f"{day:10} {set_cell_size(plain(row.source), _SOURCE_CELLS)} {plain(row.country):2} ", "dim"
        )
        before, match, after = map(plain, context_of(row))
        if match:
            room = min(longest, (width - line.cell_len) * 2 // 5)
            if cell_len(before) > room:
                before = "…" + set_cell_size(before[::-1], room - 1)[::-1]
            line.append(" " * (room - cell_len(before)) + before)
            line.append(f"[{match}]", "bold")
        line.append(after)
        line.truncate(width, overflow="ellipsis")
        console.print(line)
