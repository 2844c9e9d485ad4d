"""The paper's preprocessing: lower case, split at white space, and marks deleted (`iraniraq`, `chinas`)."""

import re
import unicodedata
from functools import cache
from pathlib import Path

BREAK = ""
"""Stands for a mark that ends a phrase."""

# `\w` leaves out combining marks, and with them the vowels of Indic scripts.
_LETTER = r"\w" + "".join(c for c in map(chr, range(0x300, 0x1100)) if unicodedata.category(c)[0] == "M")
_WORD_OR_BREAK = re.compile(rf"([{_LETTER}]++(?:[^\s{_LETTER}]++[{_LETTER}]++)*+)|[-,;:()|–—、]")
_MARKS = re.compile(rf"[^{_LETTER}]+")
_JAPANESE_RUN = re.compile("[々\u3400-\u9fff]+|[ァ-ヺー]+|[ぁ-ゖ]+")


def paper_words(text: str) -> list[str]:
    """Return the text's words, with BREAK for each mark that ends a phrase."""
    text = text.replace("_", "-")
    if not text.isascii():
        text = _JAPANESE_RUN.sub(r" \g<0> ", unicodedata.normalize("NFKC", text).replace("\xad", ""))
    return [_MARKS.sub("", word) for word in _WORD_OR_BREAK.findall(text.lower())]


@cache
def paper_stop_words() -> list[str]:
    """Return the English stop list that the published method uses, whatever the language of the text."""
    return paper_words(Path(__file__).with_name("paper_stop_words.txt").read_text(encoding="utf-8"))
