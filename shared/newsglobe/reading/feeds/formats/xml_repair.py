"""Mends a feed's XML, so that feedparser reads what the publisher meant."""

import re
from html.entities import html5
from itertools import count

_ROOT = re.compile(r"<(?:[\w-]+:)?(rss|feed|RDF|channel|urlset|sitemapindex)(?=[\s>/])", re.IGNORECASE)
_HTML_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_DECLARED_ENTITY = re.compile(r"""<!ENTITY\s+(\w+)\s+["']((?:[^"'<&%]|&#\w{1,7};){0,200})["']\s*>""")
_MAX_EXPANSIONS = 10_000
_REFERENCE = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos);)(?:#(\d{1,8}|[xX][\da-fA-F]{1,7});|(\w{1,32});)?",
    re.DOTALL,
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
# feedparser spends its time by the element, and news feeds are full of these.
_UNUSED = re.compile(
    r"<(category|author|comments|enclosure|dc:(?:creator|subject)|media:(?:content|credit|thumbnail|keywords))"
    r"(?:\s[^<>]*+)?(?:(?<=/)>|/>|>[^<]*+</\1>)"
)
# feedparser would take a picture's title and caption for the story's.
_PICTURE_TEXT = re.compile(r"<(/?)media:(title|description)\b")
# feedparser does not pass this attribute on, so it becomes an element.
_NO_PERMALINK = re.compile(r"""<guid\s[^<>]*?isPermaLink\s*=\s*["']false""", re.IGNORECASE)


def is_sitemap(text: str) -> bool:
    """Return whether the text is a sitemap, or an index of sitemaps."""
    root = _ROOT.search(text)
    return root is not None and root[1].lower() in ("urlset", "sitemapindex")


def is_html_page(text: str) -> bool:
    """Return whether the text is a web page rather than a feed."""
    page, root = _HTML_PAGE.search(text), _ROOT.search(text)
    return page is not None and (root is None or page.start() < root.start())


def mended(text: str) -> bytes | None:
    """Return the document from its root on, with no DTD and every `&` legal, or None if it is no feed."""
    root = _ROOT.search(text)
    if root is None:
        return None
    # Only short, literal entities expand: none can nest, or name a file.
    declared = dict(_DECLARED_ENTITY.findall(text, 0, root.start()))
    expansions = count()

    def mend(found: re.Match[str]) -> str:
        number, name = found.groups()
        if name in declared and next(expansions) < _MAX_EXPANSIONS:
            return str(declared[name])
        if name and f"{name};" in html5:
            return "".join(f"&#{ord(character)};" for character in html5[f"{name};"])
        if found[0][0] == "<" or (number and _is_xml_character(number)):
            return found[0]
        return "&amp;" + found[0][1:]

    document = _REFERENCE.sub(mend, _CONTROL.sub(" ", _UNUSED.sub("", text[root.start() :])))
    document = _NO_PERMALINK.sub(r"<nopermalink/>\g<0>", document)
    return _PICTURE_TEXT.sub(r"<\1media:own\2", document).encode()


def _is_xml_character(number: str) -> bool:
    code = int(number[1:], 16) if number[0] in "xX" else int(number)
    return code in (9, 10, 13) or 32 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0xFFFF < code <= 0x10FFFF
