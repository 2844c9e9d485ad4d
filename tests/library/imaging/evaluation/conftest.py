import json
import random

import pytest

from newsglobe import Corpus, Item

THEMES = {
    "japan": "yen tokyo chips robots",
    "brazil": "coffee samba cruzado amazon",
    "norway": "fjords salmon oslo skiing",
}
FILLER = [
    f"{start}{end}" for start in ("mar", "tol", "ven", "dor", "pil") for end in ("ket", "lin", "sor", "mund")
]


@pytest.fixture(scope="session")
def items():
    """Invented paragraphs, in which each country mostly comes with words of its own."""
    chance = random.Random(1)

    def paragraph(country):
        theme = THEMES[country if country and chance.random() < 0.9 else chance.choice(list(THEMES))].split()
        own = chance.sample(theme, 2) if country or chance.random() < 0.05 else []
        return " ".join([country, *own, *chance.sample(FILLER, 6)]).strip()

    subjects = ["japan"] * 80 + ["brazil"] * 60 + ["norway"] * 40 + [""] * 400
    return [Item(id=str(number), body=paragraph(subject)) for number, subject in enumerate(subjects)]


@pytest.fixture(scope="session")
def corpus(items):
    return Corpus(items)


@pytest.fixture(scope="session")
def themes():
    return {country: set(words.split()) for country, words in THEMES.items()}


@pytest.fixture
def news(items, tmp_path):
    path = tmp_path / "news.jsonl"
    path.write_text("\n".join(json.dumps({"id": item.id, "body": item.body}) for item in items))
    return str(path)
