"""The evidence for each country that an item could be about, as numbers for the weights to multiply."""

from functools import partial

import numpy as np

from newsglobe.newsmap.labelling.item_features import item_features
from newsglobe.newsmap.labelling.term_evidence import TermEvidence
from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.analysis import UNSURE, Cue
from newsglobe.text.languages import language_rules

# No country had a larger share of the streams that the weights were fitted on.
_LARGEST_SHARE = 0.5
_CHANGED_BY_LENGTH = (
    "only_in_name", "first_word", "common_local", "seed", "only_country", "names_unsmoothed", "words_score",
)  # fmt: skip


class Candidates:
    """Holds each pair of an item and a country that a seed or a term links, in order, with its features."""

    def __init__(self, batch: AnalysisBatch, table: TermTable) -> None:
        self.batch = batch
        self.learned = learned = TermEvidence(batch, table)
        mentions, pointers = batch.mentions, learned.pointers
        width = max(len(learned.countries), 1)
        seeded = mentions.item * width + learned.columns[batch.mention_country]
        pointed = learned.uses.item[pointers.use] * width + pointers.country
        pairs, candidate = np.unique(np.concatenate([seeded, pointed]), return_inverse=True)
        self.item, self.country = np.divmod(pairs, width)
        self.of_mention, self.of_pointer = np.split(candidate, [len(seeded)])
        self.size = len(pairs)
        self.is_taught = largest(self.of_mention, mentions.cues & Cue.TAUGHT.value > 0, self.size) > 0
        self.features = self._seed_features()
        self.features |= self._term_features(self.features["sure_seed"])
        self.features |= self._commonness_features(self.features)
        self.features |= self._length_features(self.features)
        self.item_features = item_features(learned)

    def _seed_features(self) -> Features:
        mentions = self.batch.mentions

        def best(values: Flags | Floats) -> Floats:
            return largest(self.of_mention, values, self.size)

        def has(cue: Cue) -> Flags:
            return np.asarray(mentions.cues & cue.value > 0)

        is_sure, in_headline = mentions.cues & UNSURE == 0, has(Cue.HEADLINE)
        is_demonym, is_locative = mentions.kind == Kind.demonyms, has(Cue.LOCATIVE)
        is_local = (mentions.kind >= Kind.capital) & (mentions.kind <= Kind.regions)
        is_country = mentions.kind <= Kind.demonyms
        first_word = self.batch.mention_start
        has_idle_capital = self.batch.is_styled[first_word] | self.batch.opens_sentence[first_word]
        has_idle_capital |= not language_rules(self.batch.language).capitals_show_names
        cases = self.learned.statistics[self.batch.term[first_word]]
        lower_share = cases[:, Statistic.lower] / (
            cases[:, Statistic.lower] + cases[:, Statistic.capitalised] + 3
        )
        is_first = np.diff(mentions.item, prepend=-1) != 0
        is_institution = mentions.kind == Kind.institutions
        is_plain = is_sure & ~has(Cue.MODIFIER | Cue.TRAVELLER)
        seeded, sure = best(np.ones(len(is_sure))), best(is_sure)
        unsure, headline = seeded - sure, best(is_sure & in_headline)
        rivals = np.bincount(self.item, sure, self.batch.size)[self.item] - sure
        subject = best((mentions.start <= 2) & is_plain & (mentions.kind == Kind.names))
        origin = best(has(Cue.ORIGIN) & in_headline)
        has_rival = rivals > 0
        return {
            "seed": seeded,
            "sure_seed": sure,
            "only_country": sure * (rivals == 0),
            "mentions": np.log1p(np.bincount(self.of_mention, is_sure, self.size)),
            "earliness": best(1 / (1 + mentions.start / 40)),
            "first_word": best(mentions.start == 1),
            "headline": headline,
            "headline_locative": best(in_headline & is_locative),
            "headline_demonym": best(in_headline & is_demonym),
            "owner": best(is_sure & has(Cue.OWNER)),
            "country_name": best(is_sure & (mentions.kind == Kind.names)),
            "local_name": best(is_sure & is_local),
            "only_demonym": seeded - best(~is_demonym),
            "only_modifier": seeded - best(~has(Cue.MODIFIER)),
            "only_partner": seeded - best(~has(Cue.PARTNER)),
            "only_background": best(in_headline) - best(in_headline & ~has(Cue.BACKGROUND)),
            "only_past": (seeded - best(~has(Cue.PAST))) * has_rival,
            "origin": origin * has_rival,
            "target": best(has(Cue.TARGET) & in_headline) * has_rival,
            "subject": subject * has_rival,
            "subject_with_origin": subject
            * (largest(self.item, origin > subject, self.batch.size)[self.item]),
            "first_partner": best(is_first & has(Cue.PARTNER)),
            "named_first": best(is_first) * has_rival,
            "only_traveller": seeded - best(~has(Cue.TRAVELLER)),
            "institution": best(is_institution),
            "only_institution": seeded - best(~is_institution),
            "unsure_institution": unsure * best(is_institution),
            "headline_local": best(is_sure & is_local & in_headline),
            "local_locative": best(is_local & is_locative),
            "doubtful_word": unsure * best(has(Cue.DOUBTFUL) * has_idle_capital * lower_share),
            "only_in_name": seeded - best(~has(Cue.IN_NAME)),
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
        batch, uses = self.batch, self.learned.uses
        names, words, seeds = map(partial(_Pointing, self), (uses.is_name, uses.is_word, uses.is_seed))
        start = names.start
        # "Marine" says little where it only opens "Marine Corps".
        is_whole = ~batch.is_capital[start + 1] | batch.is_styled[start] | (uses.length[names.use] > 1)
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
            "names_top": names_top,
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
                "names_unsmoothed": names.best(names.inside / (names.placed + 0.7)),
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
            "common_seed": common * sure,
            "common_unsure": common * (known["seed"] - sure),
            "common_with_rival": common * has_rival,
            "home_with_rival": 3 * share * has_rival,
            "home_seed": 3 * share * sure,
            "common_subject": common * known["subject"],
            "common_target": common * known["target"],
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
