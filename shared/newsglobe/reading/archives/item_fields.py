"""A row's cells as the fields of an item."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from newsglobe.errors import InputError
from newsglobe.reading.archives.rows import Columns, cell_text

_USUAL_NAMES = {
    "id": "id guid uuid uid item_id article_id doc_id document_id news_id story_id doc_name",
    "title": "title headline heading head web_title article_title titre titel título titulo titolo titular "
    "schlagzeile überschrift",
    "summary": "summary description abstract lead lede standfirst snippet excerpt teaser trail_text "
    "short_description lead_paragraph desc résumé resumen resumo zusammenfassung beschreibung",
    "body": "body text full_text content body_text article article_text article_body main_text "
    "content_text story_text texts texte texto testo inhalt contenu",
    "published": "published pub_date published_at publication_date published_date publish_date "
    "date_published date_publish published_on publish_time web_publication_date date_time date timestamp "
    "created_at created seen_date datum fecha day updated",
    "source": "source publisher source_name outlet publication newspaper media_name site domain quelle",
    "url": "url link web_url article_url permalink href uri",
    "lang": "lang language language_code",
}
_TEXT_FIELDS = ("title", "summary", "body")

# How R, pandas, SQL and spreadsheets write a missing value.
_MISSING = frozenset(("NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NaT", "null", "NULL", "None", "\\N", "-"))
_LONGEST_MISSING = max(map(len, _MISSING))
# Not any angle bracket: wire services write <BP> for a company.
_MARKUP = re.compile(r"</[a-zA-Z]\w*>|<(?:br|img|p)\b[^<>]*>")
_ENTITY = re.compile(r"&(?:#\d+|#x[\da-fA-F]+|amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|\wacute);")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def item_columns(named: Mapping[str, str]) -> Columns:
    """Return the columns of an archive. A field in `named` may go by a usual name; "" gives it none."""
    usual = {key: names.split() for key, names in _USUAL_NAMES.items()}
    by_field = {}
    for key, column in named.items():
        found = Columns(usual, required=()).locate([key])
        if not found:
            raise InputError(f"an item has no field {key!r}; it has {', '.join(usual)}")
        if column:
            by_field[next(iter(found))] = column
        else:
            usual[next(iter(found))] = []
    advice = "; name yours, as in --column title=NAME, or read plain text with --format lines"
    return Columns(usual, required=[_TEXT_FIELDS], named=by_field, advice=advice)


def field_values(cells: Mapping[str, object], located: Mapping[str, str]) -> dict[str, Any]:
    """Return the text of each field that has a value."""
    values = {}
    for key, column in located.items():
        cell = cells[column]
        text = (cell if type(cell) is str else _flattened(cell)).strip()
        if len(text) <= _LONGEST_MISSING and (not text or (text in _MISSING and key != "id")):
            continue
        if key in _TEXT_FIELDS:
            text = _as_read(text)
        elif key == "lang" and len(text) > 2:
            text = _language_tag(text)
        values[key] = text
    return values


def _flattened(cell: object) -> str:
    """APIs wrap values: {"name": "Reuters"}, {"main": "A headline"}, or a list of paragraphs."""
    if isinstance(cell, dict):
        inner = (cell.get(key) for key in ("name", "main", "title", "rendered", "$oid", "$date", "value"))
        return _flattened(next(filter(None, inner), None))
    if isinstance(cell, list):
        return "\n\n".join(map(_flattened, cell))
    return cell_text(cell)


def _as_read(text: str) -> str:
    if ("<" in text and _MARKUP.search(text)) or ("&" in text and _ENTITY.search(text)):
        from newsglobe.reading.plain_text import paragraphs_of

        text = "\n\n".join(paragraphs_of(text, is_html=False))
    if "\x1b" in text or "\0" in text:
        text = _COLOUR_CODE.sub("", text).replace("\0", "")
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\xa0", " ")


@lru_cache(maxsize=1024)
def _language_tag(text: str) -> str:
    """`en` for "English" and "eng"; a tag stays as it is."""
    return text if text[2] in "-_" else _language_names().get(text.casefold(), text)


@cache
def _language_names() -> dict[str, str]:
    from babel import Locale
    from babel.core import get_global

    names = {name.casefold(): tag for tag, name in Locale("en").languages.items()}
    return {code: tag for code, tag in get_global("language_aliases").items() if len(tag) == 2} | names
