"""What becomes of a test whose outside program is missing."""

import os

import pytest


def lacking(reason: str):
    """A developer may go without it, but CI may not."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
