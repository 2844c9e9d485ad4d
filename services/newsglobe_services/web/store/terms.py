"""What goes into the text index, and the queries that match it.

Country, source and story are indexed as made-up words, so that one index answers any mix of filters.
"""

import re
import unicodedata
from hashlib import blake2b

from newsglobe.errors import NewsglobeError
from newsglobe.messages.items import Labelled

MAX_SEARCH_WORDS = 24
_SHORTEST_PREFIX = 3

# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, so each character is a term and a word is a
# phrase. The emoji selector would otherwise stick to the next word.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\ufe0f\U00020000-\U0003ffff]"
)
_PHRASE_BAR_OR_WORD = re.compile(r'["“”]([^"“”]*)["“”]|(\|)|([^\s"“”|]+)')


def facet(kind: str, value: str) -> str:
    return blake2b(f"{kind} {value}".encode(), digest_size=8).hexdigest()


def indexed_terms(item: Labelled, story: str) -> str:
    facets = (facet("country", item.country or ""), facet("source", item.source or ""), story)
    # The facets between the fields keep a phrase from matching across two of them.
    text = f"{item.title or ''} {facets[0]} {item.summary or ''} {facets[1]} {item.body or ''} {facets[2]}"
    return _spaced(text)


def alternatives(text: str) -> list[list[str]]:
    """The words and "quoted phrases" of a search, grouped where `|` joins them."""
    groups: list[list[str]] = []
    joined = False
    for phrase, bar, word in _PHRASE_BAR_OR_WORD.findall(text.replace("\0", " ")):
        if bar:
            joined = bool(groups)
        elif any(map(str.isalnum, phrase or word)):
            groups.append([*(groups.pop() if joined else []), phrase or word])
            joined = False
    return groups


def match_expression(text: str, country: str | None, source: str | None) -> list[str]:
    """The FTS5 terms that an item must all hold. Nothing that the user typed is read as an operator."""
    groups = alternatives(text)
    if text.strip() and not groups:
        raise NewsglobeError("The search has no letters or digits.")
    if len(re.findall(r"[^\W_]+", _spaced(text))) > MAX_SEARCH_WORDS:
        raise NewsglobeError(f"A search takes at most {MAX_SEARCH_WORDS} words.")
    filters = {"country": country, "source": source}
    facets = [facet(kind, value) for kind, value in filters.items() if value]
    return [f"({' OR '.join(map(_quoted, group))})" for group in groups] + facets


def _quoted(phrase: str) -> str:
    is_prefix = phrase.endswith("*")
    if is_prefix and not re.search(rf"[^\W_]{{{_SHORTEST_PREFIX}}}\*$", phrase):
        raise NewsglobeError(f"A * in a search must follow at least {_SHORTEST_PREFIX} letters.")
    return '"' + _spaced(phrase).replace('"', " ") + ('"*' if is_prefix else '"')


def _spaced(text: str) -> str:
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
