"""Shortens the text of an example."""


def passage(text: str, word: str, width: int) -> str:
    """The text or, if it is longer than `width`, the part round the word."""
    if len(text) <= width:
        return text
    start = min(max(text.lower().find(word) - width // 2, 0), len(text) - width)
    end = start + width
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"
