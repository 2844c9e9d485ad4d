"""An alert as plain text, for people."""

import re
from urllib.parse import quote

from newsglobe.messages.alerts import Alert, Headline

_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)


def link_of(headline: Headline) -> str | None:
    """Return a headline's address if it is a web page's, in a form that no markup can hide in."""
    url = headline.url or ""
    return quote(url, safe="/:?#&=%+,;~") if _WEB_ADDRESS.match(url) else None


def alert_text(alert: Alert) -> str:
    """Return why the alert fired, and its headlines with their sources and links."""
    parts = [alert.reason]
    for headline in alert.headlines:
        about = [headline.source, headline.sources and f"{headline.sources} sources"]
        credit = ", ".join(str(part) for part in about if part)
        line = f"{headline.title} ({credit})" if credit else headline.title
        parts.append("\n".join(filter(None, [line, link_of(headline)])))
    return "\n\n".join([*parts, f"Rule: {alert.rule_name}. Alert: {alert.id}."])
