"""The error that becomes a reply."""

from newsglobe.errors import InputError
from newsglobe.messages.images import ErrorCode, ImageError


class NoImageError(InputError):
    """A request has no image, for the reason that `error` gives to its reply."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.error = ImageError(code=code, message=message)
