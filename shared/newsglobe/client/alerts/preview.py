"""Shows what a rule would have sent on the news that a pipeline has stored."""

from functools import partial

from newsglobe.alerts.preview import past_alerts
from newsglobe.alerts.rules import parse_rule_query
from newsglobe.client.labelled import check_names
from newsglobe.errors import NotFoundError
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.latest import LatestRecords
from newsglobe.kafka.topics import Topic
from newsglobe.messages.alerts import Alert, Rule
from newsglobe.messages.items import Labelled, item_key, split_key


def alerts_on_stored_news(connection: Connection, rule: Rule, collection: str | None = None) -> list[Alert]:
    """Return the rule's alerts on a collection: by default its own or, if that is empty, the last archive.

    Raises `NotFoundError` if the collection that is named has no item.
    """
    check_names(connection, partial(parse_rule_query, rule.query))
    with LatestRecords.of(connection, Topic.CLASSIFIED) as stored:
        names = list({split_key(record.key or b"")[0]: None for record in stored})
        if collection and collection not in names:
            raise NotFoundError(
                f"there is no collection {collection}; there are: {', '.join(names) or 'none'}"
            )
        name = collection or (rule.collection if rule.collection in names or not names else names[-1])
        items = stored.messages(Labelled, item_key(name, ""))
        return list(past_alerts(items, rule.model_copy(update={"collection": name})))
