"""What a query says, and which rows it matches."""

import re
from dataclasses import dataclass
from typing import Self

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints
from newsglobe.imaging.index.index import Index
from newsglobe.imaging.index.search import find_phrases
from newsglobe.imaging.index.spelling import BREAK, paper_word, reader_word, spellings_of
from newsglobe.imaging.index.tiling import Tiling
from newsglobe.imaging.refusal import Refusal

MAX_ALTERNATIVES = 50

_OR = re.compile(r"\||\sOR\s|(?<!\d),|,(?!\d)")
_COUNTRY = re.compile(r"country:\s*(.*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Query:
    """Alternatives: phrases of one word or more, and countries."""

    phrases: tuple[tuple[str, ...], ...]
    countries: tuple[str, ...]
    paper: bool

    @classmethod
    def parse(cls, text: str, paper: bool) -> Self:
        phrases, countries = [], []
        for alternative in _OR.split(text):
            if country := _COUNTRY.fullmatch(alternative.strip()):
                if not country[1]:
                    raise Refusal("bad_request", "country: needs a code, as in country:IQ")
                countries.append(country[1].upper())
            elif phrase := phrase_of(alternative, paper):
                phrases.append(phrase)
        if not phrases and not countries:
            raise Refusal("bad_request", f"the query {text!r} has no word in it")
        if len(phrases) + len(countries) > MAX_ALTERNATIVES:
            raise Refusal("limit", f"a query can have at most {MAX_ALTERNATIVES} alternatives")
        return cls(tuple(phrases), tuple(countries), paper)

    def rows(self, index: Index, tiling: Tiling) -> Flags:
        """Which rows match, whether or not their item is still held."""
        matches = np.zeros(len(tiling), np.bool_)
        for phrase in self.phrases:
            matches[tiling.row_of_sentence.values.take(self._sentences(index, phrase))] = True
        for country in self.countries:
            matches |= (index.column("country") == index.names.get(country, -1)).take(tiling.items.values)
        return matches

    def _sentences(self, index: Index, phrase: tuple[str, ...]) -> Ints:
        # Compounds count as the word too, so the phrase gets a numbering of its own.
        vocabulary, numbers = index.vocabulary, {word: place for place, word in enumerate(phrase, 1)}
        words = np.zeros(len(vocabulary), np.int32)
        for word, number in numbers.items():
            for term in vocabulary.find([word]):
                words[vocabulary.words(self.paper) == term] = number
            if not self.paper:
                words[vocabulary.holding([word])] = number
        return find_phrases(index, words, [[numbers[word] for word in phrase]])[0]


def phrase_of(text: str, paper: bool) -> tuple[str, ...]:
    """The words of a text that a user typed."""
    # A capital "US" means the country here, though in running text all capitals say nothing.
    words = [(paper_word if paper else reader_word)(spelling) for spelling in spellings_of(f"{text} x")[:-1]]
    places = [place for place, word in enumerate(words) if word != BREAK]
    return tuple(words[places[0] : places[-1] + 1]) if places else ()
