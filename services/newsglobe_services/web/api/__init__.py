"""The HTTP API. The routes are in `news` and `manage`, and a new module of them is listed in `app`.

`parameters` has what several routes take, `tables` pages a list or writes it as CSV, and `atom` writes feeds.
"""
