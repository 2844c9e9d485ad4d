import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.errors import NewsglobeError
from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.counts import Counts, count
from newsglobe.newsmap.learning.dictionary import learn
from newsglobe.newsmap.lexicon import load_lexicon
from tests.library.newsmap.stream import START, item, news, tokens_of

SAMPLES = Path(__file__).with_name("samples")
WORDS = (
    "in the Kenya Peru New York Georgia Tbilisi U.S. Ada Byron 's - . , ~ ^ _ 12 € vote 東京 İ ß \n \t \x00"
)
TEXTS = st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=4), max_size=14).map(" ".join)
ITEMS = st.builds(
    Item, title=TEXTS, summary=TEXTS.map("x {}".format), lang=st.sampled_from(["en", "fr-CA", "?\n", None])
)
quick = settings(derandomize=True, max_examples=60, deadline=None)


def test_words_with_the_same_bytes_in_memory_are_counted_apart():
    total = Counts.total(count(tokens_of([item(word, lang="ja")])) for word in ("on", "湯"))
    assert sorted(total.tables["ja"].terms) == ["", "on", "湯"]


@quick
@given(st.lists(ITEMS, max_size=8), st.randoms(use_true_random=False))
def test_counts_do_not_depend_on_order_or_batching(items, random):
    tokens = tokens_of(items)
    shuffled = random.sample(tokens, len(tokens))
    one_by_one = Counts.total(Counts.from_bytes(count([token]).to_bytes()) for token in shuffled)
    assert one_by_one.to_bytes() == count(tokens).to_bytes()


@quick
@given(st.lists(ITEMS, max_size=6), st.lists(ITEMS, max_size=6))
def test_taking_items_away_leaves_no_trace(kept, removed):
    rest = Counts.total([count(tokens_of(kept + removed)), count(tokens_of(removed)).negated()])
    assert rest.to_bytes() == count(tokens_of(kept)).to_bytes()
    assert bool(rest) == bool(kept)


@settings(quick, max_examples=30)
@given(st.lists(ITEMS, min_size=2, max_size=8))
def test_a_label_does_not_depend_on_its_batch(items):
    tokens = tokens_of(items)
    dictionary = learn({START.date(): count(tokens + tokens_of(news()))}, START.date(), 8)
    alone = [label([token], dictionary, load_lexicon())[0] for token in tokens]
    assert label(tokens, dictionary, load_lexicon()) == alone


@pytest.mark.parametrize("text", ["US " * 80_000, "a," * 120_000, "Congo " * 40, "ﷺ" * 80_000, "x" * 250_000])
def test_tokens_stay_within_twice_the_item(text):
    hostile = item(text, summary="word")
    assert len(tokens_of([hostile])[0].encode()) <= max(2 * len(hostile.encode()), 2000)


def test_saved_counts_still_open():
    saved = (SAMPLES / "counts-v1.bin").read_bytes()
    dictionary = learn({START.date(): Counts.from_bytes(saved)}, START.date(), 8)
    assert "WANJALA OTIEKO" in dict(dictionary.top("KE", 5))


def test_counts_of_an_unknown_format_are_refused():
    with pytest.raises(NewsglobeError, match="format 9"):
        Counts.from_bytes(zlib.compress(b'{"version": 9}\n'))
