"""Corrections on a running pipeline: `commands` sets, undoes and lists them, and `preview` tries a name.

`state` holds the `corrections` topic in memory. A change is written there, and then `relabelling` sends the
items that it bears on, which `finding` looks up, through the pipeline again.
"""
