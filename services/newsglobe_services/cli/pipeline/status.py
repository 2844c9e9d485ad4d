"""`newsglobe status`."""

import typer

from newsglobe_services.cli.output import JsonOption, plain, print_json, print_table

app = typer.Typer()


@app.command()
def status(json: JsonOption = False) -> None:
    """Say how the pipeline is. Exits with 1 if anything is wrong."""
    from datetime import timedelta

    from newsglobe.kafka.connection import Connection
    from newsglobe_services.runtime.status.report import read_status

    found = read_status(Connection())
    if json:
        print_json(found)
    else:
        print("\n".join(f"PROBLEM  {plain(problem)}" for problem in found.problems) or "All is well.")
        if found.services:
            rows = [(each.name, each.state, each.replicas, f"{each.lag:,}") for each in found.services]
            print_table(["Service", "State", "Replicas", "Lag"], rows)
        if found.dictionaries:
            scores = [
                (d.collection, d.day, timedelta(seconds=int(d.age_seconds)), f"{d.names:,}", f"{d.items:,}")
                for d in found.dictionaries
            ]
            print_table(["Collection", "Scores for", "Age", "Names", "Items in the window"], scores)
    raise typer.Exit(bool(found.problems))
