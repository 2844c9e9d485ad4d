"""Links to stories: without their tracking, and in one spelling."""

import re
from urllib.parse import unquote, urljoin, urlsplit

from newsglobe.reading.feeds.address import MASK

_TRACKING = re.compile(
    r"(?:utm|at|ns|mc|pk|mtm|wt|hsa|itm|ga)[_.]\w[\w.]*|_ga|_gl|_hs\w+|\w*clid|igshid|mkt_tok|guccounter|ito|"
    r"xtor|xtref|maca|traffic_source|cmp|cmpid|ocid|icid|ncid|intcmp|smid|smtyp|emc|partner|ref|referrer|"
    r"ref_src|rss|from_?rss|feed_?(?:type|name)|ftag|mbid|mod|oc|srnd|taid|campaign(?:_?id)?",
    re.IGNORECASE,
)
_FROM_A_FEED = re.compile(r"(?:rss|atom|feed)(?:$|[\W_])|rss", re.IGNORECASE)
_ARTICLE_PATH = re.compile(r"\d|(?:[^\W_]+[-_]){3}|[^\x00-\x7f]{8}")


def clean_link(link: str, base: str | None = None) -> str | None:
    """Return an absolute web address without tracking or a password, or None if the link is not one."""
    try:
        parts = urlsplit(urljoin(base or "", link.strip()))
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not parts.hostname or len(link) > 4000:
        return None
    return parts._replace(
        netloc=parts.netloc.rpartition("@")[2].lower(),
        query=_without_tracking(parts.query),
        fragment=_without_tracking(parts.fragment),
    ).geturl()


def link_identity(link: str, *, with_fragment: bool = False) -> str:
    """Return a text that is equal for all spellings of one page's address."""
    cleaned = clean_link(link)
    if cleaned is None:
        return link
    parts = urlsplit(cleaned)
    identity = site_of(cleaned) + unquote(parts.path).rstrip("/")
    if parts.query:
        identity += "?" + "&".join(sorted(map(unquote, parts.query.split("&"))))
    is_route = parts.fragment.startswith(("!", "/"))
    return f"{identity}#{parts.fragment}" if parts.fragment and (with_fragment or is_route) else identity


def site_of(link: str) -> str:
    """Return a link's host, without a usual port or a prefix such as "www."."""
    site = urlsplit(link).netloc.removesuffix(":80").removesuffix(":443")
    return site.removeprefix("www.").removeprefix("m.").removeprefix("amp.")


def is_permalink(identity: str) -> bool:
    """Return whether a link looks made for one story, unlike `/briefing`, which changes daily."""
    return bool(_ARTICLE_PATH.search(identity.partition("/")[2] or identity.partition("?")[2]))


def _without_tracking(query: str) -> str:
    def tracks(pair: str) -> bool:
        name, _, value = pair.partition("=")
        # These names select the page on some sites, so their value has to give them away.
        if name.lower() in ("source", "src", "from", "via", "origin", "cid"):
            return bool(_FROM_A_FEED.match(value))
        return MASK in pair or bool(_TRACKING.fullmatch(name))

    return "&".join(pair for pair in query.split("&") if pair and not tracks(pair)) if query else ""
