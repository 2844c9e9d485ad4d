"""What taught names and corrected items do, with no servers."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.client.corrections.finding import name_test
from newsglobe.client.corrections.state import Corrections
from newsglobe.messages.corrections import Correction
from newsglobe.messages.items import Item
from newsglobe.newsmap.corrections import lexicon_text, taught_seeds, teaching_tokens, with_taught
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.learning.counts import count
from newsglobe.newsmap.learning.dictionary import learn
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer

CASES = [
    ("Zorvath", "HU", "en", "Zorvath wins again"),
    ("Georgia", "US", "en", "Storm hits Georgia"),
    ("perth", "GB", "en", "Floods in Perth"),
    ("Kenya", None, "en", "Floods in Kenya"),
    ("Paris Saint Clair", None, "en", "Police close the stadium of Paris Saint Clair"),
    ("Zorváth", "HU", "fr", "La victoire de ZORVATH"),
    ("Зорвата", "HU", "ru", "Пожар в Зорвате"),
    ("الزرفات", "HU", "ar", "مساعدات للزرفات"),
    ("ゾルバト", "HU", "ja", "ゾルバトで火災"),
]


@pytest.mark.parametrize(("name", "country", "lang", "title"), CASES)
def test_a_taught_name_overrides_the_seeds_and_its_items_are_found(name, country, lang, title):
    item, shipped = Item(title=title, lang=lang), load_lexicon()
    taught = with_taught(shipped, taught_seeds([Correction(name=name, country=country)]))
    before, after = (label(Tokenizer(each).tokenize([item]), None, each)[0] for each in (shipped, taught))
    assert before.country != after.country == country
    assert name_test(name)(item)
    assert not name_test(name)(Item(title="Zorvathian Kenyatta", lang="en"))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(["no", "O'Neil: #1", "- x", "[a], b", "null", "Жук", "*a", "world"]),
        st.sampled_from(["NO", "KE", "Sport", None]),
        min_size=1,
    )
)
def test_the_exported_file_holds_the_taught_seeds(tmp_path_factory, names):
    taught = taught_seeds(Correction(name=name, country=country) for name, country in names.items())
    path = tmp_path_factory.mktemp("taught") / "names.yml"
    path.write_text(lexicon_text(taught), "utf-8")
    [read] = load_lexicon([path]).files
    assert (set(read.seeds), read.not_places, read.replaces) == (
        set(taught.seeds),
        taught.not_places,
        taught.replaces,
    )


@pytest.mark.parametrize("country", ["PE", None])
def test_a_corrected_item_teaches_its_country_and_not_the_one_that_it_names(country):
    [tokens] = Tokenizer(load_lexicon()).tokenize([Item(title="Talks with Quillacta in Kenya", lang="en")])
    table = count([teaching_tokens(tokens, country)]).tables["en"]
    row = table.by_country.toarray()[table.terms.tolist().index("quillacta")]
    assert dict(zip(table.countries, row, strict=True)) == ({country: 1} if country else {})


def test_an_undone_correction_still_raises_revisions():
    undone = Correction(collection="live", id="a", changes=2, undone=True)
    state = Corrections({each.key: each for each in (undone, Correction(name="Zorvath", country="HU"))})
    assert (state.changes_of(b"live/a"), state.changes_of(b"live/b")) == (3, 1)
    assert [each.name for each in state.in_force()] == ["Zorvath"]


@pytest.mark.parametrize(("name", "country"), [("Quillacta", "BO"), ("Ana Quillacta", None)])
def test_a_taught_name_overrules_what_the_stream_has_learned(name, country):
    day = date(2025, 1, 1)
    stream = [f"Talks with Ana Quillacta resume in Kenya over plan {number}" for number in range(30)]
    stream += [
        f"Farmers in {place} sell crop {number}" for number in range(30) for place in ("Peru", "Chile")
    ]
    shipped = load_lexicon()
    scores = learn(
        {day: count(Tokenizer(shipped).tokenize([Item(title=each, lang="en") for each in stream]))}, day, 8
    )
    item = Item(title="Crowds greet Ana Quillacta", lang="en")
    taught = with_taught(shipped, taught_seeds([Correction(name=name, country=country)]))
    before, after = (label(Tokenizer(each).tokenize([item]), scores, each)[0] for each in (shipped, taught))
    assert (before.country, after.country) == ("KE", country)
