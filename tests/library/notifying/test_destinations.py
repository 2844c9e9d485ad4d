"""Deliveries to real servers on loopback."""

import base64
import hashlib
import hmac
from unittest.mock import patch

import pytest

from newsglobe.alerts.preview import past_alerts
from newsglobe.errors import InputError
from newsglobe.feed_key import FeedKey
from newsglobe.notifying.destinations import DeliveryError, make_destination, send_alert, signing_secret
from tests.library.alerts.news import NOW, item, rule
from tests.receivers import WebReceiver, mail_receiver

KEY = FeedKey("k" * 32)
TITLE = (
    "Flood <b>hits</b> @everyone <!channel> [here](https://example.org) Bcc: thief@example.org — Valparaíso"
)
[ALERT] = past_alerts([item(1, TITLE.replace(" Bcc", "\r\nBcc"))], rule(query="flood"))


@pytest.fixture
def web():
    with WebReceiver() as server:
        yield server


def send(url, allow_private=True):
    # Checking the address would start Apprise a second time; the last two tests cover that.
    with patch("newsglobe.notifying.destinations._run_apprise", return_value=""):
        destination = make_destination(url, KEY, NOW)
    send_alert(ALERT, destination, KEY, allow_private)
    return destination


def test_a_webhook_gets_json_that_its_secret_signs(web):
    secret = signing_secret(send(f"http://{web.host}/hook"), KEY)
    [request] = web.at("/hook")
    headers = request.headers
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + request.body
    digest = hmac.new(base64.b64decode(secret.removeprefix("whsec_")), signed, hashlib.sha256).digest()
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"
    assert (request.json["id"], request.json["title"]) == (headers["webhook-id"], TITLE)


@pytest.mark.parametrize("status", [307, 503])
def test_a_refusal_or_a_redirect_is_a_failure_that_quotes_no_secret(web, status):
    web.statuses["/s3cret"] = status
    with pytest.raises(DeliveryError, match=f"^HTTP {status} [A-Za-z ]+$"):
        send(f"http://{web.host}/s3cret")
    assert len(web.requests) == 1


def test_news_text_stays_text_in_a_mail():
    with mail_receiver() as (url, mails):
        send(url)
    [mail] = mails
    assert (mail["Subject"], mail["Bcc"], mail["X-Newsglobe-Alert"]) == (TITLE, None, ALERT.id)
    assert f"{TITLE} (Paper A)\nhttps://example.org/1" in mail.get_body(["plain"]).get_content().replace(
        "\r", ""
    )
    assert "<b>" not in "".join(p.get_content() for p in mail.walk() if p.get_content_type() == "text/html")


def test_news_text_calls_nobody_in_a_chat(web):
    send(f"mmost://{web.host}/token123")
    text = web.requests[0].json["text"]
    assert "Valparaíso" in text
    assert not any(markup in text for markup in ("@everyone", "!channel", "[here](")), text


def test_private_addresses_are_refused_unless_allowed(web):
    with mail_receiver() as (mail_url, mails):
        for url in (f"http://{web.host}/", f"json://localhost:{web.server_port}/", mail_url):
            with pytest.raises(DeliveryError, match="NEWSGLOBE_ALLOW_PRIVATE_DESTINATIONS=true"):
                send(url, allow_private=False)
    assert not web.requests
    assert not mails


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://user:hunter2@example.org/hunter2?key=hunter2", "https://example.org/***"),
        ("mailtos://desk:hun/ter2@example.org?to=a@example.org", "mailtos://example.org/***"),
        ("ntfy://hunter2", "ntfy://***"),
    ],
)
def test_an_address_is_stored_masked_and_encrypted(url, shown):
    destination = make_destination(url.replace("hun/", "hun%2F"), KEY, NOW)
    assert destination.url == shown
    assert "ter2" not in destination.model_dump_json()
    with pytest.raises(DeliveryError, match="another key"):
        send_alert(ALERT, destination, FeedKey("x" * 32), False)


@pytest.mark.parametrize(
    "url",
    [
        "desk@example.org",
        "nosuch://hunter2",
        "https://",
        "ntfy://***",
        "dbus://",
        "slack://a/b/c?template=/x",
    ],
)
def test_a_wrong_address_is_refused_without_being_quoted(url):
    with pytest.raises(InputError) as refusal:
        make_destination(url, KEY, NOW)
    assert "hunter2" not in str(refusal.value)
