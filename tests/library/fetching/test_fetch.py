"""Requests, their limits and the address guard, against a loopback server."""

import asyncio
import gzip
import socket
import threading
from datetime import UTC, datetime

import brotli
import pytest

from newsglobe.fetching import private_addresses
from newsglobe.fetching.fetch import MAX_BODY_BYTES, fetch, retry_after_seconds
from newsglobe.fetching.session import FetchError, open_session
from newsglobe.reading.feeds.address import FeedAddress
from tests.library.reading.feeds.documents import rss, story
from tests.services.ingest.site import Page, Site

FEED = rss(story("Ferry resumes"))


def get(url, allow_private=True, **options):
    async def request():
        async with open_session(allow_private) as session:
            return await fetch(session, FeedAddress.parse(url), **options)

    return asyncio.run(request())


def test_the_user_agent_is_honest(site):
    assert get(site.serve("/feed", FEED)).body == FEED
    assert site.headers_sent_to("/feed")[0]["User-Agent"].startswith("Newsglobe/")


def test_a_conditional_request_for_an_unchanged_feed_has_no_body(site):
    url = site.serve("/feed", FEED, headers={"ETag": '"1"', "Last-Modified": "Tue, 14 Jun 2016 12:00:00 GMT"})
    first = get(url)
    assert get(url, etag=first.etag, last_modified=first.last_modified).body is None
    assert site.headers_sent_to("/feed")[1]["If-Modified-Since"] == "Tue, 14 Jun 2016 12:00:00 GMT"


def test_a_password_is_sent_to_its_host_and_not_to_where_that_redirects(site):
    with Site() as other:
        url = site.serve("/feed", status=302, headers={"Location": other.serve("/moved", FEED)})
        assert get(url.replace("//", "//ann:hunter2@")).body == FEED
        assert site.headers_sent_to("/feed")[0]["Authorization"] == "Basic YW5uOmh1bnRlcjI="
        assert "Authorization" not in other.headers_sent_to("/moved")[0]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ({"status": 404}, "HTTP 404 Not Found"),
        ({"status": 304}, "HTTP 304"),
        ({"status": 302, "headers": {"Location": "/feed?token=t0ps3cret"}}, "redirect loop"),
        ({"status": 302, "headers": {"Location": "file:///t0ps3cret"}}, "not a valid http or https"),
        ({"body": b"plain", "headers": {"Content-Encoding": "gzip"}}, "compression is broken"),
        ({"body": b"short", "headers": {"Content-Length": 99}}, "cut short"),
    ],
)
def test_a_failure_names_its_cause_and_no_secret(site, page, cause):
    with pytest.raises(FetchError, match=cause) as raised:
        get(site.serve("/feed", **page) + "?token=t0ps3cret")
    assert "t0ps3cret" not in str(raised.value)


def test_a_password_follows_a_redirect_within_its_site(site):
    url = site.serve("/feed", status=301, headers={"Location": site.serve("/moved", FEED)})
    get(url.replace("//", "//ann:hunter%402@"))
    assert site.headers_sent_to("/moved")[0]["Authorization"] == "Basic YW5uOmh1bnRlckAy"


def test_a_cookie_lasts_for_one_chain_of_redirects(site):
    check = Page(status=302, headers={"Location": "/feed", "Set-Cookie": "seen=a/b==; Path=/"})
    site.pages["/feed"] = lambda headers: Page(FEED) if headers["Cookie"] == "seen=a/b==" else check
    assert get(site.url("/feed")).body == get(site.url("/feed")).body == FEED
    assert ["Cookie" in headers for headers in site.headers_sent_to("/feed")] == [False, True] * 2


def test_an_address_is_sent_as_written_also_after_a_redirect(site):
    signed = "?path=%2Fa%3Ab%7e&sig=x%2By+z"
    site.serve("/f%C3%A9%20%7Ed", FEED)
    get(site.serve("/feed", status=302, headers={"Location": f"/f%C3%A9 %7Ed{signed}"}) + f"{signed}&q=é")
    assert site.targets == {f"/feed{signed}&q=%C3%A9", f"/f%C3%A9%20%7Ed{signed}"}


@pytest.mark.parametrize(
    ("encoding", "compress"),
    [
        ("x-gzip", gzip.compress),
        ("br", lambda body, level=1: brotli.compress(body, quality=level)),
        ("identity", gzip.compress),
    ],
)
def test_a_compressed_body_is_unpacked_within_the_limit(site, encoding, compress):
    assert get(site.serve("/feed", compress(FEED), headers={"Content-Encoding": encoding})).body == FEED
    with pytest.raises(FetchError, match="over 15 MiB"):
        get(
            site.serve(
                "/feed", compress(b" " * (MAX_BODY_BYTES + 1), 1), headers={"Content-Encoding": encoding}
            )
        )


def test_a_refused_connection_is_reported():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(FetchError, match="cannot connect"):
            get(f"http://127.0.0.1:{unheard.getsockname()[1]}/")


def test_the_time_limit_covers_the_whole_response(site):
    with pytest.raises(FetchError, match=r"timed out: no whole response within 0\.2 s"):
        get(site.serve("/feed", FEED, held_until=threading.Event()), timeout=0.2)


def test_the_size_limit_applies_after_decompression(site):
    def serve(size):
        return site.serve("/feed", gzip.compress(b" " * size, 1), headers={"Content-Encoding": "gzip"})

    assert len(get(serve(MAX_BODY_BYTES)).body) == 15 * 2**20
    with pytest.raises(FetchError, match="over 15 MiB"):
        get(serve(MAX_BODY_BYTES + 1))


def test_retry_after_is_passed_on(site):
    with pytest.raises(FetchError) as raised:
        get(site.serve("/feed", status=429, headers={"Retry-After": "120"}))
    assert raised.value.retry_after == 120


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("Tue, 14 Jun 2016 13:00:00 GMT", 3600),
        ("Tue, 14 Jun 2016 11:00:00 GMT", 0),
        ("later", None),
        ("", None),
    ],
)
def test_retry_after_may_be_a_date(header, seconds):
    assert retry_after_seconds(header, datetime(2016, 6, 14, 12, tzinfo=UTC)) == seconds


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0"),
        *("224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1%eth0", "fd00::1", "fec0::1", "ff0e::1"),
        *("::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::10.0.0.1", "2002:7f00:1::", "0x7f.1", "2130706433"),
    ],
)
def test_an_address_inside_a_network_is_not_public(address):
    assert not private_addresses.is_public(address)


@pytest.mark.parametrize("address", ["151.101.0.81", "2a04:4e42::81", "64:ff9b::151.101.0.81"])
def test_an_address_on_the_internet_is_public(address):
    assert private_addresses.is_public(address)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_is_refused_before_any_request(site, host):
    with pytest.raises(FetchError, match="NEWSGLOBE_ALLOW_PRIVATE_FEEDS=true"):
        get(site.serve("/feed", FEED).replace("127.0.0.1", host), allow_private=False)
    assert site.requests == []


def test_a_redirect_to_loopback_is_refused(site, monkeypatch):
    # The first connection stands for a public host.
    verdicts, is_public = [True], private_addresses.is_public
    monkeypatch.setattr(
        private_addresses, "is_public", lambda host: verdicts.pop() if verdicts else is_public(host)
    )
    with Site() as inside:
        url = site.serve("/feed", status=302, headers={"Location": inside.serve("/admin", FEED)})
        with pytest.raises(FetchError, match="NEWSGLOBE_ALLOW_PRIVATE_FEEDS=true"):
            get(url, allow_private=False)
        assert (len(site.requests), inside.requests) == (1, [])
