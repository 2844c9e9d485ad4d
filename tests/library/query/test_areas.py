import pytest

from newsglobe.errors import QueryError
from newsglobe.query.parser import parse_query
from newsglobe.query.tree import AnyOf, conditions_of


@pytest.mark.parametrize("for_image", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        'near:"El Fasher",80km',
        'near:"El Fasher, 80 km"',
        'NEAR: "el fasher" 80KM',
        "near:El-Fasher,80 km",
        "near:El-Fasher, 80km",
        'near:"El Fasher, Sudan",80km',
        "near:379555,80km",
    ],
)
def test_a_distance_can_be_written_in_many_ways(text, for_image):
    area, word = conditions_of(parse_query(f"{text} aid", for_image=for_image))
    assert area.circle == pytest.approx((13.63, 25.35, 80), abs=0.01)
    assert word == parse_query("aid")
    assert parse_query(str(area)) == area


def test_a_point_keeps_its_commas_where_a_comma_means_or():
    query = parse_query("near:-33.9,-70.6,10mi, flood", for_image=True)
    assert isinstance(query, AnyOf)
    assert query.parts[0].circle == pytest.approx((-33.9, -70.6, 16.09), abs=0.01)


def test_near_a_name_means_its_city_rather_than_its_region():
    assert parse_query('near:"New York"').circle == pytest.approx((40.71, -74.01, 50), abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("place:Khartum_x", "no town or region"),
        ("place:Marseile", "Did you mean Marseille"),
        ("place:Sudan", "country:SD"),
        ('place:"Nyala, Chad"', "no 'Nyala' in 'Chad'"),
        ("place:1", "GeoNames id 1"),
        ("place:" + "9" * 30, "GeoNames id"),
        ("place:", "needs a code or a name"),
        ("near:", "needs a place and a distance"),
        ("near:Nyala,80", "km or mi"),
        ("near:Nyala,500m", "km or mi"),
        ("near:Nyala,-5km", "km or mi"),
        ("near:120,10,5km", "latitude"),
        ("place:Lyon " * 41, "at most 40"),
    ],
)
def test_a_bad_area_is_refused_with_the_cause(text, message):
    with pytest.raises(QueryError, match=message):
        parse_query(text)
