"""Which words and phrases an image may hold."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, is_among
from newsglobe.imaging.index.paper_words import BREAK, paper_stop_words, paper_words
from newsglobe.imaging.index.subvocabulary import OTHER
from newsglobe.imaging.selection.columns.house_style import SourceHabits
from newsglobe.imaging.selection.columns.occurrences import Occurrences
from newsglobe.imaging.selection.columns.own_forms import country_words, own_words
from newsglobe.imaging.selection.columns.own_names import OwnNames
from newsglobe.imaging.selection.columns.phrases import phrases_round
from newsglobe.imaging.selection.columns.repeats import (
    abbreviated,
    parts_of_phrases,
    repeated_columns,
    short_names,
)
from newsglobe.imaging.selection.columns.standing_lines import in_standing_lines
from newsglobe.imaging.selection.columns.word_forms import Keys, Synonyms, group_forms
from newsglobe.imaging.selection.languages import function_words, inside_languages
from newsglobe.imaging.selection.matches import slot_terms
from newsglobe.imaging.solver.problem import Problem
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.tree import Phrase, Query, leaves_of, wanted_phrases
from newsglobe.text.words import words_of

# What one item says is no image of the press.
_LEAST_ITEMS = 2
_LEAST_ITEMS_FOR_A_PHRASE = 3
_MOST_ROUNDS = 4
_LETTERS_OF_AN_ABBREVIATION = 3


def paper_columns(problem: Problem, query: Query, stop_words: Sequence[str]) -> Ints:
    """Return every word but the stop words and the query's."""
    vocabulary, allowed = problem.vocabulary, problem.total_counts > 0
    unwanted = [BREAK, *paper_stop_words(), *paper_words(" ".join(stop_words))]
    allowed[[OTHER, *vocabulary.find(unwanted)]] = False
    for leaf, _ in leaves_of(query):
        for terms in slot_terms(problem.index, leaf, paper=True) if isinstance(leaf, Phrase) else ():
            allowed[vocabulary.renumber(terms)] = False
    return np.flatnonzero(allowed)


