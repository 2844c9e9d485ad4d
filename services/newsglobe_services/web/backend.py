"""Everything that the routes draw on."""

import sqlite3
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field

from newsglobe.client.client import Client
from newsglobe.client.corrections.state import CorrectionReader
from newsglobe.client.feeds import list_feeds
from newsglobe.messages.base import LIVE
from newsglobe.messages.images import ImageReply, ImageRequest
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.fields import FIELDS, KnownValues, WithEvents, field_value, value_key
from newsglobe.query.tree import FieldValue
from newsglobe_services.runtime.dead_letters import read_dead_letters
from newsglobe_services.runtime.process.health import Health
from newsglobe_services.runtime.status.report import read_status
from newsglobe_services.web.dictionaries import Dictionaries
from newsglobe_services.web.event_index import EventIndexProjection
from newsglobe_services.web.limits import ConcurrencyLimit, SharedReading
from newsglobe_services.web.settings import WebSettings
from newsglobe_services.web.store.coverage import stored_values
from newsglobe_services.web.store.database import Database

MAX_IMAGES = 8
MAX_DICTIONARY_REQUESTS = 16
MAX_CORRECTIONS = 4
MAX_STREAMS = 100
IMAGE_WAIT = timedelta(seconds=30)


class DeadLetterRow(BaseModel):
    """A dead letter is listed without the record that failed."""

    id: str = Field(description="Service, topic, partition and offset, as `newsglobe dead-letters` takes it.")
    service: str
    reason: str
    failed_at: datetime


class Backend:
    """Holds the store, the shared readings and the limits that the routes use."""

    def __init__(self, settings: WebSettings, health: Health, database: Database, lexicon: Lexicon) -> None:
        self.settings, self.health, self.database, self.lexicon = settings, health, database, lexicon
        self.events = EventIndexProjection()
        self.dictionaries = Dictionaries(settings)
        self.status = SharedReading(lambda: read_status(settings))
        self.feeds = SharedReading(lambda: list_feeds(settings))
        self.dead_letters = SharedReading(self._read_letters)
        self.streams = ConcurrencyLimit(MAX_STREAMS, "event streams")
        self.dictionary_requests = ConcurrencyLimit(MAX_DICTIONARY_REQUESTS, "requests for names or labels")
        self.corrections = CorrectionReader(settings)
        self.correcting = ConcurrencyLimit(MAX_CORRECTIONS, "corrections")
        self._images = ConcurrencyLimit(MAX_IMAGES, "image requests")
        self._client = Client(settings)

    def known_values(self, db: sqlite3.Connection, collection: str | None) -> KnownValues:
        """Return what a query may name: the lexicon's classes, and the collection's values and events."""

        def values(field: str) -> list[str]:
            classes = self.lexicon.countries if FIELDS[field].is_label else ()
            return [*stored_values(db, field, collection), *classes]

        return WithEvents(values, lambda event: self.events.index.item_ids(collection or LIVE, event))

    def code_of(self, given: str) -> str:
        """Return the label that a code, a country's name or a class stands for, or raise `QueryError`."""
        if self.lexicon.seed_words(given):
            return given
        with self.database.snapshot() as db:
            labels = self.known_values(db, None)("country")
        found = field_value("country", given, lambda _: labels)
        assert isinstance(found, FieldValue)
        value = found.value
        return next((label for label in labels if value_key(label) == value), value.upper())

    def ask_for_image(self, request: ImageRequest) -> ImageReply:
        """Return the imaging service's reply. Raises `BusyError` or `UnavailableError` if there is none."""
        with self._images.admit():
            request.deadline = datetime.now(UTC) + IMAGE_WAIT
            return self._client.ask(request)

    def _read_letters(self) -> list[DeadLetterRow]:
        letters = reversed(read_dead_letters(self.settings))
        return [DeadLetterRow.model_validate(letter, from_attributes=True) for letter in letters]
