"""Reads users' files as items.

Call `archive.read` for items, `table.read_table` for any other table,
and `spreadsheet.write_csv` to write one.
"""
