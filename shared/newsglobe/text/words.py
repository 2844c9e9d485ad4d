"""The one way from text to words.

`split_text` cuts a text into pieces: words as they are written, and marks for what lies between them.
`fold` gives the key under which a word is indexed, counted and sought.
"""

import re
import unicodedata

from icu4py.breakers import WordBreaker

from newsglobe.text.memo import Memo

STOP = "."
"""Ends a sentence or opens a quotation, so that a capital after it says nothing about the word."""
PAUSE = ","
HYPHEN = "-"
POSSESSIVE = "'s"

ABBREVIATIONS = {"US": "u.s.", "WHO": "w.h.o."}
"""The keys of the names that would be function words in lower case."""

_LONGEST_WORD = 40

_KATAKANA = "\u30a1-\u30fa\u30fc"
_HANGUL = "\uac00-\ud7a3"
_HEBREW = "\u05b0-\u05bd\u05c1\u05c2\u05d0-\u05ea"
# Thai, Lao, Burmese, Khmer, hiragana and Han, which need a dictionary to find their words.
_SEGMENTED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u3096\u3005\u3400-\u9fff\U00020000-\U0003ffff"
# Python's \w leaves out combining marks, and with them the vowels of Indic scripts.
_COMBINING = "".join(chr(code) for code in range(0x300, 0xE00) if unicodedata.category(chr(code))[0] == "M")
_LETTER = rf"(?:[^\W_{_SEGMENTED}{_KATAKANA}{_HANGUL}]|[{_COMBINING}])"
_ENGLISH_ENDING = "s|d|m|ll|re|ve"
_TURKISH_ENDING = r"[ny]?[aeıiuü]|n?[dt][ae](?:n|ki\w*)?|(?:n?[ıiuü]n|y?l[aeıiuü]|s[ıiuü]|[dt][ıiuü]r)\w*"
_ENDING = rf"'(?i:{_ENGLISH_ENDING}|{_TURKISH_ENDING})\b"
_PIECE = re.compile(
    rf"""(?P<link>https?://\S*|www\.\S*)
    |(?P<money>\b[A-Z]{{0,3}}\$|[£€¥₹₩₦₱₪])
    |(?P<initials>(?:[A-Za-z]\.)+[A-Za-z]\b\.?|(?:[A-Z]|St|Ste|Mt|Ft|Mrs?|Ms|Dr|Gov|Sen|Rep|Gen|Lt|Jr)\.(?!\w))
    |(?P<elision>(?i:[cdjlmnst]|(?:jus|lors|puis)?qu|(?:a|da|de|ne|su)ll|un)'(?=(?i:[aeiouyhàâéèêîôœ])))
    |(?P<ending>(?<=[\w.]){_ENDING})
    |(?P<word>\d+(?:[,.:]\d+)*{_LETTER}*
        |[{_HEBREW}]+(?:'[{_HEBREW}]+)*(?:"[{_HEBREW}]{{1,3}}\b)?
        |{_LETTER}+(?:(?!{_ENDING})'{_LETTER}+)*
        |[{_KATAKANA}]+|[{_HANGUL}]+
        |(?<=\w)\.[A-Za-z]{{1,3}}\b)
    |(?P<segmented>[{_SEGMENTED}]+)
    |(?P<hyphen>(?<=[\w.{_COMBINING}])[-‐־・·](?=\w))
    |(?P<stop>[.!?:|•。।۔؟‘“«–—-]|^["'])
    |(?P<pause>\S)""",
    re.VERBOSE,
)
_MARKS = {"link": PAUSE, "hyphen": HYPHEN, "stop": STOP, "pause": PAUSE}
_HAS_UNSPACED = re.compile(f"[{_SEGMENTED}{_KATAKANA}]")

_INVISIBLE = "\xad\u0640\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufe0e\ufe0f\ufeff"
# The compatibility forms of ™ and of footnote numbers would stick to the word before them.
_TYPOGRAPHY = str.maketrans("ʼ׳״™℠¹²³", "''\"     ", _INVISIBLE)
_HAS_TYPOGRAPHY = re.compile(f"[{''.join(map(chr, _TYPOGRAPHY))}]")
_INNER_APOSTROPHE = re.compile(r"(?<=[\w.])’(?=\w)")

