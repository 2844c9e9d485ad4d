"""Checks and encrypts the address of a destination, and sends alerts there."""

import asyncio
import json
import re
import subprocess
import sys
from base64 import b64encode
from datetime import datetime
from urllib.parse import unquote

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.feed_key import FeedKey
from newsglobe.messages.alerts import Alert, Destination
from newsglobe.notifying.webhook import SECRET_PREFIX, post_alert
from newsglobe.notifying.wording import alert_text
from newsglobe.reading.feeds.address import MASK, FeedAddress

NEEDS_ADDRESS = (
    "its address was encrypted under another key: add the destination again, "
    "or set NEWSGLOBE_SECRET_KEY to that key"
)
_MAX_LENGTH = 4000
_APPRISE_SECONDS = 60
# Web addresses that want their own service's format, and not our JSON.
_CHAT_HOSTS = ("hooks.slack.com", "discord.com", "discordapp.com", "ntfy.sh", "chat.googleapis.com")
# What would have Apprise read this machine's files, or show something on its desktop.
_LOCAL_OPTION = re.compile(r"[?&;]\s*(template|(?!profile)\w*file|pgp\w*)\s*=", re.IGNORECASE)
_LOCAL_SCHEME = re.compile("blink1|dbus|gio|glib|gnome|kde|macosx|qt|swiftdialog|syslog|windows")
# In other schemes, what stands in the host's place is often a token or a secret topic.
_PLAIN_HOST = re.compile(
    r"(?i)(?:http|mailto|json|xml|form)s?://(?:[^?]*@)?([\w.-]+(?::\d+)?)(?:/[^@?]*)?(?:\?|$)"
)


class DeliveryError(NewsglobeError):
    """An alert did not reach a destination. The message quotes no secret."""


def make_destination(text: str, key: FeedKey, now: datetime) -> Destination:
    """Return the destination at an address, which is not contacted. Raises `InputError` for a wrong one."""
    url = text.strip()
    scheme = url.partition("://")[0].lower()
    if "://" not in url or not scheme.isalnum() or not url.isprintable() or len(url) > _MAX_LENGTH:
        raise InputError(
            "A destination is a webhook's https:// address, or one for Apprise such as "
            "mailtos://user:password@example.org or ntfy://topic."
        )
    if MASK in url:
        raise InputError(f"The destination has {MASK} in place of its password or token.")
    is_webhook = scheme in ("http", "https") and FeedAddress.parse(url).host not in _CHAT_HOSTS
    if not is_webhook:
        if _LOCAL_SCHEME.fullmatch(scheme) or _LOCAL_OPTION.search(unquote(url)):
            raise InputError("A destination cannot use the files or the desktop of the machine that sends.")
        if fault := _run_apprise(url=url, allow_private=False):
            raise InputError(fault)
    destination_id, host = key.keyed(f"destination {url}"), _PLAIN_HOST.match(url)
    return Destination(
        id=destination_id,
        kind="webhook" if is_webhook else "apprise",
        url=f"{scheme}://{host[1]}/{MASK}" if host else f"{scheme}://{MASK}",
        encrypted_url=key.seal(url, destination_id),
        added=now,
    )


def signing_secret(destination: Destination, key: FeedKey) -> str | None:
    """Return the secret that signs a webhook's requests. It is the same whenever the address and key are."""
    digest = key.digest(f"webhook secret {destination.id}")
    return SECRET_PREFIX + b64encode(digest).decode() if destination.kind == "webhook" else None


def send_alert(alert: Alert, destination: Destination, key: FeedKey | None, allow_private: bool) -> None:
    """Try once to send an alert. Raises `DeliveryError` if that fails."""
    if not (key and (url := key.unseal(destination.encrypted_url, destination.id))):
        raise DeliveryError(NEEDS_ADDRESS)
    if secret := signing_secret(destination, key):
        try:
            asyncio.run(post_alert(FeedAddress.parse(url), secret, alert, allow_private))
            return
        except NewsglobeError as error:
            fault = str(error)
    else:
        message = {"title": alert.title, "body": alert_text(alert), "alert_id": alert.id}
        fault = _run_apprise(url=url, allow_private=allow_private, **message)
    if fault:
        raise DeliveryError(fault.replace("ALLOW_PRIVATE_FEEDS", "ALLOW_PRIVATE_DESTINATIONS"))


def _run_apprise(**request: object) -> str:
    """Return what went wrong, or nothing."""
    command = [sys.executable, "-P", "-m", "newsglobe.notifying.apprise_process"]
    try:
        done = subprocess.run(
            command, input=json.dumps(request), capture_output=True, text=True, timeout=_APPRISE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return f"timed out: no answer within {_APPRISE_SECONDS} s"
    return "Apprise failed on this address" if done.returncode else done.stdout.strip()
