"""The evidence that a country's seeds and hints give, as numbers for the weights to multiply."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from newsglobe.newsmap.labelling.word_lists import ListedWords
from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, Integers, largest
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.lexicon import Kind
from newsglobe.newsmap.seeds.analysis import UNSURE, Cue
from newsglobe.text.languages import language_rules
from newsglobe.text.words import HYPHEN

if TYPE_CHECKING:
    from newsglobe.newsmap.labelling.features import Candidates


def seed_features(candidates: "Candidates") -> Features:
    """Return what each candidate's seeds are, and what the cues of their mentions say."""
    batch, mentions, item = candidates.batch, candidates.batch.mentions, candidates.item

    def best(values: Flags | Floats) -> Floats:
        return largest(candidates.of_mention, values, candidates.size)

    def has(cue: Cue) -> Flags:
        return np.asarray(mentions.cues & cue.value > 0)

    is_sure, in_headline = mentions.cues & UNSURE == 0, has(Cue.HEADLINE)
    is_demonym, is_locative = mentions.kind == Kind.demonyms, has(Cue.LOCATIVE)
    is_local = (mentions.kind >= Kind.capital) & (mentions.kind <= Kind.regions)
    is_country = mentions.kind <= Kind.demonyms
    first_word = batch.mention_start
    has_idle_capital = _has_idle_capital(batch, first_word)
    lower_share = candidates.learned.lower_share[batch.term[first_word]]
    is_first = np.diff(mentions.item, prepend=-1) != 0
    is_institution = mentions.kind == Kind.institutions
    is_plain = is_sure & ~has(Cue.MODIFIER | Cue.TRAVELLER)
    seeded, sure = best(np.ones(len(is_sure))), best(is_sure)
    unsure, headline = seeded - sure, best(is_sure & in_headline)
    rivals = np.bincount(item, sure, batch.size)[item] - sure
    subject = best((mentions.start <= 2) & is_plain & (mentions.kind == Kind.names))
    origin = best(has(Cue.ORIGIN) & in_headline)
    has_rival, located = rivals > 0, best(is_sure & is_locative)
    return {
        "seed": seeded,
        "sure_seed": sure,
        "only_country": sure * (rivals == 0),
        "mentions": np.log1p(np.bincount(candidates.of_mention, is_sure, candidates.size)),
        "earliness": best(1 / (1 + mentions.start / 40)),
        "first_word": best(mentions.start == 1),
        "headline": headline,
        "headline_locative": best(in_headline & is_locative),
        "headline_demonym": best(in_headline & is_demonym),
        "owner": best(is_sure & has(Cue.OWNER)),
        "country_name": best(is_sure & (mentions.kind == Kind.names)),
        "local_name": best(is_sure & is_local),
        "town": best(is_sure & (mentions.kind == Kind.cities)),
        "rival_located": largest(item, located > 0, batch.size)[item] * (sure - located),
        "against_seed": has_rival * (1 - sure),
        "only_demonym": seeded - best(~is_demonym),
        "only_modifier": seeded - best(~has(Cue.MODIFIER)),
        "only_partner": seeded - best(~has(Cue.PARTNER)),
        "only_background": best(in_headline) - best(in_headline & ~has(Cue.BACKGROUND)),
        "only_past": (seeded - best(~has(Cue.PAST))) * has_rival,
        "origin": origin * has_rival,
        "target": best(has(Cue.TARGET) & in_headline) * has_rival,
        "subject": subject * has_rival,
        "subject_with_origin": subject * (largest(item, origin > subject, batch.size)[item]),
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


def neighbour_features(candidates: "Candidates", listed: ListedWords) -> Features:
    """Return what the words right beside each candidate's seeds say."""
    batch, learned, kind = candidates.batch, candidates.learned, candidates.batch.mentions.kind
    best = partial(largest, candidates.of_mention, size=candidates.size)
    start, end = batch.mention_start, batch.mention_start + batch.mentions.length
    before, after, seeded = batch.term[start - 1], batch.term[end], candidates.features["seed"]
    is_hyphen = batch.written[batch.spelling[[start - 1, end]]] == HYPHEN
    in_pair = (is_hyphen & batch.is_capital.take([start - 2, end + 1], mode="clip")).any(axis=0)
    is_local = (kind >= Kind.capital) & (kind <= Kind.regions)
    opens_clause = batch.opens_sentence[start] & batch.is_headline[start] & (batch.mentions.start > 1)
    follows_first_name = learned.first_name_share[before] * batch.is_capital[start - 1]
    precedes_surname = learned.surname_share[after] * batch.is_capital[end] * (kind != Kind.demonyms)
    ahead = np.minimum(end[:, None] + (1, 2, 3), len(batch.item) - 1)
    is_clause = batch.opens_sentence[ahead] & batch.is_headline[ahead] & (batch.term[ahead] > 0)
    is_kicker = (batch.mentions.start <= 4) & (is_clause & (batch.item[start] == batch.item[ahead].T).T).any(
        axis=1
    )
    return {
        "only_office": seeded - best(~listed.has("offices", after)),  # "French court"
        "only_currency": seeded - best(~listed.has("currencies", after)),  # "Canadian dollars"
        "only_in_pair": seeded - best(~in_pair),  # "Peru-Chile border"
        "opens_clause": best(opens_clause),  # "Rents: Spain sets a cap"
        "only_surname": seeded - best(1 - follows_first_name * is_local),  # "Dana Bristol"
        "only_after_first_name": seeded - best(1 - follows_first_name),  # "Mark Cuban"
        "only_before_surname": seeded - best(1 - precedes_surname),  # "Paris Hilton"
        "kicker": best(is_kicker),  # "Ukraine war: ..."
    }


def order_features(candidates: "Candidates") -> Features:
    """Return where each candidate's sure seeds stand among the item's others, and how many they are."""
    mentions, item = candidates.batch.mentions, candidates.item
    best = partial(largest, candidates.of_mention, size=candidates.size)
    total = partial(np.bincount, candidates.of_mention, minlength=candidates.size)
    is_sure, in_headline = mentions.cues & UNSURE == 0, mentions.cues & Cue.HEADLINE.value > 0
    is_locative = mentions.cues & Cue.LOCATIVE.value > 0

    def opens_and_closes(is_chosen: Flags) -> tuple[Floats, Floats]:
        chosen = np.flatnonzero(is_chosen)
        is_edge = np.diff(mentions.item[chosen], prepend=-1, append=-1) != 0
        mark = partial(largest, candidates.of_mention[chosen], size=candidates.size)
        return mark(is_edge[:-1]), mark(is_edge[1:])

    first_in_headline, last_in_headline = opens_and_closes(is_sure & in_headline)
    first_below, last_below = opens_and_closes(is_sure & ~in_headline)
    sure = total(is_sure)
    return {
        "first_in_headline": first_in_headline,
        "last_in_headline": last_in_headline,
        "first_below": first_below,
        "last_below": last_below,
        "below": best(is_sure & ~in_headline),
        "locative_below": best(is_locative & ~in_headline),
        "locatives": np.log1p(total(is_locative)),
        "demonyms": np.log1p(total(mentions.kind == Kind.demonyms)),
        "capital": best(mentions.kind == Kind.capital),
        "share_of_seeds": sure / (np.bincount(item, sure)[item] + 0.5),
    }


def hint_features(candidates: "Candidates") -> Features:
    """Return what each candidate's hints say. They count for less in an item that has a sure seed."""
    batch, hints, start = candidates.batch, candidates.batch.hints, candidates.batch.hint_start
    best = partial(largest, candidates.of_hint, size=candidates.size)
    is_own = hints.cues & Cue.SHARED.value == 0
    is_name = is_own & batch.is_capital[start]
    may_be_a_word = is_name & (hints.length == 1) & _has_idle_capital(batch, start)
    has_seed = candidates.features["sure_seed"] + candidates.features["against_seed"]
    return {
        "hint": best(is_own),
        "hints": np.log1p(np.bincount(candidates.of_hint, is_own, candidates.size)),
        "shared_hint": best(~is_own),
        "hint_beside_seed": best(is_name) * has_seed,
        "hint_repeats_seed": best(is_name) * candidates.features["sure_seed"],  # "France's Macron"
        "hint_as_word": best(may_be_a_word * candidates.learned.lower_share[batch.term[start]]),
    }


def _has_idle_capital(batch: AnalysisBatch, words: Integers) -> Flags:
    """Which of these words would have a capital even if they were no names."""
    shows_names = language_rules(batch.language).capitals_show_names
    return np.asarray(batch.is_styled[words] | batch.opens_sentence[words] | (not shows_names))
