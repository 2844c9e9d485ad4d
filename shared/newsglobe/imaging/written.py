"""How a word or phrase of an image is written in the news, as against its key."""

from collections import Counter

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.spelling import Spelling
from newsglobe.imaging.solver.problem import Problem

_SENTENCES_READ = 30


def written_form(problem: Problem, column: int, sentences: Ints) -> str:
    """Return the usual way in which these sentences write a column, in lower case: `états-unis`."""
    index, words = problem.index, problem.words_of(column)
    if problem.paper or not (words[1:] or index.vocabulary.is_respelt.values[column]):
        return problem.word(column)
    rows = index.rows("sentence")
    keys = index.column("key").take(rows.items.values.take(sentences))
    if len(keys) > _SENTENCES_READ:
        sentences = sentences[keys <= np.partition(keys, _SENTENCES_READ)[_SENTENCES_READ]]
    bounds = zip(
        rows.starts.values[sentences].tolist(), rows.starts.values[sentences + 1].tolist(), strict=True
    )
    tokens = np.concatenate([index.tokens.values[start:end] for start, end in bounds])
    runs = np.lib.stride_tricks.sliding_window_view(tokens, len(words))
    forms: Counter[str] = Counter()
    for run, count in Counter(map(tuple, runs[(problem.words[runs] == words).all(axis=1)].tolist())).items():
        spellings = [Spelling.decode(index.vocabulary.strings[token]) for token in run]
        text = "".join(spelling.before + spelling.word + spelling.after for spelling in spellings)
        forms[text.removeprefix(spellings[0].before).removesuffix(spellings[-1].after)] += count
    # A lone word is shown without Korean particles or vowel points, if it is ever written so.
    return min(forms, key=lambda form: (0 if words[1:] else len(form), -forms[form], form))
