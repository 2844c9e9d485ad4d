"""Runs the `newsglobe` command, for `python -m newsglobe_services`."""

from newsglobe_services.cli.main import main

main()
