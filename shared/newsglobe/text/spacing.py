"""Rewrites text as words and marks with one space between them, keeping their case."""

import re
import unicodedata
from collections.abc import Iterable

from newsglobe.text.memo import Memo

STOP = "."  # A capital after this mark says nothing about the word.
PAUSE = ","
HYPHEN = "-"
NUMBER = "0"
POSSESSIVE = "'s"
# Marks that spacing never gives, for callers: one to open each paragraph, and one to close the text.
PROSE = "_"
STYLED = "^"  # Opens Title Case or ALL CAPS, where a capital says nothing.
END = "~"

_KATAKANA = "\u30a1-\u30fa\u30fc"
_HAN = "\u3005\u3400-\u9fff"
_UNSPACED = f"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u3096{_KATAKANA}{_HAN}"
# Python's \w leaves out the vowel signs of Indic scripts.
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0970-\u0dff])"
_PIECE = re.compile(
    rf"""(?P<link>https?://\S*|www\.\S*)
    |(?P<money>\b[A-Z]{{0,3}}\$|[£€¥₹₩₦₱₪])
    |(?P<initials>(?:[A-Z]\.)+[A-Z]\b\.?)
    |(?P<short>(?:[A-Z]|St|Ste|Mt|Ft|Mrs?|Ms|Dr|Gov|Sen|Rep|Gen|Lt|Jr)\.(?!\w))
    |(?P<number>\d(?:[\w,.:/]*\w)?)
    |(?P<possessive>(?<=[\w.])['’"][sS]\b)
    |(?P<suffix>(?<=\w)\.[A-Za-z]{{1,3}}\b)
    |(?P<word>(?:O['’](?=[A-Z]))?{_LETTER}+|[{_KATAKANA}]+|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+)
    |(?P<han>[{_HAN}]+)
    |(?P<joint>(?<=\w)['’](?=\w))
    |(?P<hyphen>(?<=[\w.])[-‐](?=\w))
    |(?P<stop>[.!?:|•。‘“«–—-]|^["'])
    |(?P<pause>[\u3041-\u3096]+|\S)""",
    re.VERBOSE,
)
_MARKS = {
    "link": PAUSE, "number": NUMBER, "possessive": POSSESSIVE, "hyphen": HYPHEN, "joint": HYPHEN,
    "stop": STOP, "pause": PAUSE,
}  # fmt: skip
# Most chunks that are more than a word, which need not go through the whole of _PIECE.
_WORD_WITH_MARKS = re.compile(r"""(['"‘“]?)([A-Za-z]{4,})([.:?,'"’”]|['’]s|)""")
_CLOSINGS = {"": "", "'s": f" {POSSESSIVE}", "’s": f" {POSSESSIVE}"}
_CLOSINGS |= dict.fromkeys(".:?", f" {STOP}") | dict.fromkeys(",'\"’”", f" {PAUSE}")
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+|[\u00ad\u200b-\u200f\u2060\ufeff]")
# Japanese and Chinese compounds are mostly built of pairs, with one character more at the end.
_HAN_WORD = re.compile(".{3}$|..?")
_LONGEST_WORD = 40


def is_unspaced(text: str) -> bool:
    """Whether the text has a script that puts no spaces between words."""
    return _HAS_UNSPACED.search(text) is not None


def plain(text: str) -> str:
    """The text without Latin accents, invisible characters or full-width forms."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


class Spacer:
    """Splits text into words. In scripts without spaces, the `whole` words are cut out first."""

    def __init__(self, whole: Iterable[str] = ()) -> None:
        longest_first = sorted(whole, key=len, reverse=True)
        self._whole = re.compile(f"({'|'.join(map(_standing_alone, longest_first)) or '(?!)'})")
        self._spaced = Memo(self._space_chunk)

    def space(self, text: str) -> str:
        spaced = self._spaced
        return " ".join(
            [chunk if chunk.isalpha() and chunk.isascii() else spaced[chunk] for chunk in text.split()]
        )

    def _space_chunk(self, chunk: str) -> str:
        if plain_word := _WORD_WITH_MARKS.fullmatch(chunk):
            opening, word, closing = plain_word.groups()
            return f"{f'{STOP} ' if opening else ''}{word}{_CLOSINGS[closing]}"
        if chunk.isascii():
            return " ".join(_pieces(chunk))
        chunk = plain(chunk)
        pieces: list[str] = []
        for position, part in enumerate(self._whole.split(chunk) if is_unspaced(chunk) else [chunk]):
            pieces += [part] if position % 2 else _pieces(part)
        return " ".join(pieces) or PAUSE


def _pieces(chunk: str) -> list[str]:
    pieces = []
    for match in _PIECE.finditer(chunk):
        kind, text = match.lastgroup, match[0]
        if kind in ("word", "suffix"):
            pieces.append(text[:_LONGEST_WORD].replace("’", "'"))
        elif kind in _MARKS:
            pieces.append(_MARKS[kind])
        elif kind == "han":
            pieces += _HAN_WORD.findall(text)
        elif kind == "money":
            pieces.append(text[-1])
        else:
            pieces.append(text.replace(".", "")[:_LONGEST_WORD])
    return pieces


def _standing_alone(word: str) -> str:
    """A pattern for the word that does not match inside a longer katakana word: タイ is not in タイム."""
    katakana = f"[{_KATAKANA}]"
    before = f"(?<!{katakana}.)" if re.match(katakana, word[0]) else ""
    after = f"(?!{katakana})" if re.match(katakana, word[-1]) else ""
    return f"{re.escape(word[0])}{before}{re.escape(word[1:])}{after}"
