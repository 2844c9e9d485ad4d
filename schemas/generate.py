"""Writes the schemas and the settings page from the models: `python -m schemas.generate`."""

import json
import re
from pathlib import Path

import yaml

from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Alert, Delivery, Rule
from newsglobe.messages.corrections import Correction
from newsglobe.messages.events import Event
from newsglobe.messages.feeds import FeedState, Forgotten, Sighting, Subscription
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.messages.items import Item, Labelled
from newsglobe.messages.operations import AnalysisState, DeadLetter, Heartbeat
from newsglobe.messages.replays import Replay
from newsglobe.messages.saved_queries import SavedQuery
from newsglobe.messages.scores import Chunk, Manifest
from newsglobe.messages.tokens import TokenBatch
from newsglobe.messages.upkeep import TopicSettings, UncheckedRecords, UnfinishedDeletion
from newsglobe_services.runtime.topics import TOPICS
from schemas.settings_page import settings_page

FOLDER = Path(__file__).parent
MODELS = {
    Topic.ITEMS: [Item],
    Topic.CLASSIFIED: [Labelled],
    Topic.EVENTS: [Event],
    Topic.ALERTS: [Alert],
    Topic.SCORES: [Manifest, Chunk],
    Topic.IMAGE_REQUESTS: [ImageRequest],
    Topic.IMAGE_REPLIES: [ImageReply],
    Topic.DEAD_LETTERS: [DeadLetter],
    Topic.TOKENS: [TokenBatch],
    Topic.REQUEUED: [Item],
    Topic.REPLAYS: [Replay],
    Topic.SUBSCRIPTIONS: [Subscription],
    Topic.FEED_STATE: [FeedState],
    Topic.FEED_ENTRIES: [Sighting, Forgotten],
    Topic.CORRECTIONS: [Correction],
    Topic.SAVED_QUERIES: [SavedQuery],
    Topic.ALERT_RULES: [Rule],
    Topic.DELIVERIES: [Delivery],
    Topic.HEARTBEATS: [Heartbeat],
    Topic.ANALYSIS: [AnalysisState],
    Topic.UNCHECKED: [UncheckedRecords],
    Topic.DELETIONS: [UnfinishedDeletion],
    Topic.TOPIC_SETTINGS: [TopicSettings],
}
# What other programs may write; they may read every public topic.
WRITABLE = (Topic.ITEMS, Topic.IMAGE_REQUESTS)


def name_of(model):
    return re.sub(r"(?<=.)(?=[A-Z])", "-", model.__name__).lower()


def json_schema(model):
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    if issubclass(model, Item):
        has_text = {"type": "string", "pattern": r"\S"}
        texts = ("title", "summary", "body")
        schema["anyOf"] = [{"required": [name], "properties": {name: has_text}} for name in texts]
    return schema


def asyncapi():
    def operation(action, topic):
        return {"action": action, "channel": {"$ref": f"#/channels/{topic}"}}

    channels = {
        str(topic): {
            "address": f"{{prefix}}.{topic}",
            "parameters": {"prefix": {"default": "newsglobe"}},
            "description": f"{spec.purpose}. Kept: {spec.retention.description.lower()}.",
            "tags": [{"name": "public" if spec.public else "internal"}],
            "messages": {name_of(m): {"payload": {"$ref": f"./{name_of(m)}.json"}} for m in MODELS[topic]},
        }
        for topic, spec in TOPICS.items()
    }
    operations = {f"send-{topic}": operation("send", topic) for topic, spec in TOPICS.items() if spec.public}
    operations |= {f"receive-{topic}": operation("receive", topic) for topic in WRITABLE}
    operations["receive-image-requests"]["reply"] = {"channel": {"$ref": "#/channels/image-replies"}}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Newsglobe", "version": "1", "license": {"name": "MIT"}},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
    }


def files():
    models = {model for some in MODELS.values() for model in some}
    schemas = {f"{name_of(model)}.json": json.dumps(json_schema(model), indent=2) + "\n" for model in models}
    return schemas | {"asyncapi.yaml": yaml.safe_dump(asyncapi(), sort_keys=False, width=110)}


if __name__ == "__main__":
    for name, text in files().items():
        (FOLDER / name).write_text(text)
    (FOLDER.parent / "docs/settings.md").write_text(settings_page())
