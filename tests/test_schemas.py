"""The examples are also the saved samples of message version 1: they must always decode."""

import json

import pytest
from jsonschema import Draft202012Validator

from newsglobe.kafka.topics import Topic
from newsglobe.messages.items import Item
from schemas.generate import FOLDER, MODELS, files, json_schema, name_of

ALL_MODELS = sorted({model for models in MODELS.values() for model in models}, key=name_of)
# Stored records of an internal topic may have these, which nothing reads any more.
RETIRED_FIELDS = {"replay": {"relabelling"}}


def test_the_files_match_the_models():
    written = {path.name: path.read_text() for path in FOLDER.iterdir() if path.suffix in (".json", ".yaml")}
    assert written == files(), "run `python -m schemas.generate`"


def test_every_topic_has_a_message():
    assert set(MODELS) == set(Topic)


@pytest.mark.parametrize("model", ALL_MODELS, ids=name_of)
def test_the_example_fits_the_schema_and_survives_decoding(model):
    text = (FOLDER / "examples" / f"{name_of(model)}.json").read_text()
    schema = json.loads((FOLDER / f"{name_of(model)}.json").read_text())
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(example := json.loads(text))
    kept = {name: example[name] for name in example.keys() - RETIRED_FIELDS.get(name_of(model), set())}
    assert json.loads(model.decode(text).model_dump_json(exclude_unset=True)) == kept


@pytest.mark.parametrize(
    "item", [{}, {"title": " "}, {"title": "x", "version": 2}, {"title": "x", "collection": "a/b"}]
)
def test_the_schema_refuses_what_the_model_refuses(item):
    assert not Draft202012Validator(json_schema(Item)).is_valid(item)
    with pytest.raises(ValueError, match="validation error"):
        Item.decode(json.dumps(item))
