"""For each spelling, the sentences that hold it."""

import numpy as np

from newsglobe.imaging.arrays import GrowingArray, Ints, compiled

# NumPy copies an array of indices, at twice its size.
_TOKENS_AT_ONCE = 1 << 20


class Postings:
    """Holds lists in one array, each with room to grow. A sentence is listed once for each occurrence."""

    def __init__(self) -> None:
        self.lengths: GrowingArray[Ints] = GrowingArray(np.int64)
        self._starts: GrowingArray[Ints] = GrowingArray(np.int64)
        self._rooms: GrowingArray[Ints] = GrowingArray(np.int64)
        self._arena: Ints = np.empty(0, np.int32)
        self._used = 0

    def sentences(self, spellings: Ints) -> Ints:
        """Return the sentences of these spellings, in order. The result holds until the next `add`."""
        starts, lengths = self._starts.values[spellings].tolist(), self.lengths.values[spellings].tolist()
        lists = [self._arena[at : at + length] for at, length in zip(starts, lengths, strict=True) if length]
        # A stable sort merges lists that are each in order.
        return (
            lists[0] if len(lists) == 1 else np.sort(np.concatenate([self._arena[:0], *lists]), kind="stable")
        )

    def sentences_of_rarest(self, groups: list[Ints]) -> Ints:
        """Return the `sentences` of the group of spellings that has the fewest."""
        return self.sentences(min(groups, key=lambda spellings: self.lengths.values[spellings].sum()))

    def add(self, tokens: Ints, sentence_lengths: Ints, first_sentence: int, terms: int) -> None:
        """List the tokens of further sentences, given how many `terms` the vocabulary now has."""
        for column in (self.lengths, self._starts, self._rooms):
            column.pad(terms)
        lengths = self.lengths.values
        seen = np.arange(terms) if len(tokens) > terms else np.unique(tokens)
        before = lengths[seen]
        for start in range(0, len(tokens), _TOKENS_AT_ONCE):
            np.add.at(lengths, tokens[start : start + _TOKENS_AT_ONCE], 1)
        needed = lengths[seen]
        lengths[seen] = before
        full = needed > self._rooms.values[seen]
        self._make_room(seen[full], needed[full] * 5 // 4 + 1)
        _append(tokens, sentence_lengths, first_sentence, self._starts.values, lengths, self._arena)

    def _make_room(self, spellings: Ints, rooms: Ints) -> None:
        """Moves these lists to the free end or, when that is used up, all lists to a new array."""
        self._rooms.values[spellings] = rooms
        old = self._arena
        if self._used + rooms.sum() > len(old):
            spellings, rooms = np.arange(len(self._rooms.values)), self._rooms.values
            self._arena, self._used = np.empty(int(rooms.sum()) * 3 // 2, np.int32), 0
        starts = self._used + np.cumsum(rooms) - rooms
        _move(old, self._starts.values[spellings], self.lengths.values[spellings], self._arena, starts)
        self._starts.values[spellings] = starts
        self._used += int(rooms.sum())


@compiled("void(i4[], i4[], i8, i8[], i8[], i4[])")
def _append(tokens: Ints, sizes: Ints, first: int, starts: Ints, lengths: Ints, arena: Ints) -> None:
    position = 0
    for sentence in range(len(sizes)):
        for _ in range(sizes[sentence]):
            term = tokens[position]
            arena[starts[term] + lengths[term]] = first + sentence
            lengths[term] += 1
            position += 1


@compiled("void(i4[], i8[], i8[], i4[], i8[])")
def _move(old: Ints, old_starts: Ints, lengths: Ints, new: Ints, new_starts: Ints) -> None:
    for term in range(len(lengths)):
        for offset in range(lengths[term]):
            new[new_starts[term] + offset] = old[old_starts[term] + offset]
