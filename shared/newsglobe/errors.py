"""The error that users are meant to read."""


class NewsglobeError(Exception):
    """A fault that its message explains; the command line prints it without a traceback."""
