import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.errors import QueryError
from newsglobe.query.parser import parse_query

KNOWN = {
    "source": ["Le Monde", "BBC News"],
    "country": ["Arts/Sport"],
    "mentions": [],
    "lang": [],
}.__getitem__


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("sudan -south", '"sudan" -"south"'),
        ("sudan NOT south", '"sudan" -"south"'),
        ("sudan AND NOT (south OR egypt)", '"sudan" -("south" | "egypt")'),
        ("ukraine OR gaza", '"ukraine" | "gaza"'),
        ("grain iran|iraq", '"grain" ("iran" | "iraq")'),
        ("oil AND iran OR gas", '("oil" "iran") | "gas"'),
        ("war and peace", '"war" "and" "peace"'),
        ('“prime minister” flood* "heat wav"*', '"prime minister" "flood*" "heat wav*"'),
        ("Ukraine: far-right - 10:30", '"Ukraine:" "far-right" "10:30"'),
        ('ארה"ב "נשיא ארה"ב"', '"ארה״ב" "נשיא ארה״ב"'),
        ('country:ua mentions:Deutschland Country:"south sudan"', "country:ua mentions:de country:ss"),
        ("country: UK country:arts/sport", 'country:gb country:"arts/sport"'),
        ('source:"LE MONDE" lang:fra lang:pt-BR lang:German', 'source:"le monde" lang:fr lang:pt lang:de'),
        ("since:2025-03-01 -until:2025-03-05", "since:2025-03-01 -until:2025-03-05"),
    ],
)
def test_what_a_search_means(text, meaning):
    assert str(parse_query(text, KNOWN)) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("prime minister", '"prime minister"'),
        ("oil | gas OR coal, new york", '"oil" | "gas" | "coal" | "new york"'),
        ("50,000 troops", '"50,000 troops"'),
        ("south sudan -oil price country:KE", '"south sudan" -"oil price" country:ke'),
    ],
)
def test_in_an_image_bare_words_are_a_phrase_and_a_comma_means_or(text, meaning):
    assert str(parse_query(text, KNOWN, for_image=True)) == meaning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("country:Ukrane", "Did you mean Ukraine (UA)"),
        ("country:Arts/Sprot", "Did you mean 'Arts/Sport'?"),
        ("source:bbc", "Did you mean 'BBC News'?"),
        ("lang:Frensh", "Did you mean French (fr)"),
        ("contry:UA", "Did you mean country:?"),
        ("title:war", "The fields are country, mentions"),
        ("country:", "needs a code"),
        ("since:yesterday", "needs a day"),
        ("(oil OR gas", "does not close"),
        ("oil)", "did not open"),
        ('"prime minister', "quotation mark"),
        ("oil OR", "lacks a word before its end"),
        ("AND oil", "lacks a word before AND"),
        ("fl*od", "can only end a word"),
        ("*flood", "can only end a word"),
        ("fl*", "at least 3 letters"),
        ("...", "no word"),
        ("(" * 200, "nest brackets"),
        ('"' + "us " * 20 + '"', "too long"),
    ],
)
def test_a_bad_query_is_told_why(text, message):
    with pytest.raises(QueryError, match=re.escape(message)):
        parse_query(text, KNOWN)


PIECES = ['"', "(", ")", "-", "|", ",", "*", " ", " OR ", " NOT ", "oil", "東", "ב", "source:", "“", "'", "."]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.booleans())
def test_any_text_is_refused_in_words_or_can_be_written_as_a_search_again(text, for_image):
    try:
        query = parse_query(text, for_image=for_image)
    except QueryError:
        return
    assert parse_query(str(query)) == query
