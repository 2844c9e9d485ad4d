"""Downloads from Nexis: the classic numbered text, and Nexis Uni's documents."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from newsglobe.reading.archives.formats.documents import is_date_line
from newsglobe.reading.archives.rows import RawRow

_NUMBERING = (
    r"\d+ (?:of|de|van|di|von) \d+ (?:DOCUMENT|DOKUMENT)\w*|Do[ck]umento? \d+ (?:von|de|sur|van|di) \d+"
)
_END = r"End of Document|Ende des Dokuments|Fin du document|Fin del documento|Einde (?:van )?document"
_CLASSIC_MARK = re.compile(rf"^[^\S\n]*(?:{_NUMBERING})[^\S\n]*$", re.MULTILINE)
_UNI_MARK = re.compile(rf"^[^\S\n]*(?:{_END})[^\S\n]*$", re.MULTILINE)
_COVER = re.compile(r"^(?:Job Number|Auftragsnummer|Download Request): ", re.MULTILINE)

_LENGTH = ("length", "länge", "longueur", "lengte", "longitud", "lunghezza")
_SUMMARY = ("highlight", "encart")
_HEAD_FIELDS = (*_LENGTH, *_SUMMARY, "byline", "section", "dateline", "autor", "auteur", "rubrik", "rubrique")
_LANGUAGE = ("language", "sprache", "langue", "taal", "idioma", "lingua")
_LOADED = ("load-date", "update", "date-chargement")
_TAIL_FIELDS = (
    *_LANGUAGE,
    *_LOADED,
    *("graphic", "grafik", "graphique", "publication-type", "publikationstyp", "type-publication"),
    *("document-type", "journal-code", "correction-date", "url"),
)
_FIELD = re.compile(r"([^\W\d_][\w/ -]{1,25}):\s*(.*)")
_COPYRIGHT = re.compile(r"(?:Copyright|©|\(c\))\s", re.IGNORECASE)
_BODY = ("Body", "Textkörper", "Corps", "Cuerpo")
_AFTER_BODY = ("Graphic", "Classification", "Notes", "Grafik", "Klassifizierung")


def is_nexis(text: str) -> bool:
    """Return whether the text has the cover page, numbering or end marks of a Nexis download."""
    return any(mark.search(text) for mark in (_CLASSIC_MARK, _UNI_MARK, _COVER))


def nexis_rows(lines: list[str]) -> Iterator[RawRow]:
    """Yield a row for each article, with Nexis's other fields as further cells. Cover pages give none."""
    if any(_UNI_MARK.search(line) for line in lines):
        articles = map(_uni_article, _uni_documents(lines))
    else:
        articles = map(_classic_article, _classic_documents(lines))
    for number, cells in enumerate(articles, 1):
        yield RawRow(number, cells, None if cells else "it is not laid out as Nexis does", "document")


def _uni_documents(lines: list[str]) -> Iterator[list[str]]:
    for is_end, group in groupby(lines, lambda line: bool(_UNI_MARK.search(line))):
        if not is_end and (document := [text for line in group if (text := " ".join(line.split()))]):
            yield document


def _uni_article(lines: list[str]) -> dict[str, str]:
    """The order is: any cover page, headline, source, date, copyright, fields, "Body", text, fields."""
    start = next((at for at, line in enumerate(lines) if line in _BODY), len(lines))
    dated = [at for at, line in enumerate(lines[:start]) if at and _is_dateline(line)]
    if not dated:
        return {}
    date, rest = dated[-1], lines[start + 1 :]
    end = next((at for at, line in enumerate(rest) if line in _AFTER_BODY or _opens_tail(line)), len(rest))
    title = lines[date - 2] if date > 1 else ""
    return _cells(title, lines[date - 1], lines[date], rest[:end], lines[date + 1 : start] + rest[end:])


def _classic_documents(lines: list[str]) -> Iterator[list[list[str]]]:
    """Yield each document as its blocks of lines. One may lack its numbering, so a copyright ends one too."""
    document: list[list[str]] = []
    is_numbered = in_tail = False
    for is_text, group in groupby((" ".join(line.split()) for line in lines), bool):
        if not is_text:
            continue
        block = list(group)
        has_number = bool(_CLASSIC_MARK.match(block[0]))
        if has_number or (in_tail and _COPYRIGHT.match(block[0])):
            if document and (is_numbered or in_tail):
                yield document
            document, is_numbered, in_tail = [], has_number, False
            if has_number and block[1:]:
                document.append(block[1:])
        else:
            document.append(block)
            in_tail = in_tail or _opens_tail(" ".join(block))
    if document and (is_numbered or in_tail):
        yield document


def _classic_article(blocks: list[list[str]]) -> dict[str, str]:
    """The order is: source, date and edition, headline, fields, text, fields. Lines are wrapped."""
    texts = [" ".join(block) for block in blocks]
    date = next((at for at, block in enumerate(blocks) if at and _is_dateline(block[0])), None)
    if date is None:
        return {}
    source, rest = blocks[date - 1][-1], texts[date + 1 :]
    end = next((at for at, text in enumerate(rest) if _opens_tail(text)), len(rest))
    names = [_field(text)[0] if text.partition(":")[0].isupper() else "" for text in rest[:end]]
    length = next((at for at, name in enumerate(names) if name in _LENGTH), 0)
    first = next((at for at, name in enumerate(names[: length + 2]) if name in _HEAD_FIELDS), min(1, end))
    start = next((at for at in range(max(first, length), end) if names[at] not in _HEAD_FIELDS), end)
    return _cells(
        " ".join(rest[:first]), source, blocks[date][0], rest[start:end], rest[first:start] + rest[end:]
    )


def _cells(title: str, source: str, date: str, body: list[str], others: Iterable[str]) -> dict[str, str]:
    fields = {name: value for name, value in map(_field, others) if name}
    summary, language = (
        next(filter(None, [fields.pop(name, "") for name in names]), "") for names in (_SUMMARY, _LANGUAGE)
    )
    cells = {"title": title, "source": source, "published": date, "summary": summary}
    cells |= {"body": "\n\n".join(body), "lang": language.partition(";")[0]}
    return cells | {name: value for name, value in fields.items() if name not in cells}


def _field(line: str) -> tuple[str, str]:
    match = _FIELD.fullmatch(line)
    return (match[1].casefold(), match[2]) if match else ("", "")


def _opens_tail(line: str) -> bool:
    name, value = _field(line)
    # A story may have a paragraph that begins with "UPDATE:" or "Language:".
    if name in _LOADED:
        return len(value) < 40 and is_date_line(value)
    return name in _TAIL_FIELDS and line.partition(":")[0].isupper()


def _is_dateline(line: str) -> bool:
    is_labelled = bool(re.match(r"[^\d:]+:", line))
    return not is_labelled and not _COPYRIGHT.match(line) and is_date_line(line)
