"""A row's cells as the fields of an item."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from newsglobe.errors import InputError
from newsglobe.reading.archives.rows import Columns, cell_text

_USUAL_NAMES = {
    "id": "id guid uuid uid item_id article_id doc_id document_id news_id story_id doc_name store_id",
    "title": "title headline heading head web_title article_title hlead_title headlines titre titel título "
    "titolo titular manchete schlagzeile überschrift kop tytuł nagłówek заголовок название назва العنوان "
    "عنوان タイトル 見出し 标题 標題 제목 başlık",
    "summary": "summary description abstract lead lede standfirst snippet excerpt teaser trail_text "
    "short_description lead_paragraph desc résumé chapeau chapô resumen entradilla descripción resumo "
    "descrição sommario descrizione zusammenfassung beschreibung vorspann samenvatting streszczenie opis "
    "описание аннотация лид опис ملخص الملخص الوصف 概要 要約 摘要 요약 özet",
    "body": "body text full_text content body_text article article_text article_body main_text "
    "content_text story_text texts texte texto testo volltext artikeltext inhalt contenu corps contenido "
    "cuerpo conteúdo corpo contenuto tekst inhoud treść текст содержание النص نص المحتوى "
    "本文 正文 内容 內容 본문 metin",
    "published": "published pub_date published_at publication_date published_date publish_date "
    "date_published date_publish published_on publish_time published_time web_publication_date "
    "publication_datetime date_of_publication first_publication_date erscheinungsdatum "
    "veröffentlichungsdatum veröffentlicht veröffentlicht_am publikationsdatum date_de_publication "
    "date_publication date_de_parution publié_le fecha_de_publicación fecha_publicación publicado "
    "data_de_publicação data_publicação data_di_pubblicazione data_pubblicazione publicatiedatum "
    "data_publikacji дата_публикации дата_публікації تاريخ_النشر "
    "公開日 掲載日 配信日時 发布时间 发布日期 發布時間 "
    "date_time date timestamp posted posted_at date_posted created_at created date_created seen_date "
    "datum fecha дата التاريخ تاريخ 日付 日時 日期 날짜 일자 tarih updated",
    "source": "source publisher source_name outlet publication newspaper media_name publication_name "
    "publication_title pub_title source_title source_common_name site domain quelle zeitung publikation "
    "journal fuente periódico fonte jornal testata bron źródło источник издание джерело المصدر "
    "媒体 出典 来源 來源 언론사 kaynak",
    "url": "url link web_url article_url permalink href uri lien enlace ссылка الرابط リンク 链接",
    "lang": "lang language language_code sprache langue idioma lingua taal język язык мова اللغة 言語 语言",
}
_FACTIVA_CODES = {
    "an": "id",
    "hd": "title",
    "lp": "summary",
    "td": "body",
    "pd": "published",
    "sn": "source",
    "la": "lang",
}
_TEXT_FIELDS = ("title", "summary", "body")

# How R, pandas, SQL, spreadsheets and NewsAPI write a missing value.
_MISSING = frozenset(
    ("NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NaT", "null", "NULL", "None", "\\N", "-", "<NA>", "[Removed]")
)
_LONGEST_MISSING = max(map(len, _MISSING))
# Not any angle bracket: wire services write <BP> for a company.
_MARKUP = re.compile(r"</[a-zA-Z]\w*>|<(?:br|img|p)\b[^<>]*>")
_ENTITY = re.compile(r"&(?:#\d+|#x[\da-fA-F]+|amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|\wacute);")
# NewsAPI and GNews cut a text short, and say by how much.
_CUT_NOTE = re.compile(r"\s*\[\+?\d+ chars\]$")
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
    return Columns(usual, required=[_TEXT_FIELDS], named=by_field, advice=advice, codes=_FACTIVA_CODES)


def field_values(cells: Mapping[str, object], located: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Return the text of each field but the date, from the best of its columns that is filled."""
    values: dict[str, Any] = {}
    for key, columns in located.items():
        if key == "published":
            continue
        cell = cells[columns[0]]
        text = cell.strip() if type(cell) is str else ""
        if len(text) <= _LONGEST_MISSING and not (text := filled_text(cells, columns, is_id=key == "id")):
            continue
        if key in _TEXT_FIELDS:
            text = _as_read(text)
        elif key == "lang" and len(text) > 2:
            text = _language_tag(text)
        values[key] = text
    # NewsAPI and Google News end a headline with its publisher, whose name is often a place's.
    if "source" in values and values.get("title", "").casefold().endswith(values["source"].casefold()):
        from newsglobe.reading.feeds.boilerplate import without_publisher

        values["title"] = without_publisher(values["title"], values["source"])
    if isinstance(groups := cells.get("groups"), list) and all(isinstance(name, str) for name in groups):
        values["groups"] = groups
    return values


def filled_text(cells: Mapping[str, object], columns: Sequence[str], *, is_id: bool = False) -> str:
    """Return the text in the first of these columns that has a value. "NA" is a value only as an id."""
    for column in columns:
        if (cell := cells[column]) is None:
            continue
        text = (cell if type(cell) is str else _flattened(cell)).strip()
        if text and (len(text) > _LONGEST_MISSING or is_id or text not in _MISSING):
            return text
    return ""


def _flattened(cell: object) -> str:
    """APIs wrap values: {"name": "Reuters"}, {"main": "A headline"}, or a list of paragraphs."""
    if isinstance(cell, dict):
        inner = (cell.get(key) for key in ("name", "main", "title", "rendered", "$oid", "$date", "value"))
        return _flattened(next(filter(None, inner), None))
    if isinstance(cell, list):
        return "\n\n".join(map(_flattened, cell))
    return cell_text(cell)


def _as_read(text: str) -> str:
    if text.endswith("chars]"):
        text = _CUT_NOTE.sub("", text)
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

    # A database names an article's language in its user's language.
    locales = map(Locale, ("de", "fr", "es", "nl", "it", "pt", "en"))
    names = {name.casefold(): tag for locale in locales for tag, name in locale.languages.items()}
    return {code: tag for code, tag in get_global("language_aliases").items() if len(tag) == 2} | names
