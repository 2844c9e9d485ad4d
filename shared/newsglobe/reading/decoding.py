"""Documents from the web into text, by the WHATWG Encoding Standard that browsers follow."""

import re

import webencodings

# A declaration that can be read as ASCII is not in UTF-16, whatever it says.
XML_DECLARATION = re.compile(rb"""<\?xml[^>]*?\sencoding\s*=\s*["'](?!utf-?16)([\w.:-]+)""", re.IGNORECASE)
HTML_DECLARATION = re.compile(rb"""<meta\s[^<>]*?charset\s*=\s*["']?(?!utf-?16)([\w.:-]+)""", re.IGNORECASE)
_OPENING_BYTES = 16 * 1024


def decode(body: bytes, charset: str | None, declaration: re.Pattern[bytes], errors: str = "replace") -> str:
    """Return the text in the encoding of its byte order mark, the response or its declaration, or UTF-8."""
    declared = declaration.search(body, 0, _OPENING_BYTES)
    encoding = webencodings.lookup(charset or "") or (declared and webencodings.lookup(declared[1].decode()))
    return webencodings.decode(body, encoding or webencodings.UTF8, errors)[0]
