"""The reference material that may lie beside the checkout."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(
    not (SHARED / "news").is_dir(), reason="needs the reference news and feeds in ../shared"
)
