"""Cuts text into spellings, and says which word a spelling is to the paper and to a reader.

The index holds spellings (`china's`), so that one index serves the paper's preprocessing (`chinas`) and the
default's (`china`).
"""

import re
import unicodedata

BREAK = ""

# `\w` leaves out combining marks, and with them the vowels of Indic scripts.
_MARKS = "".join(chr(code) for code in range(0x300, 0x1100) if unicodedata.category(chr(code))[0] == "M")
_LETTER = rf"\w{_MARKS}"
_SPELLING = r"([{0}]++(?:[^\s{0}]++[{0}]++)*+)|[-,;:()|–—、]"
_ANY_SPELLING = re.compile(_SPELLING.format(_LETTER))
_ASCII_SPELLING = re.compile(_SPELLING.format("a-z0-9"))
_PUNCTUATION = re.compile(rf"[^{_LETTER}]+")
_UNSPACED_RUN = re.compile("[々\u3400-\u9fff]+|[ァ-ヺー]+|[ぁ-ゖ]+")
_HIRAGANA = re.compile("[ぁ-ゖ]")
_HAS_LETTER = re.compile(r"[^\W\d]")
_JOINT = re.compile(r"[-‐/–—]+|\.{2,}")
_CLITIC = re.compile(
    r"^(?:[cdjlmnst]|(?:jus|lors|puis)?qu|(?:a|da|de|ne|su)ll|un)'(?=[aeiouyhàâéèêîôœ])|\.?'(?:s|d|m|ll|re|ve)$"
)
_DOTTED = re.compile(r"(?:[^\W\d]\.)+[^\W\d]\.?")
# In lower case these names would be stop words.
_CAPITALISED_NAME = re.compile(r"\b(?:US|WHO)\b")
_DOTTED_NAMES = {"us": "u.s.", "who": "w.h.o."}


def spellings_of(text: str) -> list[str]:
    """Lower-case words with their inner punctuation, and BREAK for a mark that ends a phrase."""
    if ("US" in text or "WHO" in text) and not text.isupper():
        text = _CAPITALISED_NAME.sub(lambda name: ".".join(name[0]), text)
    text = text.replace("_", "-")
    if text.isascii():
        return _ASCII_SPELLING.findall(text.lower())
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("\xad", "")
    return _ANY_SPELLING.findall(_UNSPACED_RUN.sub(r" \g<0> ", text).lower())


def paper_word(spelling: str) -> str:
    """Marks deleted and their neighbours joined."""
    return _PUNCTUATION.sub("", spelling)


def reader_word(spelling: str) -> str:
    """Without possessive, elided article or an abbreviation's dots."""
    return "-".join(map(_bare, _JOINT.split(spelling)))


def parts_of(word: str) -> list[str]:
    """The other words that find this one in a query: `iran-iraq` has two, and `us` finds `u.s.`."""
    parts = word.split("-")
    parts += [paper_word(part) for part in parts if part in _DOTTED_NAMES.values()]
    return [part for part in parts if part and part != word]


def is_readable(word: str) -> bool:
    """False for numbers, lone Latin letters and Japanese particles, which tell a reader nothing."""
    if word.isascii() and word.isalpha():
        return len(word) > 1
    return bool(_HAS_LETTER.search(word)) and not _HIRAGANA.match(word)


def is_unspaced(word: str) -> bool:
    """Whether the word is in a script without spaces, where it may lie inside a longer run."""
    return bool(_UNSPACED_RUN.match(word))


def _bare(part: str) -> str:
    if "'" in part:
        part = _CLITIC.sub("", part)
    if "." in part and _DOTTED.fullmatch(part):
        letters = part.replace(".", "")
        return _DOTTED_NAMES.get(letters, letters)
    return part
