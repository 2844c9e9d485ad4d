from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.text.numbering import numbered

# Words that differ only in their last bytes, on either side of each length at which the hashing changes.
ALIKE = st.builds("{}{}".format, st.integers(0, 26).map("a".__mul__), st.text("abé東", max_size=2))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(ALIKE, min_size=1, max_size=40))
def test_words_are_numbered_in_the_order_of_first_use(words):
    distinct = list(dict.fromkeys(words))
    text, indexes = numbered(" ".join(words))
    assert (text.split(" "), indexes.tolist()) == (distinct, list(map(distinct.index, words)))
