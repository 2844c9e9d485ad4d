"""One image for each period, source or country, with what is constant and what is distinctive."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from newsglobe.imaging.errors import NoImageError
from newsglobe.imaging.image_words import (
    FoundWord,
    count_as_search_does,
    find_words,
    ranked,
    sentences_with_forms,
    with_evidence,
)
from newsglobe.imaging.index.postings import merged
from newsglobe.imaging.index.search import distinct
from newsglobe.imaging.periods import periods_over
from newsglobe.imaging.selection.comparison import Comparison
from newsglobe.imaging.selection.matches import matching_rows
from newsglobe.messages.images import MAX_GROUPS, Group, ImageReply, ImageRequest, Word
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.query.fields import value_key
from newsglobe.query.tree import Dated, FieldValue, Query

_CONSTANT_SHARE = 2 / 3
# Among thousands of words, some set any group apart by chance.
_LEAST_STABILITY = 0.2


def break_down(
    reply: ImageReply, comparison: Comparison, lexicon: Lexicon, between_groups: Callable[[], None]
) -> None:
    """Fill a reply's periods or groups, each with the image that a request for it alone would get.

    The reply's own words are theirs, summed as in the paper's Table 1. Raises `NoImageError`.
    """
    request = comparison.request
    _require_one_division(request)
    parts = _divide(reply, comparison, lexicon)

    def words_of(some: Comparison) -> list[FoundWord]:
        with suppress(NoImageError):
            return find_words(some, lexicon)[0]
        return []

    images, against_images, contrasts = [], [], []
    for group, query in parts:
        between_groups()
        items = matching_rows(comparison.index, query)
        part = comparison.within(query, items)
        group.items, group.search = part.count_items(part.rows[0]), str(part.searches[0])
        images.append(words_of(part))
        against_images.append(words_of(part.reversed()) if part.second else [])
        contrasts.append(
            [] if part.second or request.paper else words_of(comparison.against_the_rest(query, items))
        )
    if not any(images):
        message = f"no {request.by} has the {request.min_items} matching items that an image needs"
        raise NoImageError("too_few", message)

    rows, against_rows, _ = map(_same_words, (images, against_images, contrasts))
    least = max(2, _CONSTANT_SHARE * sum(map(bool, images)))
    constant = ranked([_summed(row) for row in rows if len(row) >= least], request.paper)
    forms = {form for word, *_ in constant for form in word.forms}
    for (group, _), image, against, contrast in zip(parts, images, against_images, contrasts, strict=True):
        group.words, group.against_words = [word for word, *_ in image], [word for word, *_ in against]
        group.distinctive = [
            word
            for word, *_ in contrast
            if word.stability >= _LEAST_STABILITY and forms.isdisjoint(word.forms)
        ]
    reply.constant = [word.word for word, *_ in constant]
    reply.ungrouped = reply.items - sum(group.items for group, _ in parts)
    reply.words = _summary(comparison, rows)
    if comparison.second:
        reply.against_words = _summary(comparison.reversed(), against_rows)


def _require_one_division(request: ImageRequest) -> None:
    if against := request.against:
        clashes = {
            "source": (against.sources, "other sources"),
            "country": (against.country, "another country"),
        }
        given, other = clashes.get(request.by or "", (against.since or against.until, "other dates"))
        if given:
            raise NoImageError("bad_request", f"an image by {request.by} cannot be set against {other}")


def _divide(reply: ImageReply, comparison: Comparison, lexicon: Lexicon) -> Sequence[tuple[Group, Query]]:
    """Give the reply its empty periods or groups, and return each with the query for its items."""
    request, index = comparison.request, comparison.index
    items = distinct(index.rows(comparison.unit).items.values[comparison.rows[0]])
    if request.by in ("source", "country"):
        column, classes = (
            index.column(request.by)[items],
            {value_key(name): name for name in lexicon.countries},
        )
        sizes = {index.values.strings[value]: size for value, size in Counter(column.tolist()).items()}
        parts = []
        for key in sorted(filter(None, sizes), key=lambda key: (-sizes[key], key))[:MAX_GROUPS]:
            if sizes[key] >= request.min_items:
                own = items[column == index.values[key]]
                source = index.item(own[index.column("key")[own].argmin()]).source
                label = source if request.by == "source" else classes.get(key)
                parts.append((Group(label=label or key.upper(), items=0), FieldValue(request.by, key)))
        reply.groups = [group for group, _ in parts]
        return parts
    if request.by and reply.span:
        reply.periods = periods_over(
            index.column("time")[items], request.by, request.min_items, request.k, reply.span
        )
    return [(period, Dated(period.since, period.until)) for period in reply.periods]


def _same_words(images: list[list[FoundWord]]) -> list[list[FoundWord]]:
    """Return the words of several images in rows that share a form. Each row gets one name, for a chart."""
    rows: list[list[FoundWord]] = []
    row_of_form: dict[str, int] = {}
    for image in images:
        taken: set[int] = set()
        for each in image:
            names = list(filter(None, [*each.word.forms, each.lemma]))
            known = (row_of_form[form] for form in names if form in row_of_form)
            number = next((number for number in known if number not in taken), len(rows))
            if number == len(rows):
                rows.append([])
            rows[number].append(each)
            taken.add(number)
            for form in names:
                row_of_form.setdefault(form, number)
    for row in rows:
        counts: Counter[str] = Counter()
        for word, *_ in row:
            counts[word.word] += word.inside
        for word, *_ in row:
            word.word = max(counts, key=counts.__getitem__)
    return rows


def _summary(comparison: Comparison, rows: list[list[FoundWord]]) -> list[Word]:
    """Return the heaviest rows as words. By default their counts are of all the matches, chosen or not."""
    request = comparison.request
    found = ranked(list(map(_summed, rows)), request.paper)[: request.k]
    if not request.paper:
        for word, *_ in found:
            count_as_search_does(comparison, word, sentences_with_forms(comparison, word.forms))
    return with_evidence(comparison, found)


def _summed(row: list[FoundWord]) -> FoundWord:
    words = [word for word, *_ in row]
    weight = sum(abs(word.weight) for word in words)
    total = Word(
        word=words[0].word,
        forms=list(dict.fromkeys([words[0].word, *(form for word in words for form in word.forms)])),
        weight=round(weight, 6),
        stability=round(sum(abs(word.weight) * word.stability for word in words) / (weight or 1), 3),
        inside=sum(word.inside for word in words),
        outside=sum(word.outside for word in words),
    )
    return FoundWord(total, merged([each.sentences for each in row]))
