"""The labelling services as Faust's manual would write them, one message at a time, on the same library.

Run by `benchmarks.pipeline` as `python -m benchmarks.baseline_agents SERVICE`.
"""

import os
import sys
from datetime import UTC, datetime

import faust

from newsglobe.client.client import Client
from newsglobe.messages.items import Item
from newsglobe.messages.tokens import Countable
from newsglobe.newsmap.labelling.label import label, labelled
from newsglobe.newsmap.lexicon import load_lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.story import story_of
from newsglobe_services.dictionary.store import CountStore
from newsglobe_services.runtime.settings import Settings


class Tokens(faust.Record, serializer="json"):
    item: dict
    tokens: str


def create_app(service):
    settings, lexicon = Settings(), load_lexicon()
    app = faust.App(
        f"baseline-{service}",
        broker=f"kafka://{settings.kafka}",
        broker_credentials=faust.SASLCredentials(
            username=settings.kafka_username, password=settings.kafka_password.get_secret_value()
        ),
        datadir=settings.data / f"baseline-{service}",
        consumer_auto_offset_reset="earliest",
        topic_allow_declare=False,
        topic_disable_leader=True,
        web_enabled=False,
    )
    items, labels = (
        app.topic(f"baseline.{name}", value_serializer="json") for name in ("items", "classified")
    )
    tokens = app.topic("baseline.tokens", value_type=Tokens)

    async def tokenizer(stream):
        tokenize = Tokenizer(lexicon).tokenize
        async for fields in stream:
            await tokens.send(key=fields["id"], value=Tokens(fields, tokenize([Item(**fields)])[0]))

    async def dictionary(stream):
        epoch = CountStore(settings.model_copy(update={"prefix": "baseline"})).epoch()
        async for each in stream:
            item = Item(**each.item)
            entry = Countable(
                collection=item.collection,
                id=item.id,
                origin=("", 0, 0),
                day=item.published.date(),
                story=story_of(item),
                tokens=each.tokens,
            )
            epoch.add([entry], settings.window_days, datetime.now(UTC).date())

    async def classifier(stream):
        scores = Client(settings).dictionary(os.environ["BASELINE_COLLECTION"])
        async for each in stream:
            item = labelled(Item(**each.item), label([each.tokens], scores, lexicon)[0], None)
            await labels.send(key=item.key, value=item.model_dump(mode="json"))

    agents = {
        "tokenizer": (items, tokenizer),
        "dictionary": (tokens, dictionary),
        "classifier": (tokens, classifier),
    }
    topic, agent = agents[service]
    app.agent(topic)(agent)
    return app


if __name__ == "__main__":
    faust.Worker(create_app(sys.argv[1]), loglevel="warning", quiet=True).execute_from_commandline()
