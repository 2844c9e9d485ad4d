"""The key that keeps the passwords and tokens in feeds and destinations from Kafka and from backups."""

import hmac
import os
import secrets
from base64 import b64decode, b64encode
from contextlib import suppress
from tempfile import NamedTemporaryFile
from typing import Self

from nacl.exceptions import CryptoError
from nacl.secret import Aead

from newsglobe.errors import InputError, SetupError
from newsglobe.kafka.connection import MIN_SECRET_KEY_LENGTH, Connection
from newsglobe.messages.feeds import Subscription
from newsglobe.reading.feeds.address import MASK, FeedAddress

KEY_FILE = "secret.key"
NEEDS_PASSWORD = (
    "needs its password again, since its address was encrypted under another key: "
    "add the feed again, or set NEWSGLOBE_SECRET_KEY to that key"
)
_KEYED_ID_LENGTH = 16
# Addresses are padded to a multiple of this, which hides a password's length.
_PADDING = 128


class FeedKey:
    """Encrypts feed addresses with XChaCha20-Poly1305, and makes ids that cannot confirm a guessed token."""

    def __init__(self, secret: str) -> None:
        self._cipher = Aead(hmac.digest(secret.encode(), b"feed addresses", "sha256"))
        self._id_key = hmac.digest(secret.encode(), b"feed ids", "sha256")

    @classmethod
    def load(cls, connection: Connection) -> Self | None:
        """Return the key in the settings, else the one in the data folder, else None."""
        if connection.secret_key:
            return cls(connection.secret_key.get_secret_value().strip())
        path = connection.data / KEY_FILE
        try:
            secret = path.read_text(errors="replace").strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise SetupError(f"cannot read the key {path}: {error.strerror}") from None
        if len(secret) < MIN_SECRET_KEY_LENGTH:
            raise SetupError(f"{path} is damaged: put back a copy, or delete it and add its feeds again")
        return cls(secret)

    @classmethod
    def load_or_create(cls, connection: Connection) -> Self:
        """Return the key, after making one in the data folder if there is none."""
        while (key := cls.load(connection)) is None:
            try:
                connection.data.mkdir(mode=0o700, parents=True, exist_ok=True)
                with NamedTemporaryFile("w", dir=connection.data) as draft:
                    print(secrets.token_hex(32), file=draft, flush=True)
                    os.fsync(draft.fileno())
                    # A link appears whole, and never replaces a key that another process has just made.
                    with suppress(FileExistsError):
                        os.link(draft.name, connection.data / KEY_FILE)
            except OSError as error:
                raise SetupError(
                    f"cannot keep a key in {connection.data} ({error.strerror}): set NEWSGLOBE_SECRET_KEY"
                ) from None
        return key

    def protect(self, feed: Subscription) -> Subscription:
        """Return the subscription with its whole address encrypted, and with a keyed id if it needs one."""
        feed = _masked_anew(feed)
        if _id_reveals_token(feed.id, feed.url):
            feed.id = self.keyed(feed.id)
        if feed.secret_url:
            feed.encrypted_url = self.seal(feed.secret_url, feed.id)
            feed.secret_url = None
        return feed

    def decrypt(self, feed: Subscription) -> str | None:
        """Return the whole address, or None if it was encrypted under another key or has been altered."""
        return self.unseal(feed.encrypted_url or "", feed.id)

    def seal(self, address: str, owner_id: str) -> str:
        """Return an address encrypted, for the feed or destination with this id alone."""
        padded = address.encode() + bytes(-len(address.encode()) % _PADDING)
        return b64encode(self._cipher.encrypt(padded, owner_id.encode())).decode()

    def unseal(self, sealed: str, owner_id: str) -> str | None:
        """Return what `seal` was given, or None if that was under another key or id."""
        with suppress(CryptoError, ValueError):
            return self._cipher.decrypt(b64decode(sealed), owner_id.encode()).rstrip(b"\0").decode()
        return None

    def id_of(self, address: FeedAddress) -> str:
        """Return the id under which this address is subscribed."""
        return self.keyed(address.id) if _id_reveals_token(address.id, address.shown) else address.id

    def keyed(self, text: str) -> str:
        """Return an id for a text, which nobody without the key can work out."""
        return self.digest(text).hex()[:_KEYED_ID_LENGTH]

    def digest(self, text: str) -> bytes:
        """Return the HMAC-SHA256 of a text."""
        return hmac.digest(self._id_key, text.encode(), "sha256")


def whole_url(feed: Subscription, key: FeedKey | None) -> str | None:
    """Return the address to fetch, or None if it is encrypted and this key does not open it."""
    if feed.encrypted_url:
        return key.decrypt(feed) if key else None
    return feed.secret_url or feed.url


def is_unprotected(feed: Subscription) -> bool:
    """Return whether a subscription gives a secret away, as those of version 0.1.0 do."""
    return bool(_masked_anew(feed).secret_url) or _id_reveals_token(feed.id, feed.url)


def _masked_anew(feed: Subscription) -> Subscription:
    """Return a copy with today's masks, since version 0.1.0 knew fewer forms of token."""
    with suppress(InputError):
        if not feed.encrypted_url:
            address = FeedAddress.parse(feed.secret_url or feed.url)
            if address.shown != address.whole:
                return feed.model_copy(update={"url": address.shown, "secret_url": address.whole})
    return feed.model_copy()


def _id_reveals_token(feed_id: str, shown: str) -> bool:
    """An address's own id is a plain hash of its path and query, against which guesses can be tried."""
    return len(feed_id) != _KEYED_ID_LENGTH and MASK in shown.replace(f"//{MASK}@", "//", 1)
