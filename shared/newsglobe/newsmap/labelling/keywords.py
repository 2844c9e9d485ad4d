"""The paper's baseline: the country with the most seed matches, or of those the first named."""

from collections import Counter

from newsglobe.newsmap.labelling.evidence import MOST_EVIDENCE
from newsglobe.newsmap.labelling.label import Label
from newsglobe.newsmap.learning.batch import AnalysisBatch


def label_by_seeds(batch: AnalysisBatch) -> list[Label]:
    """Return each item's label. The confidence is the country's share of the item's matches."""
    matches: list[list[tuple[str, str]]] = [[] for _ in range(batch.size)]
    mentions = batch.mentions
    names = batch.spellings(batch.mention_start, mentions.length)
    for item, country, name in zip(
        mentions.item.tolist(), batch.mention_country.tolist(), names, strict=True
    ):
        matches[item].append((batch.countries[country], name))
    return [_label(found) if found else Label(None, 0.0, [], []) for found in matches]


def _label(matches: list[tuple[str, str]]) -> Label:
    ranked = Counter(country for country, _ in matches).most_common()
    best, most = ranked[0]
    evidence = list(dict.fromkeys(name for country, name in matches if country == best))[:MOST_EVIDENCE]
    countries = [country for country, _ in ranked]
    return Label(best, round(most / len(matches), 3), countries, evidence, float(most), len(matches))
