"""Posts an alert as JSON, signed as the Standard Webhooks specification says."""

import hmac
import time
from base64 import b64decode, b64encode
from http.client import responses

from newsglobe.messages.alerts import Alert
from newsglobe.reading.feeds.address import FeedAddress

SECRET_PREFIX = "whsec_"


def signature(secret: str, alert_id: str, timestamp: int, body: bytes) -> str:
    """Return the value of the `webhook-signature` header."""
    key = b64decode(secret.removeprefix(SECRET_PREFIX))
    return "v1," + b64encode(hmac.digest(key, f"{alert_id}.{timestamp}.".encode() + body, "sha256")).decode()


async def post_alert(address: FeedAddress, secret: str, alert: Alert, allow_private: bool) -> None:
    """Send the alert. Raises `FetchError`, which quotes no secret, unless the answer's status is 2xx."""
    from newsglobe.fetching.session import FetchError, bounded_request, open_session

    body, now = alert.model_dump_json(exclude={"covers"}).encode(), int(time.time())
    headers = {
        "Content-Type": "application/json",
        "webhook-id": alert.id,
        "webhook-timestamp": str(now),
        "webhook-signature": signature(secret, alert.id, now, body),
    }
    async with (
        open_session(allow_private) as session,
        bounded_request(address),
        session.post(address.whole, data=body, headers=headers, allow_redirects=False) as response,
    ):
        if response.status >= 300:
            raise FetchError("http", f"HTTP {response.status} {responses.get(response.status, '')}".strip())
