import pytest

from newsglobe.errors import NewsglobeError
from newsglobe.newsmap.evaluation.gold import read_gold
from newsglobe.newsmap.lexicon import load_lexicon


@pytest.fixture
def gold(tmp_path):
    def read(text, encoding="utf-8", lexicon=None):
        (tmp_path / "gold.csv").write_bytes(text.encode(encoding))
        return read_gold(tmp_path / "gold.csv", lexicon or load_lexicon())

    return read


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("FR", "FR"),
        (" fr ", "FR"),
        ("NA", "NA"),
        ("no", "NO"),
        ("UK", "GB"),
        ("South  Korea", "KR"),
        ("USSR", "RU"),
        ("Georgia", "GE"),
        ("", None),
        ("null", None),
        ("N/A", None),
    ],
)
def test_a_country_is_a_code_a_name_or_nothing(gold, text, code):
    assert gold(f"id,country\na,{text}\nb,DE\n") == {"a": code, "b": "DE"}


def test_a_spreadsheets_export_reads_like_a_clean_file(gold):
    text = "Coded in May\r\n\r\nCoder;Country Code;ID\r\nA;FR;007\r\n;;\r\nB;DE;8\r\nA;DE;8\r\n"
    assert gold(text, "utf-16") == {"007": "FR", "8": "DE"}


def test_a_lexicon_of_themes_takes_its_own_classes(gold, tmp_path):
    (tmp_path / "themes.yml").write_text("Sport: [football]\nMoney: [bank]\n")
    lexicon = load_lexicon([tmp_path / "themes.yml"])
    assert gold("id,label\na,sport\nb,Money\n", lexicon=lexicon) == {"a": "Sport", "b": "Money"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,country\na,FR\nb,Frnace\n", "line 3: the lexicon has no country or class 'Frnace'"),
        ("id,country\na,Congo\n", "line 2: 'Congo' could be CD or CG"),
        ("id,country\na,FR\na,DE\n", "line 3: 'a' is DE here, but FR"),
        ("id,country\na,FR\n,DE\n", "line 3: the row has no id"),
        ("id,country\na,\n", "no row has a country"),
        ("id,where\na,FR\n", "no column for country"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(gold, text, message):
    with pytest.raises(NewsglobeError, match=message):
        gold(text)
