"""Holds the `newsglobe` command. Call `main.main`, which is also where a new command is listed.

`analysis` and `evaluate` have the commands for files, and `pipeline` those for a running pipeline.
A command imports its libraries inside its function, so that the others start quickly.
"""
