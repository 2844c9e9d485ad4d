"""Judges a run from what is in Kafka and Redis, with plain clients.

Of the product it uses only the decoder of a day's sums, which are stored in binary.
"""

import base64
import json
from collections import defaultdict, namedtuple
from dataclasses import dataclass

import redis
from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaError, TopicPartition

from newsglobe.newsmap.learning.counts import Counts

_LABEL_FIELDS = ("id", "country", "confidence", "countries", "evidence")


StoredRecord = namedtuple("StoredRecord", "partition offset timestamp key value")


def read_topic(kafka, topic):
    """Return every committed record, as confluent-kafka reads it."""
    options = {"group.id": "checker", "enable.auto.commit": False, "enable.partition.eof": True}
    consumer = Consumer({"bootstrap.servers": kafka, "fetch.wait.max.ms": 20, **options})
    unread, records = set(consumer.list_topics(topic, 60).topics[topic].partitions), []
    consumer.assign([TopicPartition(topic, number, OFFSET_BEGINNING) for number in unread])
    while unread:
        for m in consumer.consume(5000, 0.05):
            if not m.error():
                records.append(StoredRecord(m.partition(), m.offset(), m.timestamp()[1], m.key(), m.value()))
            elif m.error().code() == KafkaError._PARTITION_EOF:
                unread.discard(m.partition())
    consumer.close()
    return records


def stream_state(records):
    """Return the labels that a consumer of `classified` holds in the end, by the rule in the manual."""
    held = {}
    for record in sorted(records, key=lambda record: (record.timestamp, record.offset)):
        if record.value is None:
            held.pop(record.key, None)
        elif (label := json.loads(record.value))["revision"] >= held.get(record.key, label)["revision"]:
            held[record.key] = label
    return held


def read_counts(url, prefix, collection):
    """Everything counted for a collection, by the rest of its key."""
    counts = {}
    with redis.Redis.from_url(url) as store:
        root = f"{prefix}:v1:{int(store.get(f'{prefix}:v1:epoch') or 0)}:counts:{collection}:"
        for key in store.scan_iter(f"{root}*", count=1000):
            name = key.decode().removeprefix(root).partition(":")[2]
            if name.endswith(("places", "stories")):
                counts[name] = {field: json.loads(value) for field, value in store.hgetall(key).items()}
            elif name.endswith("sums"):
                counts[name] = Counts.total(map(Counts.from_bytes, store.lrange(key, 0, -1))).to_bytes()
            elif name == "head":
                counts[name] = store.zscore(key, "day")
    return counts


@dataclass
class Outcome:
    topics: dict
    counts: dict

    @classmethod
    def read(cls, kafka, redis_url, prefix, collection):
        names = ("items", "classified", "scores", "dead-letters", "image-requests", "image-replies")
        topics = {name: read_topic(kafka, f"{prefix}.{name}") for name in names}
        return cls(topics, read_counts(redis_url, prefix, collection))

    def messages(self, topic, partition=None):
        """Each key's values, in order."""
        by_key = defaultdict(list)
        for record in self.topics[topic]:
            if partition in (None, record.partition):
                by_key[record.key].append(record.value and json.loads(record.value))
        return by_key

    @property
    def repeated_labels(self):
        return len(self.topics["classified"]) - len(self.messages("classified"))


def unlabelled(outcome, bad=()):
    """An outside producer's own keys name no item, so `wrong_outside_items` judges those."""
    expected = {record.key for record in outcome.topics["items"] if b"/" in record.key} - set(bad)
    missing = expected - outcome.messages("classified").keys()
    if missing:
        yield f"{len(missing)} items have no label, such as {min(missing)}"


def _label(message):
    return [message[field] for field in _LABEL_FIELDS]


def wrong_outside_items(outcome, counts, collection, titles):
    """`titles` has, by id, the outside producer's last committed word on each item that it did not delete."""
    labels = stream_state(outcome.topics["classified"]).values()
    held = {label["id"]: label["title"] for label in labels if label["collection"] == collection}
    for item_id in sorted(held.keys() | titles.keys()):
        if (title := held.get(item_id)) != (expected := titles.get(item_id)):
            yield f"the outside item {item_id} has the title {title!r}, not {expected!r}"
    counted = {item_id.decode() for item_id in counts.get("places", ())}
    for item_id in sorted(counted ^ titles.keys()):
        yield f"the outside item {item_id} is {'still' if item_id in counted else 'not'} counted"


def wrong_labels(outcome, calm):
    labels = outcome.messages("classified")
    for key, messages in labels.items():
        if any(
            f"{message['collection']}/{message['id']}".encode() != key for message in filter(None, messages)
        ):
            yield f"{key} was repeated under another id"
    for key, (expected, *_) in calm.messages("classified").items():
        if key not in labels or any(_label(message) != _label(expected) for message in labels[key]):
            yield f"{key} is not labelled as in the undisturbed run"


def wrong_counts(outcome, calm):
    if not calm.counts:
        yield "the undisturbed run counted nothing"
    for name in sorted(outcome.counts.keys() | calm.counts.keys()):
        if outcome.counts.get(name) != calm.counts.get(name):
            yield f"the counts differ at {name}"


def stale_dictionaries(outcome):
    by_day = defaultdict(list)
    for history in outcome.messages("scores", partition=0).values():
        if manifest := history[0]:
            by_day[manifest["collection"], manifest["day"]].append(
                (manifest["number"], history[-1] is not None)
            )
    first_numbers = {}
    for (collection, day), versions in sorted(by_day.items()):
        if not max(versions)[1]:
            yield f"an older version replaced the newest of {collection} {day}"
        if max(versions)[0] <= first_numbers.get(collection, 0):
            yield f"the numbers of {collection} fall at {day}"
        first_numbers[collection] = min(versions)[0]
    for key, messages in outcome.messages("classified").items():
        for message in filter(None, messages):
            if (message["dictionary"] or "")[:10] > message["published"][:10]:
                yield f"{key} was labelled with a later day's scores"


def unanswered(outcome):
    """A time-out is a reply too, with the code `expired`."""
    if missing := outcome.messages("image-requests").keys() - outcome.messages("image-replies").keys():
        yield f"{len(missing)} image requests have no reply"


def wrong_dead_letters(outcome, bad):
    """`bad` has, for each bad record's key, words that its reason must hold."""
    letters = [history[-1] for history in outcome.messages("dead-letters").values()]
    reasons = {base64.urlsafe_b64decode(letter["key"] + "=="): letter["reason"] for letter in letters}
    for key, words in bad.items():
        if words not in reasons.get(key, ""):
            yield f"{key} is not a dead letter with the reason {words!r}"
    for key in reasons.keys() - bad.keys():
        yield f"{key} was dead-lettered: {reasons[key]}"


def check(outcome, calm, bad):
    """What is wrong with a disturbed run."""
    return [
        *unlabelled(outcome, bad),
        *wrong_labels(outcome, calm),
        *wrong_counts(outcome, calm),
        *stale_dictionaries(outcome),
        *unanswered(outcome),
        *wrong_dead_letters(outcome, bad),
    ]
