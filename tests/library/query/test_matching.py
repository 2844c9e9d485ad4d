import pytest

from newsglobe import Item
from newsglobe.query.matching import find_spans, matches
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import wanted_phrases


@pytest.mark.parametrize(
    ("query", "text", "marked"),
    [
        ("lodz coeur", "Łódź, en plein cœur.", ["Łódź", "cœur"]),
        ('"etats unis"', "Aux États-Unis, l'été", ["États-Unis"]),
        ("ukraine flood* -rain", "L’Ukraine: 🔥Floods and rain", ["Ukraine", "Floods"]),
        ("US", "Tell us about the U.S. (US)", ["U.S.", "US"]),
        ("ukraine", "Ukra\xadine's ＵＫＲＡＩＮＥ", ["Ukra\xadine", "ＵＫＲＡＩＮＥ"]),
        ("北京", "中国の北京市で", ["北京"]),
        ("북한", "어제 북한이 발사", ["북한이"]),
        ("עזה", "הלחימה בְּעַזָּה נמשכת", ["בְּעַזָּה"]),
    ],
)
def test_a_match_is_marked_as_it_is_written(query, text, marked):
    spans = find_spans(wanted_phrases(parse_query(query)), text)
    assert [text[start:end] for start, end in spans] == marked


def test_with_a_unit_the_whole_query_must_hold_in_one():
    item = Item(title="Oil falls", body="Iran talks end. Oil rises.\n\nGas is flat.")
    units = ("item", "paragraph", "sentence", "headline")
    assert [matches(parse_query("oil iran"), item, unit) for unit in units] == [True, True, False, False]
    assert [matches(parse_query("oil -gas"), item, unit) for unit in units] == [False, True, True, True]
