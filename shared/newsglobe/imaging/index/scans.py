"""Compiled loops over the tokens of an index. `words` gives the word of each spelling.

All sums are of integers, so they do not depend on the order in which items arrived.
"""

import numpy as np

from newsglobe.imaging.arrays import Flags, Ints, compiled, prefetch

RESAMPLES = 10

_ROWS_AHEAD, _TOKENS_A_LINE = 6, 16


@compiled("UniTuple(u8, 2)(i4[], i8[], i8[], i8)", "UniTuple(u8, 2)(i4[], i8[], i4[], i8)", inline=True)
def bounds_of(tokens: Ints, starts: Ints, rows: Ints, place: int) -> tuple[np.uint64, np.uint64]:
    """Return where the row at this place starts and ends.

    It also fetches the rows ahead, since a loop over scattered rows would else mostly wait for memory.
    """
    if place + 2 * _ROWS_AHEAD < len(rows):
        prefetch(starts, rows[place + 2 * _ROWS_AHEAD])
        for line in range(4):
            prefetch(tokens, starts[rows[place + _ROWS_AHEAD]] + line * _TOKENS_A_LINE)
    return np.uint64(starts[rows[place]]), np.uint64(starts[rows[place] + 1])


@compiled("void(i4[], i4[], i8[], i8[], b1[])")
def flag_words(tokens: Ints, words: Ints, starts: Ints, rows: Ints, is_used: Flags) -> None:
    """Flag the words that these rows have."""
    for place in range(len(rows)):
        for position in range(*bounds_of(tokens, starts, rows, place)):
            is_used[np.uint32(words[np.uint32(tokens[position])])] = True


def sum_by_word(
    tokens: Ints, words: Ints, starts: Ints, rows: Ints, values: Ints, once: bool, sums: Ints
) -> None:
    """Add each of these sorted rows' value to the sum of each word in it, each time or once a row."""
    _sum_by_word(tokens, words, starts, rows, values, once, np.zeros(len(sums) * once, np.int32), sums)


@compiled("void(i4[], i4[], i8[], i8[], i8[], b1, i4[], i8[])")
def _sum_by_word(
    tokens: Ints, words: Ints, starts: Ints, rows: Ints, values: Ints, once: bool, last: Ints, sums: Ints
) -> None:
    for place in range(len(rows)):
        row, value = rows[place], values[place]
        for position in range(*bounds_of(tokens, starts, rows, place)):
            word = np.uint32(words[np.uint32(tokens[position])])
            if once:
                sums[word] += value * (last[word] <= row)
                last[word] = row + 1
            else:
                sums[word] += value


@compiled("void(i4[], i4[], i8[], i8[], i4[], i4[:, ::1])")
def count_words(tokens: Ints, words: Ints, starts: Ints, rows: Ints, items: Ints, counts: Ints) -> None:
    """Count each word's occurrences in these rows, and the rows and `items` with one. Column 3 is scratch."""
    item, first_row = -1, 0
    for place, row in enumerate(rows):
        if items[place] != item:
            item, first_row = items[place], row
        for position in range(*bounds_of(tokens, starts, rows, place)):
            word = np.uint32(words[np.uint32(tokens[position])])
            last = counts[word, 3]
            counts[word, 0] += 1
            counts[word, 1] += last <= row
            counts[word, 2] += last <= first_row
            counts[word, 3] = row + 1


@compiled("void(i4[], i4[], i8[], i8[], u1[:, ::1], b1, i8[], i4[:, ::1])")
def count_resampled(
    tokens: Ints, slots: Ints, starts: Ints, rows: Ints, kept: Ints, once: bool, last: Ints, counts: Ints
) -> None:
    """Count each slot in each resample that keeps the row, either each time or once a row."""
    for place in range(len(rows)):
        for position in range(*bounds_of(tokens, starts, rows, place)):
            slot = slots[tokens[position]]
            if slot >= 0 and not (once and last[slot] == place):
                last[slot] = place
                for resample in range(RESAMPLES):
                    counts[slot, resample] += kept[place, resample]


@compiled("i8(i4[], i4[], i4[], i8[], i8[], i8[:, ::1])")
def find_positions(tokens: Ints, words: Ints, slots: Ints, starts: Ints, rows: Ints, found: Ints) -> int:
    """List the position, slot and row of each word in these rows that has a slot, and return how many.

    It writes before it knows, which spares a branch, so `found` needs one place more.
    """
    size = 0
    for place, row in enumerate(rows):
        for position in range(*bounds_of(tokens, starts, rows, place)):
            slot, at = slots[np.uint32(words[np.uint32(tokens[position])])], np.uint64(size)
            found[0, at], found[1, at], found[2, at] = position, slot, row
            size += slot >= 0
    return size


@compiled("void(i4[], i4[], i8[], i4[], i4[], i8[])")
def count_phrase(
    tokens: Ints, words: Ints, starts: Ints, sentences: Ints, phrase: Ints, counts: Ints
) -> None:
    """Count how often each of these sentences holds the phrase."""
    for place in range(len(sentences)):
        start, end = bounds_of(tokens, starts, sentences, place)
        for position in range(np.int64(start), np.int64(end) - len(phrase)):
            if words[np.uint32(tokens[np.uint64(position)])] == phrase[0]:
                matched = 1
                while matched < len(phrase) and words[tokens[position + matched]] == phrase[matched]:
                    matched += 1
                counts[place] += matched == len(phrase)


@compiled("void(i4[], i8[], i4[], i4[], i4[], i8[], i8, b1[])")
def match_terms(
    tokens: Ints,
    starts: Ints,
    sentences: Ints,
    term_starts: Ints,
    terms: Ints,
    slots: Ints,
    length: int,
    found: Flags,
) -> None:
    """Flag the sentences whose terms fill `length` slots in a row; bit `n` of `slots[term]` fills slot `n`.

    This is the shift-and search: bit `n` of `filled` says that the last terms filled slots 0 to `n`.
    """
    for place in range(len(sentences)):
        filled = seen = 0
        for position in range(*bounds_of(tokens, starts, sentences, place)):
            token = np.uint32(tokens[position])
            for at in range(np.uint32(term_starts[token]), np.uint32(term_starts[token + np.uint32(1)])):
                filled = (filled << 1 | 1) & slots[np.uint32(terms[at])]
                seen |= filled
        found[place] = seen >> (length - 1) > 0


@compiled("i8(i4[], i4[], b1)")
def to_places(rows: Ints, place_of_row: Ints, once: bool) -> int:
    """Overwrite sorted rows with the places of those that have one, all or once each. Return how many."""
    size, last = 0, -1
    for at, row in enumerate(rows):
        rows[at] = place_of_row[np.uint32(row)]
    for place in rows:
        rows[np.uint64(size)] = place
        size += (place >= 0) & (place != last)
        last = place if once else -1
    return size


@compiled("UniTuple(i8, 2)(i4[], b1[], i4[])")
def count_inside(places: Ints, is_inside: Flags, items: Ints) -> tuple[int, int]:
    """Return how many of these sorted places are inside, and how many items those belong to."""
    count, item_count, last = 0, 0, -1
    for place in places:
        item = items[np.uint32(place)] if is_inside[np.uint32(place)] else last
        count += is_inside[np.uint32(place)]
        item_count += item != last
        last = item
    return count, item_count


@compiled("i8(i4[], i4[], i8[])")
def sum_rows(rows: Ints, groups: Ints, values: Ints) -> int:
    """Return the sum of the values of these rows' groups."""
    total = 0
    for row in rows:
        total += values[np.uint32(groups[np.uint32(row)])]
    return total
