"""Turns results into tables, frames and files, each with a record of how it was made.

A library function is decorated with `newsglobe.provenance.recorded` and returns a `tabular.Results`, or a
class with the `Tabular` mixin. `rows.table_rows` gives any result's table, and `files.save` writes it.
"""
