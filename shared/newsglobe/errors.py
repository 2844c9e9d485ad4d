"""The errors that users are meant to read, and that callers can tell apart."""


class NewsglobeError(Exception):
    """A fault that its message explains; the command line prints it without a traceback."""


class InputError(NewsglobeError):
    """A file, feed or option cannot be used as it is. Trying again will not help."""


class QueryError(InputError):
    """A query is malformed, or names a country, language or source that does not exist."""


class NotFoundError(NewsglobeError):
    """The collection, item, feed or version that was asked for does not exist."""


class ConflictError(NewsglobeError):
    """The work was refused, since it would overwrite stored data or collide with other work."""


class SetupError(NewsglobeError):
    """A setting is wrong, or a server is not set up as Newsglobe needs it."""


class UnavailableError(NewsglobeError):
    """The pipeline or one of its services does not answer. Trying again later may help."""
