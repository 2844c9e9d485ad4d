"""The shipped seed files: complete, well formed and consistent with their traps."""

import pytest
import yaml

from newsglobe.messages.items import Item
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.languages import language_folder, shipped_languages
from newsglobe.text.words import fold

ISO_3166_1 = """
AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW
BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI
FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN
IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME
MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF
PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV
SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE
YT ZA ZM ZW
"""
KINDS = {"names", "demonyms", "capital", "cities", "regions", "institutions", "abbreviations", "hints"}

SEEDS, TRAPS = (
    yaml.safe_load((language_folder("en") / name).read_bytes()) for name in ("seeds.yml", "traps.yml")
)
ENTRIES = list(SEEDS.items())
TERMS = [(code, term) for code, entry in ENTRIES for terms in entry.values() for term in terms]


def test_every_iso_code_and_kosovo_has_one_entry():
    assert sorted(code for code, _ in ENTRIES) == sorted([*ISO_3166_1.split(), "XK"])


def test_every_country_has_a_display_name_of_its_own():
    assert len({entry["names"][0] for _, entry in ENTRIES}) == len(ENTRIES)


def test_entries_hold_only_known_kinds():
    assert {kind for _, entry in ENTRIES for kind in entry} == KINDS


def test_terms_are_plain_text_without_wildcards():
    # YAML reads some bare words, such as NO and On, as booleans.
    assert [term for _, term in TERMS if not isinstance(term, str) or set(term) & set("*?")] == []


@pytest.mark.parametrize(
    ("term", "codes"),
    [
        ("USSR", {"RU"}),
        ("Yugoslavia", {"RS"}),
        ("East Germany", {"DE"}),
        ("Zaire", {"CD"}),
        ("Peking", {"CN"}),
        ("Georgia", {"GE", "US"}),
        ("Tripoli", {"LB", "LY"}),
        ("Congo", {"CD", "CG"}),
        ("Punjab", {"IN", "PK"}),
    ],
)
def test_former_and_shared_names_stand_under_todays_countries(term, codes):
    assert {code for code, seed in TERMS if seed == term} == codes


def test_every_ambiguous_term_is_a_seed():
    assert set(TRAPS["ambiguous"]) - {term for _, term in TERMS} == set()


def test_no_seed_is_also_ruled_out_as_a_place():
    assert set(TRAPS["not_places"]) & {term for _, term in TERMS} == set()


@pytest.mark.parametrize("language", shipped_languages())
def test_every_language_has_every_country_and_finds_each_of_its_seeds(language):
    seed_list, tokenizer = load_lexicon().of_language(language), Tokenizer(load_lexicon())
    assert {seed.country for seed in seed_list.seeds} == {*ISO_3166_1.split(), "XK"}
    hidden = set(map(fold, seed_list.not_places))
    missed = [
        term
        for term, country, kind in seed_list.seeds + seed_list.hints
        if kind.name not in ("characters", "abbreviations")
        and fold(term) not in hidden
        and country
        not in {each.place for each in tokenizer.analyse(Item(title=term, lang=language)).mentions}
    ]
    assert missed == []
