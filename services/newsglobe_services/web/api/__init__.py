"""The routes of the HTTP API, a module for each subject. A new one is listed in `app.create_app`.

`parameters` has what several routes take, `tables` pages a list or writes it as CSV, and `atom` writes feeds.
"""
