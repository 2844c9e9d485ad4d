"""Tells an edit of an item from another item that happens to have its id, such as a row number."""

from newsglobe.messages.items import Item

_COMPARED_CHARACTERS = 2000
# Runs of characters work in any script, and are rarely shared by chance at this length.
_RUN_LENGTH = 5
_MUCH, _NEARLY_ALL = 0.5, 0.9


def is_edit(old: Item, new: Item, *, strict: bool = False) -> bool:
    """Return whether `new` is `old` again, perhaps corrected.

    On one day, the same link or much of the text is enough. Across days it takes the same headline, or the
    same link and much of the text. With `strict`, for ids that are known to be reused, it takes the same
    day and nearly all the text, since a headline can recur.
    """
    is_same_link = bool(old.url) and old.url == new.url
    is_same_day = not (old.published and new.published) or old.published.date() == new.published.date()
    if strict:
        return is_same_day and _shared_text(old, new) >= _NEARLY_ALL
    if is_same_day:
        return is_same_link or _shared_text(old, new) >= _MUCH
    is_same_headline = (old.title or _text(old)) == (new.title or _text(new))
    return (is_same_link or is_same_headline) and _shared_text(old, new) >= _MUCH


def _shared_text(old: Item, new: Item) -> float:
    """The share of the shorter text that the longer one has too, so that added text costs nothing."""
    if (old.title, old.summary, old.body) == (new.title, new.summary, new.body):
        return 1.0
    before, after = _runs(_text(old)), _runs(_text(new))
    return len(before & after) / min(len(before), len(after))


def _text(item: Item) -> str:
    text = " ".join(filter(None, (item.title, item.summary, item.body)))[:_COMPARED_CHARACTERS]
    return " ".join(text.casefold().split())


def _runs(text: str) -> set[str]:
    return {text[start : start + _RUN_LENGTH] for start in range(max(len(text) - _RUN_LENGTH + 1, 1))}
