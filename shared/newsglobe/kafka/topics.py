"""The names of the topics, without their prefix."""

from enum import StrEnum


class Topic(StrEnum):
    """A topic of the pipeline. `Connection.topic` gives its full name."""

    ITEMS = "items"
    CLASSIFIED = "classified"
    EVENTS = "events"
    ALERTS = "alerts"
    SCORES = "scores"
    IMAGE_REQUESTS = "image-requests"
    IMAGE_REPLIES = "image-replies"
    DEAD_LETTERS = "dead-letters"
    TOKENS = "tokens"
    REQUEUED = "requeued"
    REPLAYS = "replays"
    SUBSCRIPTIONS = "subscriptions"
    FEED_STATE = "feed-state"
    FEED_ENTRIES = "feed-entries"
    CORRECTIONS = "corrections"
    SAVED_QUERIES = "saved-queries"
    ALERT_RULES = "alert-rules"
    DELIVERIES = "deliveries"
    HEARTBEATS = "heartbeats"
    ANALYSIS = "analysis"
    UNCHECKED = "unchecked"
    DELETIONS = "deletions"
    TOPIC_SETTINGS = "topic-settings"


SCALED_TOPICS = frozenset(
    {Topic.ITEMS, Topic.REQUEUED, Topic.TOKENS, Topic.CLASSIFIED, Topic.IMAGE_REQUESTS}
    | {Topic.SUBSCRIPTIONS, Topic.FEED_ENTRIES}
)
"""The topics that an operator may give more partitions, and whose readers must soon notice."""
