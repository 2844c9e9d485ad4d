"""What an item's words, and the stream, say about whether a name in it is a place at all."""

import numpy as np

from newsglobe.newsmap.learning.arrays import Features, Flags, Floats, Integers, is_among
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.scores import ITEM_WEIGHT
from newsglobe.newsmap.learning.table import Statistic, TermTable
from newsglobe.newsmap.towns.names import Known, NameFinder, NameSpans, WordKind, has


class NamesInContext:
    """The distinct names of each item, in the order of the text. A name stands for one place in an item.

    `item`, `name`, `first` (its first span), `text` and the features have an entry for each.
    `of_span` indexes them.
    """

    def __init__(self, batch: AnalysisBatch, table: TermTable, finder: NameFinder) -> None:
        self.batch, self.table, self.finder = batch, table, finder
        spans, self._flags = finder.find(batch)
        is_read = self._is_read(spans)
        self.spans = spans = NameSpans(*(column[is_read] for column in spans))
        pairs = batch.item[spans.start] * len(finder.known) + spans.name
        _, firsts, of_span = np.unique(pairs, return_index=True, return_inverse=True)
        self.first = np.sort(firsts)
        self.of_span: Integers = np.searchsorted(self.first, firsts[of_span])
        self.size = len(self.first)
        self.item, self.name = batch.item[spans.start[self.first]], spans.name[self.first]
        self.text = batch.spellings(spans.start[self.first], (spans.end - spans.start)[self.first])
        self.known = finder.known[self.name].astype(np.int64)
        self.uses = np.bincount(self.of_span, minlength=self.size)
        self.features = self._cue_features()
        self.features |= self._stream_features(self.features["shows_capital"])

    def anywhere(self, is_so: Flags) -> Floats:
        """Return 1 for the names of which any span is so, and 0 for the others."""
        return np.minimum(np.bincount(self.of_span, is_so, self.size), 1)

    def neighbours(self, between: WordKind) -> Integers:
        """Return the spans that only one such word or mark parts from the next span."""
        start, end, _ = self.spans
        return np.flatnonzero((start[1:] == end[:-1] + 1) & has(self._flags[end[:-1]], between))

    def _is_read(self, spans: NameSpans) -> Flags:
        """Return which spans could be a place where they stand."""
        batch, flags, (start, end, name) = self.batch, self._flags, spans
        is_read = ~has(flags[start], WordKind.FUNCTION) | (end > start + 1)
        # An address is the one use of a function word that may be a place: "Portland, OR".
        is_read |= has(flags[start - 1], WordKind.COMMA) & batch.is_capital[start]
        # The end of "Jean-Pierre" is no town, though that of "Paris-Roubaix" or "Ex-Chicago" is.
        ends_name = has(flags[start - 1], WordKind.DASH) & batch.is_capital[start - 2]
        ends_name &= ~has(flags[start - 3] | flags[end], WordKind.DASH) & ~has(
            flags[start - 2], WordKind.ALL_CAPITALS
        )
        ends_name &= (np.roll(end, 1) != start - 1) & (self.finder.known[name] == 0)
        return np.asarray(is_read & ~ends_name)

    def is_struck(self) -> Flags:
        """Return which names have something befall them, as in "Blast rocks Kabul"."""
        start, end, _ = self.spans
        is_owner = has(self._flags[end], WordKind.OWNER)
        return self.anywhere(has(self._flags[start - 1], WordKind.STRIKES) & ~is_owner) > 0

    def _cue_features(self) -> Features:
        batch, flags, (start, end, _) = self.batch, self._flags, self.spans
        own, previous, following = flags[start], flags[start - 1], flags[end]
        before = start - 1
        for _ in range(3):
            before -= has(flags[before], WordKind.BEFORE_PLACE | WordKind.INSIDE_NAME) & ~has(
                flags[before], WordKind.LOCATIVE
            )
        is_prose, is_direct = ~batch.is_styled[start], before == start - 1
        cue_words = WordKind.FUNCTION | WordKind.LOCATIVE | WordKind.BEFORE_TOWN
        # An initial or a title may stand before the name: "J. Chester", "Gov. Lincoln".
        follows_name = is_prose & batch.is_capital[start - 1] & ~has(previous, cue_words)
        precedes_name = is_prose & batch.is_capital[end] & ~has(following, WordKind.FUNCTION)
        is_alone = ~follows_name & ~precedes_name
        is_locative = has(flags[before], WordKind.LOCATIVE) | has(following, WordKind.LOCATIVE_AFTER)
        is_locative |= has(own | flags[end - 1], WordKind.SAYS_IN)
        is_whole = ~precedes_name & ~has(following, WordKind.OWNER)
        in_capitals = has(own, WordKind.ALL_CAPITALS) & is_prose
        opens = batch.opens_sentence[start] & has(following, WordKind.DOT | WordKind.COMMA)
        is_dateline = opens & (
            in_capitals | (has(previous, WordKind.OPENS_PARAGRAPH) & ~batch.is_headline[start])
        )
        is_long = end > start + 1

        def share(is_so: Flags) -> Floats:
            return np.asarray(np.bincount(self.of_span, is_so, self.size) / self.uses)

        anywhere = self.anywhere
        return {
            "always": np.ones(self.size),
            "locative": anywhere(is_locative & is_whole),
            "plain_locative": anywhere(is_locative & is_whole & is_direct & is_prose),
            "before_town": anywhere(has(flags[before], WordKind.BEFORE_TOWN) & is_whole),
            "after_town": anywhere(
                has(following, WordKind.AFTER_TOWN)
                | has(flags.take(end + 1, mode="clip"), WordKind.AFTER_TOWN) & has(following, WordKind.DASH)
            ),
            "after_article": share(
                has(previous, WordKind.BEFORE_PLACE)
                & has(previous, WordKind.FUNCTION)
                & ~has(previous, WordKind.BEFORE_TOWN)
            ),
            "dateline": anywhere(is_dateline),
            "beside_person": anywhere(has(previous | following, WordKind.BESIDE_PERSON) & ~is_locative),
            "ends_name": anywhere(follows_name & ~precedes_name & is_direct),
            "follows_name": share(follows_name),
            "precedes_name": share(precedes_name),
            "stands_alone": anywhere(is_alone & is_prose),
            "before_hyphen": share(has(following, WordKind.DASH)),
            "shows_capital": anywhere(is_prose & ~batch.opens_sentence[start]),
            "only_styled": 1 - anywhere(is_prose),
            "initials": share(in_capitals & ~is_dateline),
            "short": anywhere(has(own, WordKind.SHORT) & ~is_long),
            "several_words": anywhere(is_long),
            "letters": np.log(np.clip(np.fromiter(map(len, self.text), np.int64), 4, 10) / 7),
            "repeated": np.log(self.uses),
            "seed_name": 1.0 * has(self.known, Known.LOCAL),
            "ambiguous": 1.0 * has(self.known, Known.AMBIGUOUS),
        }

    def _stream_features(self, shows_capital: Floats) -> Features:
        """Also sets `table_row`, for the rarer of a name's first and last words, and `placed`, its items."""
        batch, table = self.batch, self.table
        words = np.stack([self.spans.start[self.first], self.spans.end[self.first] - 1])
        lag = batch.lag[self.item]
        rows, is_known = table.find(batch.keys[batch.term[words]], lag)
        counts = table.statistics[rows] * (is_known / ITEM_WEIGHT)[..., None]
        capitals, lower = counts[..., Statistic.capitalised], counts[..., Statistic.lower]
        rarer = counts[..., Statistic.items].argmin(axis=0), np.arange(self.size)
        self.table_row, self.placed = rows[rarer], counts[rarer][:, Statistic.placed]
        is_word = words[0] == words[1]
        lower_share = (lower / (lower + capitals + 1)).min(axis=0)
        in_lower_case = np.sort((batch.item * len(batch.terms) + batch.term)[batch.is_lower])
        own = self.item * len(batch.terms) + batch.term[words[0]]
        is_also_lower = is_among(own, in_lower_case)
        all_items = table.totals(Statistic.items)[lag] / ITEM_WEIGHT
        per_thousand = 1000 * counts[rarer][:, Statistic.items] / (all_items + 2000)
        self.commonness = np.log1p(per_thousand) * is_word * ~has(self.known, Known.LOCAL)
        return {
            "lower_case": lower_share * is_word,
            "lower_case_unshown": lower_share * (1 - shows_capital),
            "lower_case_here": 1.0 * is_also_lower * is_word,
            "often_preceded": np.minimum(counts[0, :, Statistic.preceded] / (capitals[0] + 2), 1) * is_word,
            "often_followed": np.minimum(counts[1, :, Statistic.followed] / (capitals[1] + 2), 1) * is_word,
        }
