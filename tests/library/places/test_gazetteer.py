import pytest

from newsglobe.errors import QueryError
from newsglobe.places.countries import country_codes, find_country
from newsglobe.places.gazetteer import GAZETTEER_FILE, gazetteer, kilometres, name_key


def named(name):
    places = gazetteer()
    rows, _ = places.named(name_key(name))
    return [(places.name(row), places.country[row], places.is_region[row]) for row in rows]


@pytest.mark.parametrize(
    ("name", "shown", "country", "is_region"),
    [
        ("Brumadinho", "Brumadinho", "BR", False),
        ("el-fasher", "El Fasher", "SD", False),
        ("Saint Louis", "St. Louis", "US", False),
        ("Бахмут", "Bakhmut", "UA", False),
        ("الرياض", "Riyadh", "SA", False),
        ("熊本", "Kumamoto", "JP", False),
        ("Bavière", "Bavaria", "DE", True),
        ("North Darfur", "Northern Darfur", "SD", True),
    ],
)
def test_a_place_is_found_under_its_names(name, shown, country, is_region):
    assert (shown, country, is_region) in named(name)


def test_an_unknown_name_finds_nothing():
    assert named("Nowhere in particular") == []


def test_the_extract_is_small_and_has_only_known_countries():
    assert GAZETTEER_FILE.stat().st_size < 15_000_000
    assert set(gazetteer().country) <= country_codes()


def test_london_is_344_km_from_paris():
    assert kilometres(51.509, -0.126, 48.853, 2.349) == pytest.approx(344, abs=1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("ke", "KE"),
        ("UK", "GB"),
        ("usa", "US"),
        ("cote d'ivoire", "CI"),
        ("Allemagne", "DE"),
        ("Россия", "RU"),
    ],
)
def test_a_country_is_found_by_its_code_or_name(text, code):
    assert find_country(text) == code


def test_an_unknown_country_is_answered_with_the_near_miss():
    with pytest.raises(QueryError, match=r"Did you mean Ukraine \(UA\)"):
        find_country("Ukrane")
