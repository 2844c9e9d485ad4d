"""The evidence for each country that an item could be about, as numbers for the weights to multiply."""

from functools import partial

import numpy as np

from newsglobe.newsmap.labelling.item_features import item_features
from newsglobe.newsmap.labelling.seed_features import (
    hint_features,
    neighbour_features,
    order_features,
    seed_features,
)
from newsglobe.newsmap.labelling.term_evidence import TermEvidence
from newsglobe.newsmap.labelling.word_lists import ListedWords
from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.seeds.analysis import Cue

# No country had a larger share of the streams that the weights were fitted on.
_LARGEST_SHARE = 0.5
_CHANGED_BY_LENGTH = (
    "only_in_name", "first_word", "common_local", "seed", "only_country", "words_score",
)  # fmt: skip


class Candidates:
    """Holds each pair of an item and a country that the text links, in order, with its features."""

    def __init__(self, batch: AnalysisBatch, table: TermTable) -> None:
        self.batch = batch
        self.learned = learned = TermEvidence(batch, table)
        mentions, pointers = batch.mentions, learned.pointers
        width = max(len(learned.countries), 1)
        seeded = mentions.item * width + learned.columns[batch.mention_country]
        pointed = learned.uses.item[pointers.use] * width + pointers.country
        hinted = batch.hints.item * width + learned.columns[batch.hint_country]
        pairs, candidate = np.unique(np.concatenate([seeded, hinted, pointed]), return_inverse=True)
        self.item, self.country = np.divmod(pairs, width)
        ends = np.cumsum([len(seeded), len(hinted)])
        self.of_mention, self.of_hint, self.of_pointer = np.split(candidate, ends)
        self.size = len(pairs)
        self.is_taught = largest(self.of_mention, mentions.cues & Cue.TAUGHT.value > 0, self.size) > 0
        listed = ListedWords(batch)
        self.features: Features = seed_features(self)
        self.features |= neighbour_features(self, listed) | order_features(self) | hint_features(self)
        self.features |= self._term_features(self.features["sure_seed"])
        self.features |= self._commonness_features(self.features)
        self.features |= self._length_features(self.features)
        self.item_features = item_features(learned, listed) | self._seed_totals()

    def _seed_totals(self) -> Features:
        """What each item has over all its candidates."""
        total = partial(np.bincount, self.item, minlength=self.batch.size)
        return {
            "any_hint": np.minimum(total(self.features["hint"]), 1),
            "any_headline": np.minimum(total(self.features["headline"]), 1),
            "any_seed": np.minimum(total(self.features["sure_seed"]), 1),
            "rivals": np.clip(total(self.features["sure_seed"]) - 1, 0, 1),
            "many_countries": np.clip(total(self.features["sure_seed"]) - 2, 0, 2),
        }

    def _term_features(self, sure: Floats) -> Features:
        """What the learned terms say. It counts for less beside a sure seed, so each case has its weights."""
        batch, uses = self.batch, self.learned.uses
        names, words, seeds = map(partial(_Pointing, self), (uses.is_name, uses.is_word, uses.is_seed))
        start = names.start
        # "Marine" says little where it only opens "Marine Corps".
        is_pair, term = uses.length[names.use] > 1, uses.term[names.use]
        is_whole = ~batch.is_capital[start + 1] | batch.is_styled[start] | is_pair
        # A common word or a first name says less than a surname.
        clearness = 1 - self.learned.lower_share[term] - self.learned.first_name_share[term]
        unsmoothed = names.inside / (names.placed + 0.7)
        names_headline = names.total(names.excess * batch.is_headline[start])
        names_top = names.total(names.excess * (names.excess == self.learned.strongest[names.use]))
        words_headline = words.total(words.excess * batch.is_headline[words.start])
        # A leader who is in other countries' news is still most often in that of his own.
        share = names.inside / (names.placed + 1)
        is_commonest = share == largest(names.use, share, len(uses.item))[names.use]
        names_home = names.best(share * is_commonest * batch.is_headline[start])
        alone = {
            "names_home": names_home,
            "names_best_of_all": names.best(names.of_all_items),
            "names_best": names.best(names.excess),
            "names_whole": names.best(names.excess * is_whole),
            "names_score": names.total(names.score / 2),
            "names_excess": names.total(names.excess),
            "names_headline": names_headline,
            "names_many": names.best(names.excess * np.log1p(names.placed)) / 3,
            "names_count": names.total(np.ones(len(start))),
            "words_score": words.total(words.score / 2),
            "words_headline": words_headline,
            "words_best_of_all": words.best(words.of_all_items),
            "other_seeds_weight": seeds.total(seeds.weight),
        }
        beside_seed = {
            "seed_and_names_home": names_home,
            "seed_and_names_weight": names.total(names.weight),
            "seed_and_names_top": names_top,
            "seed_and_names_headline": names_headline,
            "seed_and_words_weight": words.total(words.weight),
            "seed_and_words_excess": words.total(words.excess),
            "seed_and_words_headline": words_headline,
        }
        unsure = 1 - sure
        return (
            {name: values * unsure for name, values in alone.items()}
            | {name: values * sure for name, values in beside_seed.items()}
            | {
                "names_opening": names.best(names.excess * (batch.position[start] <= 2)),
                "names_unsmoothed": names.best(unsmoothed),
                "names_strong": names.best(names.excess * names.excess * names.excess),
                "names_clear": names.total(names.excess * clearness),
                "pairs_best": names.best(names.excess * is_pair),
                "pairs_unsmoothed": names.best(unsmoothed * is_pair),
            }
        )

    def _length_features(self, known: Features) -> Features:
        """A long text names more places in passing."""
        length = np.log(np.bincount(self.batch.item) / 40)[self.item]
        return {f"long_{name}": length * known[name] for name in _CHANGED_BY_LENGTH}

    def _commonness_features(self, known: Features) -> Features:
        """A country that fills the stream is often named in passing, and is likely when none is named."""
        share = np.minimum(self.learned.stream_share[self.batch.lag[self.item], self.country], _LARGEST_SHARE)
        common, sure = np.log1p(50 * share), known["sure_seed"]
        has_rival = sure - known["only_country"]
        commonest_named = largest(self.item, common * sure, self.batch.size)[self.item]
        return {
            "common": common,
            "common_home": common * 3 * share,
            "common_country_name": common * known["country_name"],
            "common_demonym": common * known["only_demonym"],
            "common_office": common * known["only_office"],
            "common_words_score": common * known["words_score"],
            "common_names_clear": common * known["names_clear"],
            "common_pairs": common * known["pairs_unsmoothed"],
            "common_seed": common * sure,
            "common_unsure": common * (known["seed"] - sure),
            "common_with_rival": common * has_rival,
            "home_with_rival": 3 * share * has_rival,
            "home_seed": 3 * share * sure,
            "common_subject": common * known["subject"],
            "common_headline": common * known["headline"],
            "common_words": common * known["seed_and_words_excess"],
            "common_institution": common * known["institution"],
            "common_names": common * known["seed_and_names_weight"],
            "common_names_alone": common * known["names_excess"],
            "common_names_score": common * known["names_score"],
            "common_names_unsmoothed": common * known["names_unsmoothed"],
            "unsure_against_seed": (known["seed"] - sure) * (commonest_named > 0),
            "common_against_seed": common * (1 - sure) * (commonest_named > 0),
            "rarer_than_rival": (commonest_named - common) * sure,
            "common_local": common * known["local_name"],
            "common_unknown": common * (1 - known["seed"]) * (1 - known["names_best"]),
        }


class _Pointing:
    """The pointers of one kind of term, to be summed up for each candidate."""

    def __init__(self, candidates: Candidates, is_chosen: Flags) -> None:
        uses, pointers = candidates.learned.uses, candidates.learned.pointers
        chosen = np.flatnonzero(is_chosen[pointers.use])
        self._candidate, self._size = candidates.of_pointer[chosen], candidates.size
        self.use, self.score, self.excess = (
            pointers.use[chosen],
            pointers.score[chosen],
            pointers.excess[chosen],
        )
        self.inside, self.placed = pointers.inside[chosen], pointers.placed[chosen]
        self.start, share = uses.start[self.use], pointers.share[chosen]
        self.weight = self.score * share
        self.of_all_items = share * self.placed / (pointers.items[chosen] + 4)

    def total(self, values: Floats) -> Floats:
        return np.asarray(np.log1p(np.bincount(self._candidate, values, self._size)))

    def best(self, values: Floats) -> Floats:
        return largest(self._candidate, values, self._size)
