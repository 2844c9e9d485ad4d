"""What feeds add around a story: invitations to click, footers and publishers' names."""

import html
import re

from newsglobe.reading.feeds.links import link_identity
from newsglobe.reading.plain_text import line_of, paragraphs_of

_READ_ON = (
    "Continue reading|Keep reading|Read more|Read on|Read (?:the )?(?:full|whole|rest of (?:the|this)) "
    "(?:story|article|post|entry)|View entire post|Click here (?:to read|for) (?:more|the full story)|"
    "Lire la suite|Lire l['’]article|Continuer la lecture|Weiterlesen|Mehr lesen|Leer más|Seguir leyendo|"
    "Sigue leyendo|Leia mais|Continue lendo|Leggi tutto|Continua a leggere|Lees verder|Lees meer|"
    "Читать далее|Читать дальше|続きを読む|阅读全文"
)
_DECORATION = r"[\s.…:»›→>\])]*"
_SENTENCE_START = r"(?:^|(?<=[.!?…。\])\"”’»])\s*)"
_THE_POST = (
    "The (?:post|article)|Der Beitrag|L['’]article|Cet article|La entrada|O post|L['’]articolo|Het bericht"
)
_APPEARED_FIRST = (
    "appeared first on|first appeared on|erschien zuerst auf|est apparu en premier sur|"
    "se publicó primero en|aparece primero en|apareceu primeiro em|proviene da|verscheen eerst op"
)
_ENDINGS = re.compile(
    # The invitation starts a sentence or ends in a flourish, unlike "urged pupils to read more".
    rf"{_SENTENCE_START}[\[(]?(?i:{_READ_ON})(?: here| (?:at|on) \S+(?: \S+){{0,2}})?{_DECORATION}$"
    rf"|\s[\[(]?(?:{_READ_ON})(?:\s*(?:\.\.\.|[…»›→>\])]){_DECORATION})?$"
    rf"|\s*\b(?:{_THE_POST}) .{{1,300}} (?:{_APPEARED_FIRST}) .{{1,100}}$"
    r"|^(?:Comments|(?:This|The) (?:article|story|post) (?:was )?originally (?:appeared|published) .{1,100})$"
    rf"|{_SENTENCE_START}(?:- )?(?:Subscribe to our|(?:Follow|Find|Like) us on) .*$|^(?:#\w+ ?)+$"
    r"|\s*submitted by /u/\S+.{0,40}$|\s*\[(?i:more|mehr|suite|más|mais)\]$"
)
_TIME_STAMP = re.compile(r"(?:\w+\.?,? ){2,3}20\d\d,? \d\d?:\d\d(?: ?[AP]M)?")
_CUT_MARK = re.compile(r"\s*\[(?:…|\.\.\.)\]$")
_TAIL = 600
_LINK = re.compile(r"<a\s([^<>]*)>((?:(?!<a\s).){0,1000}?)</a>", re.IGNORECASE | re.DOTALL)
_HREF = re.compile(r"""href\s*=\s*["']?([^"'\s]+)""", re.IGNORECASE)
_STARTS_READ_ON = re.compile(rf"\W*(?:{_READ_ON})\b", re.IGNORECASE)
_OUTLET_AFTER_HEADLINE = re.compile(r"</a>(?:\s|&nbsp;)*<font\b")
_TITLE_PARTS = re.compile(r" [-–—|>»/·] | ?:+ ")
_DOMAIN_ENDING = re.compile(r"\.[\w.]+")
_NOT_A_NAME = {"the", "news", "world", "in", "de", "la", "of"}
_SUFFIX_SEPARATORS = (" - ", " – ", " — ", " | ")


def story_paragraphs(text: str, *, is_html: bool, link: str | None) -> list[str]:
    """Return the paragraphs of a summary or full text, without what the feed appended."""
    if "</a>" in text:
        text = _LINK.sub(lambda anchor: "" if _is_read_on(anchor, link) else anchor[0], text)
    paragraphs = paragraphs_of(text, is_html=is_html)
    if paragraphs and _TIME_STAMP.fullmatch(paragraphs[0]):
        del paragraphs[0]
    while paragraphs:
        last = paragraphs[-1].removesuffix("[]").rstrip()
        if found := _ENDINGS.search(last, max(len(last) - _TAIL, 0)):
            last = last[: found.start()]
        if last == paragraphs[-1] and any(map(str.isalnum, last)):
            paragraphs[-1] = last[:-12] + _CUT_MARK.sub("…", last[-12:])
            break
        paragraphs[-1:] = [last] if any(map(str.isalnum, last)) else []
    return paragraphs


def lists_headlines(markup: str) -> bool:
    """Return whether an aggregator's summary is only linked headlines, each followed by its outlet."""
    return markup.lstrip().startswith(("<ol", "<ul", "<a ")) and bool(_OUTLET_AFTER_HEADLINE.search(markup))


def without_publisher(title: str, publisher: str) -> str:
    """Return the title without an ending such as " - Publisher"."""
    for separator in _SUFFIX_SEPARATORS:
        suffix = separator + publisher
        if title[-len(suffix) :].casefold() == suffix.casefold():
            return without_publisher(title[: -len(suffix)], publisher)
    return title


def publisher_in(feed_title: str, site: str) -> str:
    """Return the part of a title such as "World news | The Guardian" that names the site, else all."""
    domain = re.sub(r"\W", "", site.rpartition(".")[0])

    def letters_in_domain(part: str) -> int:
        words = {re.sub(r"\W", "", word) for word in _DOMAIN_ENDING.sub("", part.lower()).split()}
        return sum(len(word) for word in words - _NOT_A_NAME if len(word) > 1 and word in domain)

    best = max(_TITLE_PARTS.split(feed_title), key=letters_in_domain)
    return best if letters_in_domain(best) else feed_title


def _is_read_on(anchor: re.Match[str], link: str | None) -> bool:
    words = line_of(anchor[2])
    if _STARTS_READ_ON.match(words) or "more-link" in anchor[1]:
        return True
    # In any language, a word or two that close the text and lead to the story itself.
    href = _HREF.search(anchor[1])
    if not (link and href and len(words.split()) <= 3 and len(words) <= 25):
        return False
    after = anchor.string[anchor.end() : anchor.end() + _TAIL]
    return link_identity(html.unescape(href[1])) == link_identity(link) and not any(
        map(str.isalnum, "".join(paragraphs_of(after, is_html=True)))
    )
