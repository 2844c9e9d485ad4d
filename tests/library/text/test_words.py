import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe.text.words import fold, plain, split_text, words_of

seeded = settings(derandomize=True, max_examples=300, deadline=None)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Iraq’s U.S.-backed army, St. Louis", "Iraq 's US - backed army , St Louis"),
        ("L’Algérie et l'Espagne aujourd'hui", "l' Algérie et l' Espagne aujourd'hui"),
        ("Almanya'da ABD'nin", "Almanya 'da ABD 'nin"),
        ("Xi'an O'Brien don't Прем'єр", "Xi'an O'Brien don't Прем'єр"),
        ("10,000 Covid-19 US$5bn", "10,000 Covid - 19 $ 5bn"),
        ('ארה"ב תל־אביב', 'ארה"ב תל - אביב'),
        ("नेपाल में भूकंप।", "नेपाल में भूकंप ."),
        ("３氏がプーチン大統領と会談", "3 氏 が プーチン 大統領 と 会談"),
        ("多条高速公路封闭", "多 条 高速公路 封闭"),
        ("รัฐบาลทำงาน", "รัฐบาล ทำงาน"),
        ("EU는 3명", "EU 는 3 명"),
        ("see https://example.org/kenya now", "see , now"),
    ],
)
def test_text_is_cut_as_a_reader_would(text, pieces):
    assert split_text(text) == pieces.split()


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("États-Unis", "etats unis"),
        ("Łódź", "lodz"),
        ("cœur", "coeur"),
        ("Straße", "STRASSE"),
        ("İstanbul", "istanbul"),
        ("Diyarbakır", "diyarbakir"),
        ("Nguyễn", "nguyen"),
        ("Ukr\xadaine", "ukraine"),
        ("🔥war❤️Gaza", "war gaza"),
        ("Brand™", "brand"),
        ("ＮＡＴＯ", "nato"),
        ("בְּיִשְׂרָאֵל", "בישראל"),
        ("أَمريـكا", "امريكا"),
        ("Пётр", "петр"),
        ("북한이 하와이에서", "북한 하와이"),
        ("U.S.", "US"),
        ("u.s.", "US"),
        ("U.N.", "un"),
    ],
)
def test_spellings_of_one_word_share_a_key(written, typed):
    assert words_of(written) == words_of(typed) != []


@pytest.mark.parametrize(("one", "other"), [("US", "us"), ("WHO", "who"), ("мой", "мои"), ("ガス", "カス")])
def test_different_words_keep_different_keys(one, other):
    assert fold(one) != fold(other)


def test_plain_text_keeps_its_case():
    assert plain("Łódź Œuvre Côte") == "Lodz Oeuvre Cote"


@seeded
@given(st.text())
def test_no_piece_is_empty_or_holds_a_space(text):
    assert all(piece.split() == [piece] for piece in split_text(text))
    assert all(key.split() == [key] for key in words_of(text))


@seeded
@given(st.text(st.characters(categories=["Ll", "Lu", "Zs", "Po"], max_codepoint=0x4FF)))
def test_decomposed_accents_give_the_same_words(text):
    assert words_of(unicodedata.normalize("NFD", text)) == words_of(text)


def test_the_shortcuts_for_usual_letters_change_nothing():
    for letter in filter(str.isalpha, map(chr, [*range(0x700), *range(0x3040, 0x3100), 0x4E00, 0x9FFF])):
        word = f"é{letter}ж"
        assert split_text(word) == split_text(f"({word}")[1:]
        assert plain(letter) == plain(f"({letter}")[1:]


@seeded
@given(st.text("MrsSteGovwUaéж", min_size=1, max_size=50), st.sampled_from(".,"))
def test_a_word_before_a_mark_is_split_as_it_is_inside_brackets(word, mark):
    assert split_text(word + mark) == split_text(f"({word}{mark}")[1:]
