"""Word, RTF, HTML and text documents as lines, for the readers of databases' downloads."""

import re
from collections.abc import Iterator
from zipfile import BadZipFile, ZipFile

from newsglobe.errors import InputError
from newsglobe.reading.archives.source import InputFile
from newsglobe.reading.dates import parse_date

WORD_PART = "word/document.xml"
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_MARKS = {f"{_WORD}br": "\n", f"{_WORD}cr": "\n", f"{_WORD}tab": "\t", f"{_WORD}noBreakHyphen": "-"}
_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)", re.IGNORECASE)
_YEAR = re.compile(r"(?<!\d)(1[89]|20)\d\d(?!\d)")
_LONGEST_DATE_LINE = 100


def is_word_processed(source: InputFile) -> bool:
    """Return whether the file is Word's or RTF."""
    return source.opening().startswith(b"{\\rtf") or WORD_PART in source.zip_names()


def document_lines(source: InputFile) -> list[str]:
    """Return the paragraphs of a Word, RTF or HTML document, or the lines of plain text."""
    if WORD_PART in source.zip_names():
        return list(_word_paragraphs(source))
    if source.opening().startswith(b"{\\rtf"):
        from striprtf.striprtf import rtf_to_text

        with source.binary() as binary:
            text: str = rtf_to_text(binary.read().decode("cp1252", "replace"), errors="replace")
        # RTF writes a character beyond the basic plane as two halves, and the library ends a cell with "|".
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return [line.rstrip("|").replace("|", "\t", line[:4].count("|")) for line in text.splitlines()]
    with source.text() as file:
        text = file.read()
    if _HTML.match(text):
        from newsglobe.reading.plain_text import paragraphs_of

        # Factiva's whole page is one form, and `paragraphs_of` leaves forms out.
        return paragraphs_of(re.sub(r"(?i)</?form\b[^<>]*>", "", text), is_html=True)
    return text.splitlines()


def is_date_line(line: str) -> bool:
    """Return whether a line is short, and gives a date with its year."""
    if len(line) > _LONGEST_DATE_LINE or not _YEAR.search(line):
        return False
    try:
        parse_date(line, day_first=True)
    except ValueError:
        return False
    return True


def _word_paragraphs(source: InputFile) -> Iterator[str]:
    from lxml import etree

    try:
        with source.binary() as file, ZipFile(file) as package, package.open(WORD_PART) as part:
            for _, paragraph in etree.iterparse(part, tag=f"{_WORD}p", resolve_entities=False):
                pieces = paragraph.iter(f"{_WORD}t", *_WORD_MARKS)
                yield "".join(_WORD_MARKS.get(piece.tag) or piece.text or "" for piece in pieces)
                paragraph.clear()
    except (BadZipFile, etree.XMLSyntaxError) as error:
        raise InputError(f"not a Word file that can be read: {error}") from None
