"""How a word or phrase of an image is written in the news, as against its key."""

from collections import Counter, defaultdict

import numpy as np

from newsglobe.imaging.arrays import Ints
from newsglobe.imaging.index.search import sentences_of_words
from newsglobe.imaging.index.spelling import Spelling
from newsglobe.imaging.solver.problem import Problem

_SENTENCES_READ = 50


def written_forms(problem: Problem, column: int, sentences: Ints) -> list[str]:
    """Return a column's forms, the commonest first, as the news writes them in lower case: `états-unis`.

    A phrase has the forms that a sample of these sentences has.
    """
    vocabulary, words = problem.index.vocabulary, problem.words_of(column)
    if problem.paper:
        return [problem.word(column)]
    if words[1:]:
        return _read(problem, problem.words, words, sentences)
    forms = []
    for form in problem.forms_in_index(column):
        if vocabulary.is_respelt.values[form]:
            [found] = sentences_of_words(problem.index, False, [[form]], problem.part)
            forms += _read(
                problem, vocabulary.words(paper=False), (form,), found[problem.marks_of(found) > 0]
            )
        else:
            forms.append(vocabulary.strings[form])
    return forms


def _read(problem: Problem, word_of_token: Ints, words: tuple[int, ...], sentences: Ints) -> list[str]:
    index = problem.index
    rows = index.rows("sentence")
    keys = index.column("key").take(index.rows("item").holding(sentences))
    if len(keys) > _SENTENCES_READ:
        sentences = sentences[keys <= np.partition(keys, _SENTENCES_READ)[_SENTENCES_READ]]
    bounds = zip(
        rows.starts.values[sentences].tolist(), rows.starts.values[sentences + 1].tolist(), strict=True
    )
    tokens = np.concatenate([index.tokens.values[start:end] for start, end in bounds])
    runs = np.lib.stride_tricks.sliding_window_view(tokens, len(words))
    forms: dict[tuple[int, ...], Counter[str]] = defaultdict(Counter)
    for run, count in Counter(map(tuple, runs[(word_of_token[runs] == words).all(axis=1)].tolist())).items():
        spellings = [Spelling.decode(index.vocabulary.strings[token]) for token in run]
        text = "".join(spelling.before + spelling.word + spelling.after for spelling in spellings)
        form = tuple(index.vocabulary.words(paper=False).take(run).tolist())
        forms[form][text.removeprefix(spellings[0].before).removesuffix(spellings[-1].after)] += count
    # A lone word is shown without Korean particles or vowel points, if it is ever written so.
    usual = [
        (-texts.total(), min(texts, key=lambda text: (0 if words[1:] else len(text), -texts[text], text)))
        for texts in forms.values()
    ]
    return [text for _, text in sorted(usual)]
