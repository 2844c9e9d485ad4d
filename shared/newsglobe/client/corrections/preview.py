"""Works out which stored labels a taught name would change, and changes nothing."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime

from pydantic import BaseModel, Field

from newsglobe.client.corrections.finding import current_records, name_test
from newsglobe.client.corrections.state import Corrections
from newsglobe.client.replay.runs import read_replays
from newsglobe.client.scores import ScoreReader
from newsglobe.kafka.connection import Connection
from newsglobe.kafka.reader import TopicReader
from newsglobe.kafka.topics import Topic
from newsglobe.messages.corrections import Correction
from newsglobe.messages.items import Labelled
from newsglobe.newsmap.labelling.label import label
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.seeds.tokens import Tokenizer
from newsglobe.text.quoting import title_or_opening


class LabelChange(BaseModel):
    """A stored item whose country changes."""

    collection: str
    id: str
    published: datetime | None
    title: str = Field(description="The headline, or else the opening of the text.")
    before: str | None
    after: str | None


class CorrectionEffect(BaseModel):
    """What a correction, or its undoing, does to the stored labels."""

    correction: Correction
    items: int = Field(description="The stored items that it bears on, whether or not their country changes.")
    changed: list[LabelChange] = Field(description="Newest first.")


def effect_of(correction: Correction, outcomes: list[tuple[Labelled, str | None]]) -> CorrectionEffect:
    """Return the effect, given each stored label with its country afterwards."""
    changed = [
        LabelChange(
            collection=item.collection,
            id=item.id,
            published=item.published,
            title=title_or_opening(item, 300),
            before=item.country,
            after=after,
        )
        for item, after in outcomes
        if after != item.country
    ]
    changed.sort(
        key=lambda each: (each.published.timestamp() if each.published else 0, each.id), reverse=True
    )
    return CorrectionEffect(correction=correction, items=len(outcomes), changed=changed)


def labels_with(connection: Connection, name: str) -> list[Labelled]:
    """Return the stored labels of the items that have the name."""
    with TopicReader(connection, Topic.CLASSIFIED) as reader:
        return [Labelled.decode(record.value or b"") for record in current_records(reader, name_test(name))]


def preview_name(connection: Connection, taught: Correction, lexicon: Lexicon) -> CorrectionEffect:
    """Return what teaching a name would do. `lexicon` is the pipeline's, without the taught names."""
    lexicon = Corrections({**Corrections.read(connection).records, taught.key: taught}).extend(lexicon)
    items = labels_with(connection, taught.name or "")
    outcomes = [(item, item.country) for item in items if item.corrected]
    outcomes += _labelled_anew(connection, [item for item in items if not item.corrected], lexicon)
    return effect_of(taught, outcomes)


def _labelled_anew(
    connection: Connection, items: list[Labelled], lexicon: Lexicon
) -> Iterator[tuple[Labelled, str | None]]:
    """Each is labelled as the classifier would: with the newest scores that have seen nothing later."""
    replays, tokenizer = read_replays(connection), Tokenizer(lexicon)
    days: dict[tuple[str, date | None], list[Labelled]] = defaultdict(list)
    for item in items:
        undated_day = replays[item.collection].undated_day if item.collection in replays else None
        days[item.collection, item.published.date() if item.published else undated_day].append(item)
    with ScoreReader(connection) as scores:
        for (collection, day), group in days.items():
            manifest = scores.versions.latest(collection, day)
            labels = label(tokenizer.tokenize(group), scores.load(manifest) if manifest else None, lexicon)
            yield from ((item, found.country) for item, found in zip(group, labels, strict=True))
