"""Downloads from Factiva, with its field codes ("plus Indexing") or without."""

import re
from collections.abc import Iterator

from newsglobe.reading.archives.formats.documents import is_date_line
from newsglobe.reading.archives.rows import RawRow

_END = re.compile(r"^[^\S\n]*(?:AN\s+)?Do[ck]umento? ((?=\w*\d{8})\w{20,30})[^\S\n]*$", re.MULTILINE)
_BEFORE_TEXT = "CLM SE HD BY CR WC PD ET SN SC NGC GC ED PG VOL LA CY"
_AFTER_TEXT = "CT RF ART CO IN NS RE IPC IPD PUB AN"
_CODED = re.compile(rf"({'|'.join(f'{_BEFORE_TEXT} LP TD {_AFTER_TEXT}'.split())})(\s+|$)(.*)", re.DOTALL)
_WORD_COUNT = re.compile(r"\d[\d,.' ]* (?:words|Wörter|mots|palabras|parole|palavras|слов\w*|語|字)")
_CLOCK = re.compile(r"\d\d?:\d\d\b.{0,12}")
_COPYRIGHT = re.compile(r"copyright|©|\(c\)|rights reserved", re.IGNORECASE)
_BYLINE = re.compile(r"(?:By|Von|Par|Por) ")


def is_factiva(text: str) -> bool:
    """Return whether the text has a line with the number that ends each of Factiva's articles."""
    return bool(_END.search(text))


def factiva_rows(lines: list[str]) -> Iterator[RawRow]:
    """Yield a row for each article, with Factiva's codes as the names of its cells."""
    document: list[str] = []
    number = 0
    for line in filter(None, map(str.strip, lines)):
        if end := _END.match(line):
            number += 1
            cells = _coded(document) or _plain(document)
            fault = None if cells else "it is not laid out as Factiva does"
            yield RawRow(number, cells | {"AN": end[1]}, fault, "document")
            document = []
        else:
            document.append(line)
    if any(map(_WORD_COUNT.search, document)):
        yield RawRow(number + 1, {}, "the file ends before the article does", "document")


def _coded(lines: list[str]) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    code = ""
    for line in lines:
        match = _CODED.fullmatch(line)
        if match and match[1] not in fields and (code not in ("LP", "TD") or _ends_text(match)):
            code, line = match[1], match[3]
        fields.setdefault(code, []).append(line)
    cells = {code: "\n\n".join(parts).strip() for code, parts in fields.items() if code}
    return cells if "HD" in cells and "PD" in cells else {}


def _ends_text(match: re.Match[str]) -> bool:
    """A paragraph may begin with "IN" or "BY" too, but an index term is written as "ken : Kenya"."""
    if match[1] in _BEFORE_TEXT.split():
        return False
    return match[2] != " " or match[1] not in ("CO", "IN", "RE", "ART") or " : " in match[3]


def _plain(lines: list[str]) -> dict[str, str]:
    """The order is: section, headline, byline, word count, date, time, source, codes, copyright, text."""
    count = next((at for at, line in enumerate(lines[:-2]) if _WORD_COUNT.fullmatch(line)), None)
    if count is None or not is_date_line(lines[count + 1]):
        return {}
    above = [line for line in lines[max(0, count - 3) : count] if not _BYLINE.match(line)]
    date, *rest = lines[count + 1 :]
    time = rest.pop(0) if rest[1:] and _CLOCK.fullmatch(rest[0]) else ""
    start = next((at + 1 for at, line in enumerate(rest[:10]) if _COPYRIGHT.search(line)), 3)
    title = max(above, key=len, default="")
    return {"HD": title, "PD": date, "ET": time, "SN": rest[0], "TD": "\n\n".join(rest[start:])}
