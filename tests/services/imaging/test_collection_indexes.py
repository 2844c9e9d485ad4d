"""What a worker holds."""

from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from newsglobe import Corpus
from newsglobe.imaging.image import image_of
from newsglobe.kafka.record import KafkaRecord
from newsglobe.messages.images import ImageRequest
from newsglobe_services.imaging.collection_indexes import CollectionIndexes
from tests.library.imaging.invented import START, content, news

OFFSETS = {0: 5}


def record(item, forget=False):
    return KafkaRecord("classified", 0, 0, 0, item.key, None if forget else item.encode())


def holding(items, span_days=None):
    collections = CollectionIndexes("topic", span_days, offsets=OFFSETS)
    collections.apply(map(record, items))
    return collections


def ask(collections, query="iraq", **options):
    return image_of(collections.indexes["live"], ImageRequest.build(query, **options))


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.randoms(use_true_random=True), st.sampled_from(["l1lr", "bns"]), st.booleans())
def test_order_batches_repeats_revisions_and_forgetting_leave_no_mark(chance, scheme, paper):
    items, others = news(200, revision=2), news(60, seed=9)
    drafts = [
        item.model_copy(update={"revision": 1, "body": other.body})
        for item, other in zip(items, others, strict=False)
    ]
    relabelled = [item.model_copy(update={"revision": 1, "country": "IQ"}) for item in items[60:120]]
    records = [record(item) for item in items + items[::3] + drafts + relabelled + others]
    chance.shuffle(records)
    records += [record(item, forget=True) for item in others]
    collections = CollectionIndexes("topic", None)
    while records:
        size = chance.choice([1, 3, 50])
        collections.apply(records[:size])
        del records[:size]
        if chance.random() < 0.1:
            collections.unerased.add("live")
            collections.erase_deleted_text()
    options = {"scheme": scheme, "paper": paper}
    for query in ("iraq", "country:IQ"):
        assert content(ask(collections, query, **options)) == content(Corpus(items).image(query, **options))


def test_replaced_text_is_freed(monkeypatch):
    monkeypatch.setattr("newsglobe_services.imaging.collection_indexes._LEAST_WASTE", 10)
    items = news(200, revision=2)
    collections = holding(item.model_copy(update={"revision": 1, "title": "Draft"}) for item in items)
    collections.apply(map(record, items))
    assert len(collections.indexes["live"].held.values) == 200
    assert content(ask(collections)) == content(Corpus(items).image("iraq"))
    collections.apply(record(item, forget=True) for item in items)
    assert collections.indexes == {}


def test_the_span_runs_back_from_the_newest_day_that_is_not_in_the_future(items):
    misdated = items[0].model_copy(update={"id": "x", "published": datetime.now(UTC) + timedelta(days=900)})
    first, last = ((START + timedelta(days=days)).date() for days in (90, 119))
    for ordered in (items, items[::-1]):
        reply = ask(holding([misdated, *ordered], span_days=30), until=last)
        assert (reply.span.since, reply.span.until) == (first, last)
        assert content(reply) == content(Corpus(items).image("iraq", since=first))
