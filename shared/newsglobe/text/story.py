"""Which items are copies of one story."""

import re
from hashlib import blake2b

from newsglobe.messages.items import Item


def story_of(item: Item) -> str:
    """The item's own `story`, else a key that depends on its text alone."""
    if item.story:
        return item.story
    words = re.findall(r"\w+", f"{item.title or ''} {item.summary or item.body or ''}"[:400].lower())
    return blake2b(" ".join(words).encode(), digest_size=8).hexdigest()
