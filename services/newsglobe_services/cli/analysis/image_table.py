"""An image as tables for people."""

from typing import TYPE_CHECKING

from newsglobe_services.cli.output import plain, print_table

if TYPE_CHECKING:
    from newsglobe.messages.images import Group, ImageReply, Span, Word

_EXAMPLE_WIDTH = 110


def print_image(reply: "ImageReply") -> None:
    """Print a reply's words, those of its other side, and its periods or groups."""
    where = f" in {reply.collection}" if reply.collection else ""
    units = f"{reply.inside:,} {reply.unit}s match, against {reply.outside:,}"
    when = _days(reply.query_span or reply.span)
    print(plain(f"The image of “{reply.query}”{where}{when}: {units} ({reply.scheme})"))
    if reply.both:
        print(f"Left out, as they fit both sides: {reply.both:,}")
    weight = "Summed weight" if reply.periods or reply.groups else "Weight"
    _print_words(reply.words, weight)
    if reply.against_words:
        _print_words(reply.against_words, weight, f"The other side{_days(reply.against_span)}")
    if reply.periods or reply.groups:
        _print_groups(reply)


def _print_groups(reply: "ImageReply") -> None:
    groups: list[Group] = [*reply.periods, *reply.groups]
    lists = {"Words": [group.words for group in groups]}
    if reply.against_words:
        lists["The other side"] = [group.against_words for group in groups]
    elif any(group.distinctive for group in groups):
        lists = {"Distinctive": [group.distinctive for group in groups]} | lists
    labels = [f"{period.label} (part)" if period.partial else period.label for period in reply.periods]
    labels += [group.label for group in reply.groups]
    rows = [
        (
            label,
            f"{group.items:,}",
            *(", ".join(word.word for word in words) or _why_none(group) for words in cells),
        )
        for label, group, *cells in zip(labels, groups, *lists.values(), strict=True)
    ]
    if reply.constant:
        print(plain(f"Constant: {', '.join(reply.constant)}"))
    print_table(("Period" if reply.periods else "Group", "Items", *lists), rows)
    if reply.ungrouped:
        print(f"Matching items in none of these: {reply.ungrouped:,}")


def _why_none(group: "Group") -> str:
    return "(none)" if group.words else "(too few items)"


def _days(span: "Span | None") -> str:
    return f", {span.since} to {span.until}" if span else ""


def _print_words(words: "list[Word]", weight: str, title: str | None = None) -> None:
    rows = [
        (
            word.word,
            f"{word.weight:6.2f}",
            f"{word.stability:.2f}",
            f"{word.inside:,}",
            f"{word.outside:,}",
            _example(word),
        )
        for word in words
    ]
    print_table(("Word", weight, "Stability", "Inside", "Outside", "Example"), rows, title)


def _example(word: "Word") -> str:
    from newsglobe.query.matching import passage
    from newsglobe.query.terms import phrase_of

    sought = list(map(phrase_of, word.forms))
    return passage(word.examples[0].text, sought, _EXAMPLE_WIDTH) if word.examples else ""
