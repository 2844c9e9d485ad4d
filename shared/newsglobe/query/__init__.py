"""The query language of search, images, the stream and `tail`.

`parser.parse_query` reads a query into the nodes of `tree`. `matching` tests one item against them, `fts`
writes them for SQLite, and `imaging.selection.matches` runs them on the imaging index. `terms` says what a
phrase is matched against, and `areas` what `place:` and `near:` mean.
A new field is one entry in `fields.FIELDS`.
"""
