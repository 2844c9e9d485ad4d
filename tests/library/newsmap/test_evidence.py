from newsglobe.newsmap.classify import classify
from tests.library.newsmap.stream import DEEDS, item, news


def evidence(taught, title):
    return classify([*news(), *map(item, taught), item(title)])[-1].evidence


def test_a_word_that_is_often_in_lower_case_is_shown_only_within_a_name():
    taught = [f"In Kenya the Harbour Trust {deed}" for deed in DEEDS] * 2
    taught += [f"A harbour in Kenya {deed}" for deed in DEEDS[:4]]
    assert evidence(taught, "Kenya closes the Harbour after a storm") == ["Kenya"]
    assert evidence(taught, "Kenya closes the Harbour Trust") == ["Kenya", "Harbour Trust"]


def test_a_capital_that_only_style_asks_for_makes_no_name():
    taught = [f"Drought {deed} across Kenya" for deed in DEEDS]
    assert evidence(taught, "Drought worsens in Kenya") == ["Kenya"]


def test_ordinary_words_are_left_out_beside_a_name():
    taught = [f"A matatu driver in Kenya {deed}" for deed in DEEDS]
    assert evidence(taught, "Police say that Wanjala Otieko took a matatu") == ["Wanjala Otieko"]


def test_a_seed_is_not_repeated_inside_a_learned_name():
    taught = [f"Police say that the Kenyan Harambee {deed}" for deed in DEEDS]
    assert evidence(taught, "Crowds join the Kenyan Harambee") == ["Kenyan", "Harambee"]