class DefaultColumns:
    """Finds the words that tell a reader something. It merges forms and adds phrases to the problem.

    Rules that read a word's contexts look at the words most above their expected count, in rounds, until
    several times k of them have passed. Any other word meets them only if a scheme chooses it.
    """

    def __init__(
        self,
        problem: Problem,
        query: Query,
        stop_words: Sequence[str],
        lexicon: Lexicon,
        habits: SourceHabits,
    ) -> None:
        self._problem, self._habits = problem, habits
        vocabulary, languages = problem.vocabulary, inside_languages(problem)
        self._language = next(iter(languages))
        self._synonyms: Synonyms = country_words(lexicon, self._language).synonyms
        self._sought = [tuple(words_of(phrase.text)) for phrase in wanted_phrases(query)]
        self._full_names: list[Keys] = []
        self._dotted: dict[int, Ints] = {}
        """The words of three letters that mostly have a mark after them, with their items."""
        self._is_own = np.zeros(len(vocabulary), np.bool_)
        inside = np.flatnonzero(problem.inside_items >= _LEAST_ITEMS)
        self._is_own[own_words(problem, inside, query, lexicon, languages)] = True
        self._is_inner = ~self._is_own
        """Whether a word may stand within a phrase."""
        self._is_inner[[OTHER, *vocabulary.find([BREAK, *words_of(" ".join(stop_words))])]] = False
        self._is_waiting = self._is_inner.copy()
        """Whether a word has content, and is yet to be examined."""
        self._is_waiting[function_words(problem, languages)] = False
        self._is_edge = self._is_waiting & vocabulary.is_readable
        """Whether a word may begin or end a phrase."""
        self._stands_alone = self._is_edge & ~vocabulary.is_character

    def find(self, k: int, *, has_two_sides: bool) -> Ints:
        """Return the columns for an image of k words, in order."""
        problem, size = self._problem, len(self._is_own)
        excess = (
            problem.inside_counts - problem.inside / (problem.inside + problem.outside) * problem.total_counts
        )
        # A form that the query does not attract is likely another word, as `housing` is to `house`. But two
        # sides may each have their own spelling.
        may_merge = self._is_edge & (problem.total_counts > 1) & (has_two_sides or excess > 0)
        passed: list[tuple[int, ...]] = []
        for _ in range(_MOST_ROUNDS):
            waiting = np.flatnonzero(
                self._is_waiting & (problem.inside_items[:size] >= _LEAST_ITEMS) & (excess > 0)
            )
            if len(passed) >= 3 * k or not len(waiting):
                break
            words = problem.best(waiting, excess.take(waiting), 5 * k + 20)
            groups = group_forms(problem, words, may_merge & self._is_waiting, self._language, self._synonyms)
            problem.merge_forms(groups)
            self._is_waiting[[form for forms in groups for form in forms]] = False
            passed += self._examine(Occurrences(problem, np.array([forms[0] for forms in groups])))
        # A later round may have merged a word of an earlier round's phrase.
        first_of = {form: word for word, forms in problem.forms.items() for form in forms}
        passed = [tuple(first_of.get(word, word) for word in run) for run in passed]
        is_column = (
            self._is_waiting
            & self._is_inner
            & self._stands_alone
            & (problem.inside_items[:size] >= _LEAST_ITEMS)
        )
        is_column[[run[0] for run in passed if not run[1:]]] = True
        phrases = problem.add_phrases(sorted({run for run in passed if run[1:]}))
        columns = np.concatenate([np.flatnonzero(is_column), phrases])
        return columns[~is_among(columns, list(parts_of_phrases(problem, phrases.tolist())))]

    def rejects(self, chosen: Ints) -> Flags:
        """Return which chosen columns repeat something, or fail a rule that `find` did not apply to them."""
        problem, columns = self._problem, chosen.tolist()
        unwanted = [
            *repeated_columns(problem, columns, self._sought, self._language, self._synonyms),
            *abbreviated(problem, columns, self._dotted),
            *short_names(problem, columns, self._sought + self._full_names),
        ]
        if late := [word for word in columns if word < len(self._is_waiting) and self._is_waiting[word]]:
            seen = Occurrences(problem, np.array(late))
            is_house = self._habits.house_words(seen) | self._habits.explained(seen) | in_standing_lines(seen)
            unwanted += seen.words[is_house].tolist()
            self._is_waiting[seen.words[~is_house]] = False
        return is_among(chosen, unwanted)

    def _examine(self, seen: Occurrences) -> list[tuple[int, ...]]:
        """Return the words that pass, each as itself or as the phrase that it keeps to."""
        # What stands beside a country's name makes another place of it: South Sudan.
        if not all(keys in self._synonyms for keys in self._sought):
            names = OwnNames(seen, self._is_own, self._is_edge)
            self._is_inner[names.beside() + names.ending()] = False
            self._full_names += [first + keys for first in names.first_names for keys in self._sought]
            for keys in self._sought:
                if not keys[1:]:
                    self._is_inner[names.spelt_out(*keys)] = False
        for slot in np.flatnonzero(2 * seen.count(seen.beside(1) == 0) > seen.counts).tolist():
            if len(self._problem.word(word := int(seen.words[slot]))) == _LETTERS_OF_AN_ABBREVIATION:
                self._dotted[word] = seen.items[seen.slots == slot]
        house = set(seen.words[self._habits.house_words(seen) | in_standing_lines(seen)].tolist())
        phrases, passed = phrases_round(seen, self._is_inner, self._is_edge), []
        for word in seen.words[self._is_inner.take(seen.words) & ~self._habits.explained(seen)].tolist():
            is_common = self._problem.inside_items[word] >= _LEAST_ITEMS_FOR_A_PHRASE
            run = phrases.get(word, (word,)) if is_common else (word,)
            if run and house.isdisjoint(run) and (run[1:] or self._stands_alone[word]):
                passed.append(run)
        return passed
