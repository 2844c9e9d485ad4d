"""For each spelling, the sentences that hold it."""

from collections.abc import Sequence

import numpy as np

from newsglobe.imaging.arrays import Flags, GrowingArray, Ints, compiled
from newsglobe.imaging.storage.array_store import ArrayStore
from newsglobe.imaging.storage.mapped_array import MappedArray

_MOST_ROOM = 1 << 14
_ERASED = -1


class Postings:
    """Holds each list as a chain of blocks in one array. A sentence is listed once for each occurrence.

    Only a list's last block has room, and no entry ever moves, so adding leaves a saved state whole.
    """

    def __init__(self, store: ArrayStore) -> None:
        self.lengths: GrowingArray[Ints] = store.changing("posting_lengths", np.int32)
        self._last: GrowingArray[Ints] = store.changing("last_blocks", np.int32)
        self._room: GrowingArray[Ints] = store.changing("last_block_room", np.int32)
        # Block 0 is empty, and ends every chain.
        self._previous: GrowingArray[Ints] = store.growing("previous_blocks", np.int32, [0])
        self._starts: GrowingArray[Ints] = store.growing("block_starts", np.int64, [0, 0])
        self._entries: MappedArray[Ints] = store.growing("postings", np.int32)

    def count(self, spellings: Ints) -> int:
        """Return how often these spellings occur."""
        return sum(self.lengths.values.take(spellings).tolist())

    def sentences(self, spellings: Ints) -> Ints:
        """Return the sentences of these spellings, in order."""
        found = _gather(*self._chains(), spellings.astype(np.int64))
        if len(found) > self.count(spellings):
            found = found[found != _ERASED]
        if len(spellings) > 1:
            found.sort(kind="stable")
        return found

    def add(self, tokens: Ints, sentence_lengths: Ints, first_sentence: int, terms: int) -> None:
        """List the tokens of further sentences, given how many `terms` the vocabulary now has."""
        for column in (self.lengths, self._last, self._room):
            column.pad(terms)
        sentences = np.repeat(np.arange(len(sentence_lengths)) + first_sentence, sentence_lengths)
        pairs = np.sort(tokens.astype(np.int64) << 32 | sentences)
        firsts = np.flatnonzero(np.diff(pairs >> 32, prepend=-1))
        spellings, counts = pairs[firsts] >> 32, np.diff(firsts, append=len(pairs))
        last, room = self._last.values[spellings], self._room.values[spellings]
        self.lengths.values[spellings] += counts

        is_full = counts > room
        new_room = np.minimum(self.lengths.values[spellings] // 2, _MOST_ROOM)
        sizes = (counts - room + new_room) * is_full
        new_ends = self._starts.values[-1] + np.cumsum(sizes)
        self._last.values[spellings[is_full]] = len(self._previous.values) + np.arange(is_full.sum())
        self._room.values[spellings] = room - counts + sizes
        self._previous.extend(last[is_full])
        self._starts.extend(new_ends[is_full])
        self._entries.pad(self._starts.values[-1])

        # Each list's entries fill the room of its last block, and then its new one.
        fitting = np.minimum(counts, room)
        starts = np.stack([self._starts.values[last + 1] - room, new_ends - sizes - fitting], axis=1)
        shifts = np.repeat(starts - firsts[:, None], np.stack([fitting, counts - fitting], axis=1).ravel())
        self._entries.values[shifts + np.arange(len(pairs))] = pairs.astype(np.int32)
        self._entries.ceiling = first_sentence + len(sentence_lengths)

    def keep_only(self, is_kept: Flags) -> None:
        """Erase the entries of all sentences but these."""
        _keep_only(*self._chains(), is_kept, self.lengths.values)

    def _chains(self) -> tuple[Ints, Ints, Ints, Ints, Ints]:
        last, room, previous = self._last.values, self._room.values, self._previous.values
        return last, room, previous, self._starts.values, self._entries.values


def merged(lists: Sequence[Ints]) -> Ints:
    """Return the numbers of several sorted lists, in order. A stable sort finds the runs, and merges them."""
    if not lists[1:]:
        return lists[0]
    numbers = np.concatenate(lists)
    numbers.sort(kind="stable")
    return numbers


@compiled("i4[](i4[], i4[], i4[], i8[], i4[], i8[])")
def _gather(last: Ints, room: Ints, previous: Ints, starts: Ints, entries: Ints, spellings: Ints) -> Ints:
    blocks, size = [], 0
    for spelling in spellings:
        block, unused = last[spelling], room[spelling]
        while block:
            blocks.append((starts[block], starts[block + 1] - unused - starts[block]))
            size += blocks[-1][1]
            block, unused = previous[block], 0
    found = np.empty(size, np.int32)
    for start, length in blocks:
        size -= length
        for at in range(length):
            found[np.uint64(size + at)] = entries[np.uint64(start + at)]
    return found


@compiled("void(i4[], i4[], i4[], i8[], i4[], b1[], i4[])")
def _keep_only(
    last: Ints, room: Ints, previous: Ints, starts: Ints, entries: Ints, is_kept: Flags, lengths: Ints
) -> None:
    for spelling in range(len(last)):
        block = last[spelling]
        end = starts[block + 1] - room[spelling]
        # A process that was killed may have left entries in the room.
        for position in range(end, starts[block + 1]):
            if entries[position]:
                entries[position] = 0
        while block:
            for position in range(starts[block], end):
                if entries[position] != _ERASED and not is_kept[entries[position]]:
                    entries[position] = _ERASED
                    lengths[spelling] -= 1
            block = previous[block]
            end = starts[block + 1]
