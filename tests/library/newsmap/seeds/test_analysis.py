import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.errors import InputError
from newsglobe.messages.items import Item
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.lexicon import Kind, load_lexicon
from newsglobe.newsmap.seeds.analysis import Cue, Mention, decode, encode
from newsglobe.newsmap.seeds.tokens import Tokenizer

SAVED = json.loads((Path(__file__).parents[1] / "samples/tokens-v1.json").read_text(encoding="utf-8"))
WORDS = "in Kenya Georgia U.S. l'Algérie 's - . ~ ^ _ 12 € 東京 米 日米 タイ 미 بمصر \n \t \x00 \u2028 ﷺ"
TEXTS = st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=12).map(" ".join)


def analyse(title, **fields):
    return Tokenizer(load_lexicon()).analyse(Item(title=title, **fields))


def test_a_mention_has_a_place_a_span_and_cues():
    language, words, mentions = analyse("Inondations en Côte d'Ivoire", lang="fr-CI")
    assert (language, words[3:6]) == ("fr", ["Côte", "d'", "Ivoire"])
    assert mentions == [Mention("CI", 3, 3, Kind.names, Cue.HEADLINE | Cue.LOCATIVE)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TEXTS, TEXTS, st.sampled_from(["en", "fr", "ja", "ko", "ar", "sv", None]))
def test_any_analysis_survives_its_codec(title, summary, lang):
    analysis = analyse(title, summary=f"x{summary}", lang=lang)
    assert decode(encode(analysis)) == analysis
    assert count([encode(analysis)]).tables[analysis.language].items == 1


@pytest.mark.parametrize("saved", SAVED)
def test_tokens_of_version_1_still_open_and_give_their_label(saved):
    assert decode(saved["tokens"])[:2] == analyse(saved["title"], summary=saved["summary"], lang="en")[:2]
    assert label([saved["tokens"]], None, load_lexicon())[0].country == saved["country"]


def test_tokens_of_version_1_keep_every_field_of_their_mentions():
    in_both = Cue.HEADLINE | Cue.OWNER | Cue.SHARED
    assert decode(SAVED[2]["tokens"]).mentions == [
        Mention("US", 1, 1, Kind.names, Cue.HEADLINE | Cue.MODIFIER),
        Mention("US", 6, 1, Kind.regions, in_both),
        Mention("GE", 6, 1, Kind.names, in_both),
        Mention("CH", 10, 1, Kind.cities, Cue.DATELINE),
        Mention("NL", 16, 1, Kind.demonyms, Cue.TRAVELLER),
        Mention("GE", 22, 1, Kind.capital, Cue.LOCATIVE),
    ]
    assert decode(SAVED[0]["tokens"]) == analyse(SAVED[0]["title"], lang="en")


@pytest.mark.parametrize(
    ("title", "places"),
    [
        ("US criticises a new law in Georgia", {"GE", "US"}),
        ("Washington criticises a new law in Georgia", {"GE", "US"}),
        ("US envoy leaves Tbilisi over a new law in Georgia", {"GE"}),
        ("Atlanta criticises a new law in Georgia", {"US"}),
    ],
)
def test_a_country_is_read_as_a_region_only_beside_something_local(title, places):
    _, words, mentions = analyse(title)
    assert {each.place for each in mentions if words[each.start] == "Georgia"} == places


def test_tokens_of_a_later_version_are_refused():
    with pytest.raises(InputError, match="format 9"):
        decode("9\nen\n\n_ Hello ~")
