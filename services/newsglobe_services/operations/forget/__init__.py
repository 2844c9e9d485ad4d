"""Removes items for good. Call `plan.plan_deletion`, then `steps.forget`.

`removal` takes the items out of what can be read, `erasure` out of the files, and `journal` keeps what is
still to do in Kafka, so that any later run finishes an interrupted one.
"""
