"""The terms that phrases are matched against, and the terms that a typed phrase stands for.

A term is a word's key. In a script without spaces it is one character instead, so that a search finds a
word wherever the segmenter happened to cut.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import blake2b
from importlib.metadata import version

from newsglobe.errors import QueryError
from newsglobe.messages.items import Item, Unit
from newsglobe.query.tree import Phrase, Slot
from newsglobe.source_digest import source_digest
from newsglobe.text.languages import language_rules
from newsglobe.text.memo import Memo
from newsglobe.text.units import headline_of, paragraphs_of, sentences_of
from newsglobe.text.words import ABBREVIATIONS, fold, is_unspaced, is_word, split_chunk

SENTENCE_END = "¶"
"""A term that follows every sentence, and that no phrase holds."""
MAX_PHRASE_TERMS = 63

_TERM_SOURCES = ("text/*.py", "query/terms.py", "query/fields.py", "query/fts.py", "places/grid.py")
_LONGEST_PLAIN_WORD = 30
_SHORTEST_PREFIX = 3
# A particle before a shorter word is as likely to be the first letter of another word.
_SHORTEST_AFTER_PARTICLE = 3
# The languages that join particles to the start of a word, and their articles, by their letters' direction.
_LANGUAGE_OF_SCRIPT = {"AL": ("ar", "ال"), "R": ("he", "ה")}


def terms_of_key(key: str) -> list[str]:
    """Return the terms of one word, given its key."""
    return list(key) if is_unspaced(key) else key.split()


def is_plain_word(chunk: str) -> bool:
    """Return whether a text is one word whose key is its lower case, which needs no splitting."""
    return (
        chunk.isascii()
        and chunk.isalpha()
        and len(chunk) < _LONGEST_PLAIN_WORD
        and chunk not in ABBREVIATIONS
    )


def chunk_terms(chunk: str) -> str:
    """Return the terms of a text that has no white space, with a space after each."""
    return _CHUNK_TERMS[chunk]


def unit_terms(item: Item, unit: Unit = "item") -> list[str]:
    """Return the terms of each of the item's units, with a space before and after every term."""
    if unit == "headline":
        return [f" {_sentence_terms(text)}"] if (text := headline_of(item)) else []
    headline, paragraphs = terms_by_sentence(item)
    if unit == "paragraph":
        return [" " + "".join(sentences) for sentences in paragraphs]
    sentences = [headline] * bool(headline) + [terms for sentences in paragraphs for terms in sentences]
    return [" " + "".join(sentences)] if unit == "item" else [f" {terms}" for terms in sentences]


def terms_by_sentence(item: Item) -> tuple[str, list[list[str]]]:
    """Return the terms of the headline, and of each paragraph's sentences, with a space after every term."""
    headline = _sentence_terms(text) if (text := headline_of(item)) else ""
    return headline, [list(map(_sentence_terms, sentences_of(text))) for text in paragraphs_of(item)]


@lru_cache(maxsize=1024)
def phrase_of(text: str) -> Phrase:
    """Return the phrase that a user typed; it has no slots if the text has no words.

    Raises `QueryError` for a misplaced `*`.
    """
    slots: list[Slot] = []
    for chunk in text.split():
        stem = chunk.rstrip("*")
        terms = chunk_terms(stem).split()
        if terms and "*" in stem:
            raise QueryError(f"A * can only end a word, as in flood*, but the query has {chunk!r}.")
        is_prefix = bool(terms) and stem != chunk and not is_unspaced(terms[-1])
        # Decomposed, a Korean syllable counts as its letters.
        if is_prefix and len(unicodedata.normalize("NFD", terms[-1])) < _SHORTEST_PREFIX:
            raise QueryError(f"A * in a query must follow at least {_SHORTEST_PREFIX} letters.")
        for place, term in enumerate(terms, 1):
            forms = forms_of(term, behind_particles=not slots)
            slots.append(Slot(tuple(sorted(set(forms))), is_prefix and place == len(terms)))
    return Phrase(" ".join(text.split()), tuple(slots))


@cache
def terms_version() -> str:
    """Return a digest that changes whenever an item's terms or fields might, for indexes that are stored."""
    versions = f"{unicodedata.unidata_version} {version('icu4py')} {version('eldc')}"
    return blake2b(f"{source_digest(*_TERM_SOURCES)} {versions}".encode(), digest_size=8).hexdigest()


def forms_of(term: str, behind_particles: bool = True) -> Iterator[str]:
    """Yield the terms that a typed one finds: itself, US for `us`, and itself behind joined particles."""
    yield term
    yield ABBREVIATIONS.get(term.upper(), term)
    if behind_particles and len(term) >= _SHORTEST_AFTER_PARTICLE:
        yield from (joined + term.removeprefix(article) for article, joined in _beginnings(term[0]))


def bare_forms(term: str) -> list[str]:
    """Return what a term would be without each particle that it might start with."""
    beginnings = _beginnings(term[0])
    return [article + term.removeprefix(joined) for article, joined in beginnings if term.startswith(joined)]


@cache
def _beginnings(letter: str) -> list[tuple[str, str]]:
    """Return, for the language of a letter's script, each article or none with what may stand for it."""
    language, article = _LANGUAGE_OF_SCRIPT.get(unicodedata.bidirectional(letter), ("", ""))
    rules: dict[str, list[str]] = {article: []} | language_rules(language).beginnings if language else {}
    articles = [(article, joined) for article in rules for joined in (article, *rules[article])]
    return articles + [(article, joined + article) for article in rules if article for joined in rules[""]]


def _sentence_terms(sentence: str) -> str:
    return f"{''.join(map(_CHUNK_TERMS.__getitem__, sentence.split()))}{SENTENCE_END} "


def _cut_into_terms(chunk: str) -> str:
    if is_plain_word(word := chunk.strip(',:?()“”‘"').removesuffix(".")):
        return f"{word.lower()} "
    return "".join(
        f"{term} " for piece in split_chunk(chunk) if is_word(piece) for term in terms_of_key(fold(piece))
    )


_CHUNK_TERMS = Memo(_cut_into_terms, limit=150_000)