_ACCENTS = re.compile(
    "(?<=[A-Za-zΑ-ω])[\u0300-\u036f]+|(?<=[еЕ])\u0308|\u0301"  # Latin, Greek, ё and stress marks.
    "|[\u0591-\u05c7\u064b-\u065f\u0670\u093c]"  # Hebrew points, Arabic vowels and hamza, the nukta.
)
_PLAIN_LETTERS = str.maketrans("łŁđĐðøØħıیک", "lLdDdoOhiيك") | str.maketrans(
    {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ß": "ss", "þ": "th", "Þ": "Th"}
)
# Most words can skip the slow steps: `normalised` changes no usual letter, and `plain` no bare one.
_USUAL_LETTERS = re.compile("[A-Za-zÀ-ÖØ-öø-ÿЀ-џ\u0621-\u063a\u0641-\u064a]+")
_BARE_LETTERS = re.compile(f"[А-я\u0627-\u063a\u0641-\u064a\u3041-\u3096{_KATAKANA}\u4e00-\u9fff]+")
_KOREAN_PARTICLES = "에서|에게|으로|부터|까지|보다|처럼|이라는|이란|[이가은는을를의에와과도로만]"
_KOREAN_NOUN = re.compile(f"([{_HANGUL}]{{2,}}?)(?:{_KOREAN_PARTICLES})+")


def split_text(text: str) -> list[str]:
    """Return the text's pieces: words with their case and accents, and the marks between them.

    Beside STOP, PAUSE and HYPHEN, the pieces that are no words are currency signs, elided articles (`l'`),
    and endings behind an apostrophe (POSSESSIVE, Turkish `'da`). Initials lose their dots.
    """
    pieces: list[str] = []
    for chunk in text.split():
        if chunk.isascii() and chunk.isalpha() and len(chunk) <= _LONGEST_WORD:
            pieces.append(chunk)
        else:
            pieces += _CHUNKS[chunk]
    return pieces


def split_chunk(chunk: str) -> list[str]:
    """Return the pieces of a text that has no white space, for callers that keep a cache of their own."""
    if _USUAL_LETTERS.fullmatch(chunk):
        return [chunk[:_LONGEST_WORD]]
    if len(chunk) > len("Mrs.") and chunk[-1] in (STOP, PAUSE) and _USUAL_LETTERS.fullmatch(chunk[:-1]):
        return [chunk[:-1][:_LONGEST_WORD], chunk[-1]]
    if not chunk.isascii():
        chunk = normalised(chunk)
    pieces = []
    for match in _PIECE.finditer(chunk):
        kind, text = match.lastgroup, match[0]
        if kind in _MARKS:
            pieces.append(_MARKS[kind])
        elif kind == "segmented":
            pieces += WordBreaker(text, "")
        elif kind == "money":
            pieces.append(text[-1])
        elif kind == "initials":
            letters = text.replace(".", "")[:_LONGEST_WORD]
            pieces.append(letters.upper() if letters.upper() in ABBREVIATIONS else letters)
        else:
            pieces.append((text if kind == "word" else text.lower())[:_LONGEST_WORD])
    return pieces


def is_word(piece: str) -> bool:
    """Return whether a piece is a word or a number, and not a mark, an elided article or an ending."""
    return piece[0] != "'" and piece[-1] != "'" and any(map(str.isalnum, piece))


def fold(word: str) -> str:
    """Return a word's key, which its spellings share whatever their case, accents or Korean particles."""
    if word in ABBREVIATIONS:
        return ABBREVIATIONS[word]
    if word.isascii():
        return word.lower().removeprefix(".")
    if noun := _KOREAN_NOUN.fullmatch(word):
        return noun[1]
    return plain(word.casefold()).replace("ة", "ه").replace("ى", "ي")


def words_of(text: str) -> list[str]:
    """Return the keys of the text's words, in order."""
    return list(filter(None, map(_KEYS.__getitem__, split_text(text))))


def plain(text: str) -> str:
    """Return the text without accents, vowel points or ligatures, in its own letter case."""
    if text.isascii() or _BARE_LETTERS.fullmatch(text):
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def normalised(text: str) -> str:
    """Return the text without invisible characters or full-width forms, and with one kind of apostrophe."""
    text = unicodedata.normalize(
        "NFKC", text.translate(_TYPOGRAPHY) if _HAS_TYPOGRAPHY.search(text) else text
    )
    # Normalising takes the Thai vowel "am" apart, and the segmenter's dictionary has it whole.
    text = text.replace("\u0e4d\u0e32", "\u0e33")
    return _INNER_APOSTROPHE.sub("'", text) if "’" in text else text


def is_unspaced(text: str) -> bool:
    """Return whether the text has a script that puts no spaces between words."""
    return _HAS_UNSPACED.search(text) is not None


_CHUNKS = Memo[str, tuple[str, ...]](lambda chunk: tuple(split_chunk(chunk)), limit=100_000)
_KEYS = Memo[str, str](lambda piece: fold(piece) if is_word(piece) else "", limit=100_000)
