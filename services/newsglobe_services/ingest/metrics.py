"""The Prometheus metrics of ingest. None names a feed: a thousand feeds would make a thousand series."""

from prometheus_client import Counter, Gauge, Histogram

POLLS = Counter("newsglobe_feed_polls", "Polls of feeds.", ["outcome"])
ERRORS = Counter("newsglobe_feed_errors", "Failed polls of feeds.", ["kind"])
ITEMS = Counter("newsglobe_feed_items", "Items that Kafka has taken from feeds.", ["kind"])
ARTICLES = Counter("newsglobe_feed_articles", "Article pages that were tried.", ["outcome"])
FETCH_SECONDS = Histogram(
    "newsglobe_feed_fetch_seconds", "Time to fetch a feed.", buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20)
)
FEEDS = Gauge("newsglobe_feeds", "Feeds that this process polls.")
FAILING = Gauge("newsglobe_feeds_failing", "Those of them whose last poll failed.")
