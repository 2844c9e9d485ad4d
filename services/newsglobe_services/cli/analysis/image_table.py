"""An image as tables for people."""

from typing import TYPE_CHECKING

from newsglobe_services.cli.output import plain, print_table

if TYPE_CHECKING:
    from newsglobe.messages.images import ImageReply, Word

_EXAMPLE_WIDTH = 110


def print_image(reply: "ImageReply") -> None:
    """Print a reply's words, those of its other side, and its periods."""
    units = f"{reply.inside:,} {reply.unit}s match, against {reply.outside:,}"
    where = f" in {reply.collection}" if reply.collection else ""
    when = f", {reply.span.since} to {reply.span.until}" if reply.span else ""
    print(plain(f"The image of “{reply.query}”{where}{when}: {units} ({reply.scheme})"))
    _print_words(reply.words, "Summed weight" if reply.periods else "Weight")
    if reply.against_words:
        _print_words(reply.against_words, "Weight", "The other side")
    if reply.periods:
        rows = [
            (
                period.label,
                f"{period.items:,}",
                ", ".join(word.word for word in period.words) or "(too few items)",
            )
            for period in reply.periods
        ]
        print_table(("Period", "Items", "Words"), rows)


def _print_words(words: "list[Word]", weight: str, title: str | None = None) -> None:
    rows = [
        (word.word, f"{word.weight:6.2f}", f"{word.inside:,}", f"{word.outside:,}", _example(word))
        for word in words
    ]
    print_table(("Word", weight, "Inside", "Outside", "Example"), rows, title)


def _example(word: "Word") -> str:
    from newsglobe.query.matching import passage
    from newsglobe.query.terms import phrase_of

    return passage(word.examples[0].text, [phrase_of(word.word)], _EXAMPLE_WIDTH) if word.examples else ""
