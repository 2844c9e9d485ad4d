"""The queries to evaluate when the user names none."""

from contextlib import suppress

from newsglobe.errors import InputError
from newsglobe.imaging.corpus import Corpus
from newsglobe.imaging.errors import NoImageError
from newsglobe.messages.items import Unit
from newsglobe.newsmap.lexicon import load_lexicon

_PAPER_QUERIES = 47


def most_named_countries(corpus: Corpus, unit: Unit) -> list[str]:
    """Return the 47 commonest one-word names, as in the paper, without the ambiguous ones."""
    if not len(corpus):
        raise InputError("there are no items")
    lexicon = load_lexicon()
    ambiguous = {term.lower() for term in lexicon.ambiguous}
    mentions = {}
    for name in {lexicon.name_of(code).lower() for code in lexicon.countries} - ambiguous:
        if name.isalpha():
            with suppress(NoImageError):
                mentions[name] = corpus.problem(name, paper=True, unit=unit).inside
    if not mentions:
        advice = "name queries with --query, or try another --unit"
        raise InputError(f"no country is named in enough {unit}s of these items; {advice}")
    return sorted(mentions, key=lambda name: (-mentions[name], name))[:_PAPER_QUERIES]
