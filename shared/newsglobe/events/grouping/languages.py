"""Links the clusters of one day that tell of one happening in different languages.

All that such texts share are their anchors: names, places and figures. A wrong link is worse than none, so
two clusters must have the same country and share several anchors, of which one at least is new to the news.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import log

import numpy as np
from scipy.sparse import csr_array

from newsglobe.events.digests import ItemDigest
from newsglobe.events.grouping.clustering import unit_rows
from newsglobe.events.grouping.terms import term_numbers
from newsglobe.events.summary import country_of
from newsglobe.text.languages import stop_words
from newsglobe.text.memo import Memo
from newsglobe.text.words import fold, split_text

_LEAST_LIKENESS = 0.55
_LEAST_ANCHORS = 3
_STORIES_READ = 12
# On a quiet day, the anchors of its one big event must not pass for common ones.
_IMAGINED_CLUSTERS = 20

_FIGURE = re.compile(r"(?!(?:19|20)\d\d$)\d[\d.,]*\d")
# Spellings of a name differ little in their first consonants: Putin, Poutine, Путина.
_CONSONANTS = str.maketrans(
    "бвгґджзклмнпрстфцчшщcqwx", "bvggdzzklmnprstfkksskkvk", "аеєиіїйоуыэюяхъьaeiouyjh'"
)
_FIRST_CONSONANTS = 4


def link_languages(
    stories: Sequence[ItemDigest], clusters: Sequence[int], usual: set[int]
) -> list[list[int]]:
    """Given each story's cluster, return the sets of clusters that belong together, with no language twice.

    `usual` has the terms that were often in the news of the days before.
    """
    if len({story.language for story in stories}) < 2:
        return []
    members = defaultdict(list)
    for story, number in zip(stories, clusters, strict=True):
        members[number].append(story)
    by_country: defaultdict[str | None, dict[int, list[ItemDigest]]] = defaultdict(dict)
    for number, own in members.items():
        by_country[country_of(own)][number] = own
    linked: dict[int, dict[str, int]] = {}
    for country, candidates in by_country.items():
        for pair in _close_pairs(candidates, usual) if country else ():
            one, other = (linked.get(number) or {members[number][0].language: number} for number in pair)
            if one.keys().isdisjoint(other):
                both = one | other
                linked |= dict.fromkeys(both.values(), both)
    return [list(both.values()) for number, both in linked.items() if number == min(both.values())]


def _close_pairs(clusters: dict[int, list[ItemDigest]], usual: set[int]) -> Iterator[tuple[int, int]]:
    """Yield the pairs of one country's clusters that might be linked, the closest first."""
    numbers, languages = list(clusters), np.array([own[0].language for own in clusters.values()])
    others = np.flatnonzero(languages != Counter(languages).most_common(1)[0][0])
    if not len(others):
        return
    shares = [_anchor_shares(own) for own in clusters.values()]
    holding = Counter(chain.from_iterable(shares))
    columns, total = {anchor: n for n, anchor in enumerate(holding)}, len(shares) + _IMAGINED_CLUSTERS
    weights = [share * log(total / holding[anchor]) for own in shares for anchor, share in own.items()]
    arrays = (weights, [columns[a] for own in shares for a in own], np.cumsum([0, *map(len, shares)]))
    rows = unit_rows(csr_array(arrays, (len(shares), len(columns) + 1), float))
    pairs = (rows[others] @ rows.T).tocoo()
    close = np.flatnonzero(pairs.data >= _LEAST_LIKENESS)
    for at in close[np.argsort(-pairs.data[close], kind="stable")]:
        one, other = others[pairs.row[at]], pairs.col[at]
        shared = shares[one].keys() & shares[other].keys()
        if languages[one] != languages[other] and len(shared) >= _LEAST_ANCHORS:
            pair = numbers[one], numbers[other]
            if shared - _usual_anchors([*clusters[pair[0]], *clusters[pair[1]]], usual):
                yield pair


def _anchor_shares(stories: Sequence[ItemDigest]) -> dict[str, float]:
    """Return the anchors that are not one story's alone, each with the share of the stories that have it."""
    sample = stories[:: len(stories) // _STORIES_READ + 1]
    counts = Counter(anchor for story in sample for anchor in _anchors(story))
    return {anchor: n / len(sample) for anchor, n in counts.items() if n > 1 or len(sample) <= 3}


def _usual_anchors(stories: Sequence[ItemDigest], usual: set[int]) -> set[str]:
    return {
        anchor
        for story in stories
        for anchor, written in _anchors(story).items()
        if usual.intersection(term_numbers(written, story.language))
    }


def _anchors(story: ItemDigest) -> dict[str, str]:
    """Return the story's anchors, each with its text."""
    pieces = split_text(f"{story.title} {story.lead}")
    anchors = dict(zip(map(_anchors_in(story.language).__getitem__, pieces), pieces, strict=True))
    anchors.pop("", None)
    return anchors | {f"@{story.place['id']}": story.place["text"]} if story.place else anchors


@lru_cache(maxsize=64)
def _anchors_in(language: str) -> Memo[str, str]:
    ignored = stop_words(language)

    def anchor_of(piece: str) -> str:
        if figure := _FIGURE.match(piece):
            return "".join(str(int(digit)) for digit in figure[0] if digit.isdecimal())
        if not piece[0].isupper() or (key := fold(piece)) in ignored:
            return ""
        consonants = re.sub(r"(.)\1", r"\1", key.replace("ph", "f").translate(_CONSONANTS))
        return consonants[:_FIRST_CONSONANTS] if len(consonants) > 1 else key

    return Memo(anchor_of, limit=50_000)
