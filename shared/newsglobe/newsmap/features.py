"""The evidence for each country that an item could be about, as numbers for the weights to multiply."""

from functools import cached_property

import numpy as np

from newsglobe.newsmap.batch import Batch, Flags, Floats, Integers
from newsglobe.newsmap.learned import Learned
from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.mentions import UNSURE, Cue
from newsglobe.newsmap.table import Table

Features = dict[str, Floats]


class Candidates:
    """The pairs of an item and a country that a seed or a learned term links, ordered by item and country."""

    def __init__(self, batch: Batch, table: Table) -> None:
        self.batch = batch
        self.learned = learned = Learned(batch, table)
        mentions, pointers = batch.mentions, learned.pointers
        width = max(len(learned.countries), 1)
        seeded = mentions.item * width + learned.columns[mentions.country]
        pointed = learned.uses.item[pointers.use] * width + pointers.country
        pairs, candidate = np.unique(np.concatenate([seeded, pointed]), return_inverse=True)
        self.item, self.country = np.divmod(pairs, width)
        self.of_mention, self.of_pointer = np.split(candidate, [len(seeded)])
        self.size = len(pairs)
        self.features = self._seed_features()
        self.features |= self._term_features(self.features["sure_seed"])
        self.features |= self._commonness_features(self.features)

    @cached_property
    def item_features(self) -> Features:
        """What the words say about whether the item has a place at all."""
        batch, uses, placedness = self.batch, self.learned.uses, self.learned.placedness

        def total(is_counted: Flags, values: Floats | float = 1.0) -> Floats:
            return np.bincount(uses.item, is_counted * values, batch.size).astype(float)

        words, names = total(uses.is_word), total(uses.is_name)
        in_headline = uses.is_word & batch.is_headline[uses.start]
        return {
            "always": np.ones(batch.size),
            "names": np.log1p(names),
            "words_placedness": total(uses.is_word, placedness) / (words + 3) * 5,
            "headline_placedness": total(in_headline, placedness) / (total(in_headline) + 2) * 3,
            "placed_words": np.log1p(total(uses.is_word, np.maximum(placedness - 0.3, 0))),
            "placeless_words": np.log1p(total(uses.is_word, np.maximum(-placedness - 0.3, 0))),
            "placed_names": np.log1p(total(uses.is_name, np.maximum(placedness, 0))),
            "placeless_names": np.log1p(total(uses.is_name, np.maximum(-placedness, 0))),
        }

    def _seed_features(self) -> Features:
        mentions = self.batch.mentions

        def best(values: Flags | Floats) -> Floats:
            return _largest(self.of_mention, values, self.size)

        def has(cue: Cue) -> Flags:
            return np.asarray(mentions.cues & cue.value > 0)

        is_sure, in_headline = mentions.cues & UNSURE == 0, has(Cue.HEADLINE)
        is_demonym, is_locative = mentions.kind == Kind.demonyms, has(Cue.LOCATIVE)
        is_local = (mentions.kind >= Kind.capital) & (mentions.kind <= Kind.regions)
        is_country = mentions.kind <= Kind.demonyms
        first_word = self.batch.mention_start
        has_idle_capital = self.batch.is_styled[first_word] | self.batch.opens_sentence[first_word]
        is_plain = is_sure & ~has(Cue.MODIFIER | Cue.TRAVELLER)
        first_plain = np.full(self.batch.size, np.iinfo(np.int64).max)
        np.minimum.at(first_plain, mentions.item[is_plain], mentions.start[is_plain])
        seeded, sure = best(np.ones(len(is_sure))), best(is_sure)
        unsure, headline = seeded - sure, best(is_sure & in_headline)
        rivals = np.bincount(self.item, sure, self.batch.size)[self.item] - sure
        return {
            "seed": seeded,
            "sure_seed": sure,
            "only_country": sure * (rivals == 0),
            "mentions": np.log1p(np.bincount(self.of_mention, is_sure, self.size)),
            "earliness": best(1 / (1 + mentions.start / 40)),
            "first_word": best(mentions.start == 1),
            "headline": headline,
            "rival_in_headline": (sure - headline) * (np.bincount(self.item, headline)[self.item] > 0),
            "headline_locative": best(in_headline & is_locative),
            "headline_demonym": best(in_headline & is_demonym),
            "owner": best(is_sure & has(Cue.OWNER)),
            "country_name": best(is_sure & (mentions.kind == Kind.names)),
            "local_name": best(is_sure & is_local),
            "only_demonym": seeded - best(~is_demonym),
            "only_modifier": seeded - best(~has(Cue.MODIFIER)),
            "only_traveller": seeded - best(~has(Cue.TRAVELLER)),
            "only_in_name": seeded - best(~has(Cue.IN_NAME)),
            "first_named": best(is_plain & (mentions.start == first_plain[mentions.item])),
            "plain_headline": best(is_plain & in_headline),
            "locative": best(is_locative),
            "unsure_headline": unsure * best(in_headline & is_country & ~has(Cue.IN_NAME)),
            "only_dateline": seeded - best(~has(Cue.DATELINE)),
            "unsure_country": unsure * best(is_country & ~has(Cue.IN_NAME)),
            "unsure_locative": unsure * best(is_locative),
            "doubtful_in_name": unsure * best(has(Cue.DOUBTFUL) & has(Cue.IN_NAME)),
            "doubtful_capital": unsure * best(has(Cue.DOUBTFUL) & has_idle_capital & ~is_country),
        }

    def _term_features(self, sure: Floats) -> Features:
        """What the learned terms say. It counts for less beside a sure seed, so each case has its weights."""
        uses, pointers = self.learned.uses, self.learned.pointers
        start, excess = uses.start[pointers.use], pointers.excess
        is_name, is_word = uses.is_name[pointers.use], uses.is_word[pointers.use]
        weight, in_headline = pointers.score * pointers.share, excess * self.batch.is_headline[start]

        def total(values: Floats) -> Floats:
            return np.asarray(np.log1p(np.bincount(self.of_pointer, values, self.size)))

        def best(values: Floats) -> Floats:
            return _largest(self.of_pointer, values, self.size)

        of_all_items = pointers.share * pointers.placed / (pointers.items + 4)
        words_headline = total(is_word * in_headline)
        alone = {
            "names_best": best(is_name * excess),
            "names_score": total(is_name * pointers.score / 2),
            "names_excess": total(is_name * excess),
            "names_headline": total(is_name * in_headline),
            "names_best_of_all": best(is_name * of_all_items),
            "names_many": best(is_name * excess * np.log1p(pointers.placed)) / 3,
            "names_count": total(is_name.astype(float)),
            "words_score": total(is_word * pointers.score / 2),
            "words_headline": words_headline,
            "words_best_weight": best(is_word * weight) / 3,
            "words_best_of_all": best(is_word * of_all_items),
            "other_seeds_weight": total(uses.is_seed[pointers.use] * weight),
        }
        beside_seed = {
            "seed_and_names_weight": total(is_name * weight),
            "seed_and_names_early": total(is_name * excess / (1 + self.batch.position[start] / 15)),
            "seed_and_names_headline": total(is_name * in_headline),
            "seed_and_words_weight": total(is_word * weight),
            "seed_and_words_excess": total(is_word * excess),
            "seed_and_words_headline": words_headline,
        }
        return {name: values * (1 - sure) for name, values in alone.items()} | {
            name: values * sure for name, values in beside_seed.items()
        }

    def _commonness_features(self, known: Features) -> Features:
        """A country that fills the stream is often named in passing, and is likely when none is named."""
        share = self.learned.stream_share[self.country]
        common, sure = np.log1p(50 * share), known["sure_seed"]
        has_rival = sure - known["only_country"]
        commonest_named = _largest(self.item, common * sure, self.batch.size)[self.item]
        is_institution = self.batch.mentions.kind == Kind.institutions
        return {
            "common_seed": common * sure,
            "common_unsure": common * (known["seed"] - sure),
            "common_with_rival": common * has_rival,
            "home_with_rival": 3 * share * has_rival,
            "common_headline": common * known["headline"],
            "common_locative": common * known["locative"],
            "common_mentions": common * known["mentions"],
            "common_words": common * known["seed_and_words_excess"],
            "common_institution": common * _largest(self.of_mention, is_institution, self.size),
            "common_names": common * known["seed_and_names_weight"],
            "common_names_alone": common * known["names_excess"],
            "common_against_seed": common * (1 - sure) * (commonest_named > 0),
            "rarer_than_rival": (commonest_named - common) * sure,
            "common_local": common * known["local_name"],
            "common_unknown": common * (1 - known["seed"]) * (1 - known["names_best"]),
        }


def _largest(groups: Integers, values: Flags | Floats, size: int) -> Floats:
    """The largest value in each group, or 0."""
    largest = np.zeros(size)
    if values.dtype == bool:
        largest[groups[np.flatnonzero(values)]] = 1
    else:
        np.maximum.at(largest, groups, values)
    return largest
