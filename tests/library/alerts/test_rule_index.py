"""The index must find just the rules that trying each in turn would."""

from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.alerts.rule_index import RuleIndex
from newsglobe.query.matching import matches
from newsglobe.query.parser import parse_query
from tests.library.alerts.news import item, rule

WORDS = ["flood", "floods", "Harbour", "US", "us", "Élysée", "東京", "大地震", "oil"]
LEAVES = [
    *WORDS,
    "flo*",
    '"flood harbour"',
    '"oil flo*"',
    "country:CL",
    "mentions:PE",
    "since:2026-01-01",
    "地震",
]
QUERIES = st.recursive(
    st.sampled_from(LEAVES),
    lambda parts: st.builds(
        str.format, st.sampled_from(["({} {})", "({} | {})", "(-({}) {})", "-({})"]), parts, parts
    ),
    max_leaves=4,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(QUERIES, max_size=6), st.lists(st.sampled_from(WORDS), min_size=1), st.sampled_from(["CL", "PE"])
)
def test_the_index_agrees_with_each_query(queries, words, country):
    rules, news = [rule(query=query) for query in ["", *queries]], item(1, " ".join(words), country=country)
    assert RuleIndex(rules).matching(news) == [
        each for each in rules if matches(parse_query(each.query), news)
    ]


def test_a_rule_with_a_unit_needs_its_query_within_one_such_part():
    news = item(1, "Flood warning", summary="The harbour is shut. Oil is spilt by the flood.")

    def units(query):
        rules = [rule(query=query, unit=unit) for unit in ("item", "headline", "paragraph", "sentence")]
        return [each.unit for each in RuleIndex(rules).matching(news)]

    assert units("flood harbour") == ["item", "paragraph"]
    assert units("flood -oil") == ["headline", "sentence"]
