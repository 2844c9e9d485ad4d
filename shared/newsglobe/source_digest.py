"""Tells when the code or data that made something has changed, with no version number to forget."""

import hashlib
from pathlib import Path

LIBRARY = Path(__file__).parent


def source_digest(*patterns: str, folder: Path = LIBRARY) -> str:
    """Return the SHA-256 of the names and bytes of the folder's files that match any of these patterns."""
    digest = hashlib.sha256()
    for path in sorted({path for pattern in patterns for path in folder.glob(pattern)}):
        if "__pycache__" not in path.parts and path.is_file():
            digest.update(bytes(path.relative_to(folder)) + b"\0" + path.read_bytes())
    return digest.hexdigest()
