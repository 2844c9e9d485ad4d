"""The main text of an article's web page."""

import re

from newsglobe.reading.decoding import HTML_DECLARATION, decode
from newsglobe.text.words import words_of

# In bytes of UTF-8, which measure scripts with and without spaces about alike.
_SHORTEST_BODY = 300
_LONGEST_TEASER = 1500
_STEM_LETTERS = 5
_NOT_FREE = re.compile(
    r"""isAccessibleForFree["']?\s*(?::|content=)\s*["']?false|content_tier["']\s+content=["']locked""",
    re.IGNORECASE,
)
_PAYWALL = re.compile(
    r"(?:subscribe|subscription|sign in|sign up|log in|register|account)\b[^.!?]{0,60}\b"
    r"(?:to (?:continue|keep|read|unlock)|for (?:full|unlimited))|to (?:continue|keep) reading|"
    r"already an? (?:subscriber|member)|subscribers? only|(?:for|to) (?:our |paid )?subscribers|"
    r"free articles?\b|réservée? aux abonnés|abonnez-vous|déjà abonné|weiterlesen mit|jetzt weiterlesen|"
    r"bereits abonnent|nur für abonnenten|para seguir leyendo|(?:solo|exclusivo) para (?:suscriptores|"
    r"assinantes)|riservato agli abbonati|abbonati per|alleen voor abonnees|dla (?:prenumeratorów|"
    r"subskrybentów)|(?:только|доступ\w*) (?:для подписчиков|по подписке)|有料会員|会員限定|订阅后|للمشتركين",
    re.IGNORECASE,
)
_CONSENT = re.compile(r"cookie|consent|traceurs|einwilligung|çerez|куки|クッキー", re.IGNORECASE)


def article_body(page: bytes, charset: str | None, headline: str, lead: str = "") -> str | None:
    """Return a page's main text, with a blank line between paragraphs.

    Return None if the page does not hold the story with this headline and lead, as when it is a paywall or
    asks for consent.
    """
    import trafilatura

    markup = decode(page, charset, HTML_DECLARATION)
    text = trafilatura.extract(markup, include_comments=False, favor_precision=True) or ""
    paragraphs = [paragraph for line in text.splitlines() if (paragraph := " ".join(line.split()))]
    if paragraphs and words_of(paragraphs[0]) == words_of(headline):
        del paragraphs[0]
    body, story = "\n\n".join(paragraphs), f"{headline} {lead}"
    if len(body.encode()) < _SHORTEST_BODY or _is_teaser(paragraphs, markup):
        return None
    return body if _tells(body, story) and not _asks_for_consent(paragraphs, story) else None


def _is_teaser(paragraphs: list[str], markup: str) -> bool:
    """Whether little text comes before an offer to subscribe, or on a page that is marked as paid."""
    offer = next((place for place, text in enumerate(paragraphs) if _PAYWALL.search(text)), None)
    is_short = len(" ".join(paragraphs[:offer]).encode()) < _LONGEST_TEASER
    if offer is None:
        return is_short and bool(_NOT_FREE.search(markup))
    # A whole article may have such an offer between its paragraphs.
    return is_short and len(" ".join(paragraphs[offer:]).encode()) < _LONGEST_TEASER


def _asks_for_consent(paragraphs: list[str], story: str) -> bool:
    about_cookies = sum(len(text) for text in paragraphs if _CONSENT.search(text))
    return about_cookies * 3 > sum(map(len, paragraphs)) and not _CONSENT.search(story)


def _tells(body: str, story: str) -> bool:
    """Whether the text has a quarter of the story's longer words. This needs no list for any language."""
    sought = _stems(story)
    return len(sought & _stems(body)) * 4 >= len(sought)


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in words_of(text) if len(word.encode()) >= 4}
