"""The error that becomes a reply."""

from newsglobe.errors import NewsglobeError
from newsglobe.messages.images import ErrorCode, ImageError


class Refusal(NewsglobeError):
    """Why a request has no image."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.error = ImageError(code=code, message=message)
