"""Says which of some headlines is the most typical of them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set
from itertools import chain

from newsglobe.query.terms import chunk_terms
from newsglobe.text.words import is_unspaced

# Added to a headline's length, so that one of two or three common words does not win.
_PADDING_WORDS = 6


def typicality(headlines: Sequence[Set[Hashable]], voters: Iterable[Set[Hashable]] = ()) -> list[float]:
    """Return how often each headline's words recur in the others, or in the `voters`, for its length."""
    counts = Counter(chain.from_iterable(voters or headlines))
    return [(sum(map(counts.__getitem__, own)) - len(own)) / (len(own) + _PADDING_WORDS) for own in headlines]


def most_typical_first(titles: Sequence[str]) -> list[int]:
    """Return the positions of the headlines, in order of their typicality."""
    scores = typicality(list(map(telling_words, titles)))
    return sorted(range(len(titles)), key=lambda position: -scores[position])


def telling_words(title: str) -> set[str]:
    """Return a headline's terms, less the short ones of alphabets, which say little."""
    terms = "".join(map(chunk_terms, title.split())).split()
    return {term for term in terms if len(term) > 3 or is_unspaced(term)}
