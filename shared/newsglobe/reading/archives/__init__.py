"""Reads users' files as items, and writes them again with labels.

Call `archive.read` for items, `table.read_table` for any other table,
and `spreadsheet.write_csv` to write one.
"""
