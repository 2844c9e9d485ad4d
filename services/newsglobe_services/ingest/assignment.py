"""Says which feeds are this replica's: those whose id hashes to one of its partitions of `subscriptions`.

Every replica reads the whole topic, since after partitions were added a feed's records can lie in several.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from newsglobe.kafka.compacted import LatestMessages, read_latest
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.feeds import FeedState, Subscription
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.retry import retry_outages
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.runtime.share import WorkShare


class FeedAssignment(NamedTuple):
    """Holds the feeds that are this replica's to poll."""

    subscriptions: list[Subscription]
    # The stored states of those feeds that were not in the last assignment.
    states: list[FeedState]
    # Of every replica's feeds, since one item can be in several.
    groups: dict[str, list[str]]


def follow_assignment(
    settings: Settings, health: Health, share: WorkShare, announce: Callable[[FeedAssignment], object]
) -> None:
    """Call `announce` whenever the subscriptions or this replica's share change, until the service stops."""
    table, assigned, known = LatestMessages(Subscription), None, set[str]()
    with retry_outages(health, lambda: TopicReader(settings, Topic.SUBSCRIPTIONS, follow=True)) as reader:
        retry_outages(health, lambda: table.apply(reader.catch_up()))
        while not health.stopping.is_set():
            table.apply(records := retry_outages(health, partial(reader.poll, 1 if assigned else 0.1)))
            # Polls carry on while the group settles, since most feeds will stay. New ones wait, or two
            # replicas would both take them.
            before, assigned = assigned, share.assigned
            if assigned is None or (assigned == before and not records):
                continue
            feeds = {feed.id: feed for feed in table.rows.values() if assigned.owns(feed.id)}
            groups = {feed.id: feed.groups for feed in table.rows.values() if feed.groups}
            # A feed that is new here may have a past: with another replica, in an earlier run or in a backup.
            states = retry_outages(health, partial(_stored_states, settings, feeds.keys() - known))
            announce(FeedAssignment(list(feeds.values()), states, groups))
            known = set(feeds)


def _stored_states(settings: Settings, feed_ids: set[str]) -> list[FeedState]:
    stored = read_latest(settings, Topic.FEED_STATE, FeedState).values() if feed_ids else ()
    return [state for state in stored if state.id in feed_ids]
