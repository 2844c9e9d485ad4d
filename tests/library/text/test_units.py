import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import Corpus, Item
from newsglobe.text.units import full_text, sentences_of, split_units


@pytest.mark.parametrize("summary", ["One two three.", "One  two…", "One two ...", "One two [...]"])
def test_a_summary_that_opens_the_body_counts_once(summary):
    item = Item(title="Title", summary=summary, body="One two three.\r\n\r\nFour.")
    assert full_text(item) == "Title\n\nOne two three.\n\nFour."


def test_an_item_always_has_a_sentence():
    assert split_units(Item(summary="…", body=" "), "sentence") == ["…"]


def test_the_units_of_an_item():
    item = Item(title="Head. Line", summary="Lead.", body="One. Two.\n \nThree.")
    assert split_units(item, "headline") == ["Head. Line"]
    assert split_units(item, "paragraph") == ["Lead.", "One. Two.", "Three."]
    assert split_units(item, "sentence") == ["Head. Line", "Lead.", "One.", "Two.", "Three."]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. J. Smith met U.S. Treasury staff on Jan. 5.", "It cost 1.5 mln."],
        ["“Why?” he asked.", "“Because!”", "She left."],
        ["Это всё.", "Конец."],
    ],
)
def test_sentences(sentences):
    assert sentences_of(" ".join(sentences)) == sentences


def test_sentences_without_spaces():
    assert sentences_of("雨が降る。「はい。」次へ") == ["雨が降る。", "「はい。」", "次へ"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("ab A.!?'’-\n\"。中é́_1", min_size=1, max_size=40).filter(str.strip), st.booleans())
def test_any_text_keeps_its_characters_and_can_be_indexed_and_asked(text, paper):
    item = Item(body=text)
    assert "".join("".join(split_units(item, "sentence")).split()) == "".join(text.split())
    reply = Corpus([item, Item(body="Zebra")]).image(text, min_items=1, unit="sentence", paper=paper)
    assert bool(reply.error) != bool(reply.words)
