"""An alert as plain text, for people."""

from urllib.parse import quote

from newsglobe.messages.alerts import Alert, Headline
from newsglobe.text.quoting import web_link


def link_of(headline: Headline) -> str | None:
    """Return a headline's address if it is a web page's, in a form that no markup can hide in."""
    url = web_link(headline.url)
    return url and quote(url, safe="/:?#&=%+,;~")


def alert_text(alert: Alert) -> str:
    """Return why the alert fired, and its headlines with their sources and links."""
    parts = [alert.reason]
    for headline in alert.headlines:
        about = [headline.source, headline.sources and f"{headline.sources} sources"]
        credit = ", ".join(str(part) for part in about if part)
        line = f"{headline.title} ({credit})" if credit else headline.title
        parts.append("\n".join(filter(None, [line, link_of(headline)])))
    return "\n\n".join([*parts, f"Rule: {alert.rule_name}. Alert: {alert.id}."])
