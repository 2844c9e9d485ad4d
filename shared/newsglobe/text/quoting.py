"""What lists and messages quote of an item: its text, cut to fit, and its link."""

import re

from newsglobe.messages.items import Item


def shortened(text: str, length: int) -> str:
    """Return at most `length` characters, ending with a whole word where the script has spaces."""
    if len(text) <= length:
        return text
    cut = text.rfind(" ", max(length - 50, 0), length)
    return text[: cut if cut > 0 else length - 1] + "…"


def one_line(text: str, length: int) -> str:
    """Return the text on one line, shortened to `length` characters."""
    return shortened(" ".join(text[: 2 * length].split()), length)


def title_or_opening(item: Item, length: int) -> str:
    """Return an item's headline or, if it has none, the opening of its text, on one line."""
    return one_line((item.title or "").strip() or item.summary or item.body or "", length)


def web_link(url: str | None) -> str | None:
    """Return the address if it is an http or https one, else None."""
    return url if url and re.match(r"https?://[^\s/]", url, re.IGNORECASE) else None
