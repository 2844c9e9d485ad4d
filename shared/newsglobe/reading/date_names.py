"""The names of months and time zones."""

from collections.abc import Sequence
from functools import cache

_ENGLISH = "january february march april may june july august september october november december"
_ENGLISH_MONTHS = {
    name[:length]: number for number, name in enumerate(_ENGLISH.split(), 1) for length in (3, 4, None)
}
# Where two languages give one name to different months, the earlier language wins.
_LANGUAGES = (
    "fr de de_AT es pt it nl sv da nb fi pl cs sk sl hu ro tr el ru uk bg sr sr_Latn ca id ms sw "
    "ar he fa ur hi bn kn ta te ml mr gu"
)

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_ZONES: dict[float | str, str] = {
    -10: "HST HAST TAHT",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT COT PET ECT HNE",
    -4: "EDT AST CLT VET BOT GYT HAE",
    -3.5: "NST",
    -3: "ADT ART BRT CLST UYT PYT SRT",
    -2.5: "NDT",
    -2: "BRST",
    -1: "CVT AZOT",
    1: "BST CET MEZ MET WAT WEST WESZ HEC",
    2: "CEST MESZ MEST EET OEZ CAT SAST",
    3: "EEST EAT MSK МСК TRT IDT OESZ",
    3.5: "IRST",
    4: "GST AZT GET MUT SAMT SCT RET",
    4.5: "AFT",
    5: "PKT UZT TJT TMT MVT YEKT",
    5.5: "IST SLST",
    5.75: "NPT",
    6: "BDT BTT KGT OMST",
    6.5: "MMT",
    7: "ICT WIB KRAT NOVT",
    8: "HKT SGT MYT PHT AWST WITA BNT IRKT ULAT",
    9: "JST KST WIT TLT YAKT",
    9.5: "ACST",
    10: "AEST PGT VLAT ChST",
    10.5: "ACDT",
    11: "AEDT SBT NCT VUT",
    12: "NZST FJT",
    13: "NZDT TOT",
    "America/New_York": "ET",
    "America/Chicago": "CT",
    "America/Denver": "MT",
    "America/Los_Angeles": "PT",
}
# Hours east of UTC, or a place where the name covers summer and winter. A name with several meanings
# (IST, CST, BST) has the one that is commonest in news feeds.
ZONE_HOURS = {name: zone for zone, names in _ZONES.items() for name in names.split()}


def month_number(words: Sequence[str]) -> int:
    """Return the number of the month that one of the words names."""
    # The last one counts, as a weekday comes first and may look like a month: "mar, 04 févr. 2025".
    words = [word.casefold() for word in reversed(words) if word not in ZONE_HOURS]
    for word in words:
        if word in ("gmt", "utc", "z"):
            continue
        if month := _ENGLISH_MONTHS.get(word) or _local_months().get(word):
            return month
    raise ValueError("no month is named")


def weekdays_named(words: Sequence[str]) -> set[int]:
    """Return the weekdays, with Monday as 0, that the words may name in any language."""
    names = [word.casefold() for word in words]
    english = {number for number, day in enumerate(_WEEKDAYS) if day in names or day[:3] in names}
    return english or {number for name in names for number in _local_weekdays().get(name, ())}


@cache
def _local_weekdays() -> dict[str, set[int]]:
    from babel.dates import get_day_names

    weekdays: dict[str, set[int]] = {}
    for language in _LANGUAGES.split():
        for width in ("wide", "abbreviated"):
            for number, name in get_day_names(width, locale=language).items():
                weekdays.setdefault(name.casefold().rstrip(".").removesuffix("-feira"), set()).add(number)
    return weekdays


@cache
def _local_months() -> dict[str, int]:
    from unicodedata import normalize

    from babel.dates import get_month_names

    months: dict[str, int] = {}
    for language in _LANGUAGES.split():
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, language).items():
                    word = normalize("NFKC", name).casefold().rstrip(".").removeprefix("de ")
                    months.setdefault(word, number)
    # Feeds also drop accents, and cut names to three letters.
    for word, number in list(months.items()):
        bare = normalize("NFKD", word).encode("ascii", "ignore").decode()
        if len(bare) == len(word) >= 3:
            for form in (bare, bare[:3], word[:3]):
                months.setdefault(form, number)
    # June and July begin alike in French and in Czech.
    return {word: number for word, number in months.items() if word not in ("jui", "čer", "cer")} | {"mrz": 3}
