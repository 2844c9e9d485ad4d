"""Feed markup into the text that a reader would see."""

import html
import re

from lxml import etree
from lxml.html.defs import tags as HTML_TAGS

_BLOCKS = (
    *("p", "div", "br", "hr", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "pre", "table", "tr"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "header", "footer", "figure"),
)
_NOT_THE_STORY = (
    *("script", "style", "noscript", "template", "iframe", "object", "svg", "video", "audio", "head"),
    *("figcaption", "form", "button", "nav"),
)
_BREAK = "\u2029"
_SURELY_MARKUP = re.compile(r"</[a-zA-Z][\w:-]*>|<(?:br|hr|img|p)\b[^<>]*>|<!--|<!\[CDATA\[", re.IGNORECASE)
_BRACKETED_WORDS = re.compile(r"<([a-zA-Z][^<>=\s/]*+)[^<>=]*+(>|$|(?=<))")
_CLOSING_TAG = re.compile(r"</([^<>\s]+)")
_ENTITY = re.compile(r"&(?:#\d{1,8}|#[xX][0-9a-fA-F]{1,8}|[a-zA-Z]\w{1,31});")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\ufeff\ufffe\uffff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def paragraphs_of(text: str, *, is_html: bool) -> list[str]:
    """Return the paragraphs of a feed's text. Text that claims to be plain is often markup anyway."""
    text = _printable(text)
    if "<" in text and (is_html or _SURELY_MARKUP.search(text)):
        text = _without_markup(text)
    else:
        text = unescape(text)
    # Many publishers escape twice.
    text = _without_markup(text) if "<" in text and _SURELY_MARKUP.search(text) else unescape(text)
    parts = _printable(text).split(_BREAK) if _BREAK in text else _BLANK_LINE.split(_printable(text))
    return [paragraph for part in parts if (paragraph := " ".join(part.split()))]


def line_of(text: str) -> str:
    """Return a feed's text as one plain line."""
    return " ".join(paragraphs_of(text, is_html=False))


def _printable(text: str) -> str:
    return _INVISIBLE.sub("", _SURROGATE.sub("", text.replace("\x0b", " ").replace("\x0c", " ")))


def unescape(text: str) -> str:
    """Return the text with its whole entities, such as `&amp;`, decoded."""
    # html.unescape alone would also read the `&copy` of `?a=1&copy=2` as an entity.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _without_markup(markup: str) -> str:
    closed = set(_CLOSING_TAG.findall(markup))

    def keep_if_text(found: re.Match[str]) -> str:
        # "<Parasite> wins" and "a<b" are not tags.
        is_tag = found[2] and (found[1].lower() in HTML_TAGS or found[1] in closed or found[0].endswith("/>"))
        return found[0] if is_tag else "&lt;" + found[0][1:]

    markup = _BRACKETED_WORDS.sub(keep_if_text, markup.replace("<![CDATA[", "").replace("]]>", ""))
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(f"<body>{markup}".encode(), parser)
    etree.strip_elements(root, *_NOT_THE_STORY, with_tail=False)
    pieces = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        pieces.append(_BREAK if element.tag in _BLOCKS else " " if element.tag in ("td", "th") else "")
        pieces.append((element.text if event == "start" else element.tail) or "")
    return "".join(pieces)
