"""The settings of ingest."""

from pathlib import Path

from pydantic import Field

from newsglobe_services.runtime.settings import Settings


class IngestSettings(Settings):
    """Adds the variables of ingest to those that all services share."""

    feeds: Path | None = Field(
        None,
        description="OPML, or one address a line, to subscribe to at start, in place of the shipped list.",
    )
    feed_min_interval: float = Field(120, gt=0, description="Seconds between polls of the busiest feeds.")
    feed_max_interval: float = Field(3600, gt=0, description="Seconds between polls of the quietest feeds.")
    feed_requests_per_host: int = Field(4, ge=1, description="Requests at once to one host, per replica.")
    article_interval: float = Field(5, gt=0, description="Seconds between requests for one site's articles.")
    feed_memory_days: int = Field(
        90, ge=14, description="Days for which an entry is recognised after it has left its feed."
    )
