"""A feed's address, and the passwords and tokens in it."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from html import escape
from typing import Self
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlsplit

import webencodings

from newsglobe.errors import InputError

MASK = "***"
# Any other parameter may be a token, whatever its name.
_HARMLESS = re.compile(
    r"q|query|search|hl|gl|ceid|lang|language|locale|format|type|output(?:type)?|feed|alt|view|section|"
    r"cat|category|topic|tag|edition|region|country|channel_id|playlist_id|page|limit|count|sort",
    re.IGNORECASE,
)
_SECRET_NAME = re.compile(r"token|key|secret|pass|pwd|auth|sig|session|credential|private", re.IGNORECASE)
_SECRET_FOLDER = re.compile(r"(?:api[-_]?)?(?:token|key|secret|auth|private|password)s?", re.IGNORECASE)
_FEED_NAME = re.compile(r"(?:feeds?|rss2?|atom|index)(?:\.\w+)?|")
_RANDOM = re.compile(
    r"(?=[a-zA-Z]*\d)[a-zA-Z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}|(?=[\w-]*[a-z][A-Z])(?=[\w-]*\d)[\w-]{16}"
    r"|^(?=.*\d).*(?i:token|secret)|(?:[a-zA-Z]{1,8}+\d{1,8}+){3}|(?:[A-Z]{1,4}+[a-z]{1,2}+){4}"
)
_MAX_LENGTH = 4000


@dataclass(frozen=True)
class FeedAddress:
    """Holds an address twice: `shown` is safe to print and store, and `whole` is for the request alone.

    `id` is a plain hash of the address without its login. `FeedKey.id_of` gives the one to store.
    `own_host` is the host of the address that the user gave: this one, or the one whose links led here.
    The fragment, which is never sent, can name a `token` that looks like none, and the feed's `encoding`.
    """

    shown: str
    whole: str = field(repr=False)
    id: str
    host: str
    own_host: str
    secrets: tuple[str, ...] = field(repr=False)
    encoding: str | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an address as a user gives it. Raises InputError, whose message quotes no secret."""
        parts = _split(text)
        login, _, host = parts.netloc.rpartition("@")
        tokens, encoding, fragment = _read_fragment(parts)
        parts = parts._replace(path=parts.path or "/", fragment="")
        public = parts._replace(netloc=host.lower())
        path, path_secrets = _mask_path(_mask_words(parts.path, tokens))
        query, query_secrets = _mask_query(_mask_words(parts.query, tokens))
        shown = public._replace(netloc=f"{MASK}@" * bool(login) + public.netloc, path=path, query=query)
        # A server may also echo the request's Authorization header.
        login_secrets = [login, login.partition(":")[2], b64encode(unquote(login).encode()).decode()]
        secrets = login_secrets * bool(login) + path_secrets + query_secrets
        spellings = (spelling for secret in secrets for spelling in _spellings(secret))
        whole = parts._replace(netloc=f"{login}@" * bool(login) + public.netloc, fragment=fragment)
        return cls(
            shown=shown._replace(fragment=f"encoding={encoding}" * bool(encoding)).geturl(),
            whole=whole.geturl(),
            # Without the login, so that a new password replaces the old one.
            id=blake2b(public.geturl().encode(), digest_size=6).hexdigest(),
            host=public.netloc,
            own_host=public.netloc,
            secrets=(*filter(_is_distinctive, spellings), *tokens),
            encoding=encoding,
        )

    def link(self, url: str) -> Self:
        """Return an address that this one's document or server leads to. Raises InputError for a bad one."""
        return replace(self.parse(url), own_host=self.own_host)

    def scrub(self, text: str) -> str:
        """Return text from the server, which may echo the address, without the secrets."""
        for secret in self.secrets:
            text = text.replace(secret, MASK) if _is_distinctive(secret) else _mask_words(text, [secret])
        return text


def _is_distinctive(secret: str) -> bool:
    """A plain word or a few characters would also match the news."""
    return len(secret) >= (12 if secret.isalpha() or secret.isdigit() else 6)


def _mask_words(text: str, words: Iterable[str]) -> str:
    for word in words:
        text = re.sub(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", MASK, text)
    return text


def _read_fragment(parts: SplitResult) -> tuple[list[str], str | None, str]:
    """Return the tokens and the encoding that the user has named, and the fragment if it names any."""
    options = parse_qs(quote(parts.fragment, safe="=&"))
    tokens, encoding = options.get("token", []), options.get("encoding", [None])[0]
    sent = f"{parts.path}?{parts.query}"
    if any(_mask_words(sent, [token]) == sent for token in tokens):
        raise InputError(
            "#token= must repeat a part of the address, as in /feeds/bluebird/rss#token=bluebird"
        )
    if encoding and not webencodings.lookup(encoding):
        raise InputError("#encoding= must name an encoding that browsers know, such as windows-1252")
    return tokens, encoding, parts.fragment if tokens or encoding else ""


def _spellings(secret: str) -> Iterable[str]:
    """As given, decoded, encoded again for a link within a link, and escaped for markup."""
    plain = unquote(secret)
    return dict.fromkeys((secret, plain, quote(plain, safe=""), quote(secret, safe=""), escape(plain)))


def _split(text: str) -> SplitResult:
    address = re.sub(r"^feed:(?://)?", "", text.strip(), flags=re.IGNORECASE)
    if not re.match(r"[a-zA-Z][\w+.-]*://", address):
        address = "https://" + address
    try:
        parts = urlsplit(address)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        raise InputError("not a web address: its host or port is malformed") from None
    if parts.scheme not in ("http", "https"):
        raise InputError(f"a feed's address starts with http:// or https://, not {parts.scheme}://")
    named = "://" in text or "." in host or host == "localhost"
    if not (named and re.fullmatch(r"[\w.:%-]+", host)) or not address.isprintable():
        raise InputError("not a web address, such as https://example.org/feed.xml")
    if MASK in address:
        raise InputError(f"the address has {MASK} in place of its password or token")
    if len(address) > _MAX_LENGTH:
        raise InputError(f"the address is longer than {_MAX_LENGTH} characters")
    return parts


def _mask_path(path: str) -> tuple[str, list[str]]:
    segments = path.split("/")
    secrets, before = [], ""
    for place, segment in enumerate(segments):
        if _FEED_NAME.fullmatch(segment):
            continue
        named, before = _SECRET_FOLDER.fullmatch(before), segment
        if named or _RANDOM.search(segment) or _SECRET_NAME.search(segment.rpartition("=")[0]):
            stem = re.sub(r"\.(?:xml|rss|atom|json)$", "", segment)
            secrets.append(stem)
            segments[place] = MASK + segment[len(stem) :]
    return "/".join(segments), secrets


def _mask_query(query: str) -> tuple[str, list[str]]:
    pairs = query.split("&") if query else []
    secrets = []
    for place, pair in enumerate(pairs):
        name, equals, value = pair.partition("=")
        if _HARMLESS.fullmatch(name) or pair in ("", "1", "rss", "atom"):
            continue
        pairs[place] = f"{name}={MASK}" if equals else MASK
        if _SECRET_NAME.search(name) or _RANDOM.search(pair):
            secrets += [pair, value]
    return "&".join(pairs), secrets
