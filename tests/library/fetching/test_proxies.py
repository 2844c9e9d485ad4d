"""Requests through proxy.py, a real proxy, on loopback."""

import asyncio
import os
import socket
import ssl

import aiohttp.connector
import proxy
import pytest
import trustme
from yarl import URL

from newsglobe.fetching import private_addresses
from newsglobe.fetching.proxies import proxy_for
from newsglobe.fetching.session import FetchError
from tests.library.fetching.test_articles import fetched
from tests.library.fetching.test_fetch import FEED, get
from tests.services.ingest.site import Site

PUBLIC = ["151.101.0.81"]


@pytest.fixture(scope="module")
def proxy_port(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("proxy"))
    options = ["--hostname=127.0.0.1", "--port=0", "--basic-auth=ann:hunter2", "--log-level=CRITICAL"]
    small = ["--num-acceptors=1", "--num-workers=1", f"--data-dir={folder}", f"--cache-dir={folder}"]
    with proxy.Proxy([*options, *small]) as running:
        yield running.flags.port


@pytest.fixture(autouse=True)
def addresses(monkeypatch, proxy_port):
    """Sets the proxy, and gives what the guard takes each name to mean, so that no name server is asked."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name in ("HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.setenv(name, f"http://ann:hunter2@127.0.0.1:{proxy_port}")
    known = {"localhost": PUBLIC, "127.0.0.1": ["127.0.0.1"]}

    async def look_up(host):
        return known.get(host, [])

    monkeypatch.setattr(private_addresses, "look_up", look_up)
    return known


def public(url):
    """The guard takes this address for a public one, but refuses it on a direct connection."""
    return url.replace("127.0.0.1", "localhost")


def test_a_proxy_on_a_private_address_carries_http(site):
    url = public(site.serve("/feed", FEED)).replace("//", "//bob:secret@")
    assert get(url + "?path=%2Fa", allow_private=False).body == FEED
    [headers] = site.headers_sent_to("/feed")
    assert "proxy.py" in headers["Via"]
    assert (headers["Authorization"], headers["Proxy-Authorization"]) == ("Basic Ym9iOnNlY3JldA==", None)
    assert site.targets == {"/feed?path=%2Fa"}


def test_https_goes_through_a_tunnel_and_its_certificate_is_checked(monkeypatch):
    authority, server, site = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Site()
    authority.issue_cert("localhost").configure_cert(server)
    site.socket = server.wrap_socket(site.socket, server_side=True)
    with site:
        url = public(site.serve("/feed", FEED)).replace("http:", "https:")
        with pytest.raises(FetchError, match="certificate of localhost is not trusted"):
            get(url, allow_private=False)
        authority.configure_trust(client := ssl.create_default_context())
        monkeypatch.setattr(aiohttp.connector, "_SSL_CONTEXT_VERIFIED", client)
        assert get(url, allow_private=False).body == FEED


def test_a_private_target_stays_refused_also_after_a_redirect(site):
    inside = site.serve("/inside", FEED)
    for url in (inside, public(site.serve("/feed", status=302, headers={"Location": inside}))):
        with pytest.raises(FetchError, match="private, loopback"):
            get(url, allow_private=False)
    assert [path for path, _ in site.requests] == ["/feed"]


def test_no_proxy_goes_direct_and_is_guarded(site, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "example.org, localhost")
    with pytest.raises(FetchError, match="private, loopback"):
        get(public(site.serve("/feed", FEED)), allow_private=False)
    get(public(site.url("/feed")))
    assert [headers["Via"] for headers in site.headers_sent_to("/feed")] == [None]


def test_of_names_that_cannot_be_looked_up_only_the_users_own_passes_unless_it_looks_local(addresses):
    async def check(own, host):
        with private_addresses.starting_from(own):
            await private_addresses.refuse_private_host(host)

    addresses["mixed.example"] = [*PUBLIC, "10.0.0.1"]
    asyncio.run(check("post.example", "www.post.example"))
    local = [(host, host) for host in ("wiki", "wiki.corp", "a.localhost.", "10.0.0.0x1", "mixed.example")]
    for own, host in [("post.example", "wiki.post.example"), *local]:
        with pytest.raises(private_addresses.PrivateAddressError):
            asyncio.run(check(own, host))


def test_a_feed_cannot_redirect_to_a_name_that_only_the_proxy_knows(site, addresses):
    del addresses["localhost"]
    addresses["127.0.0.1"] = PUBLIC
    url = site.serve("/feed", status=302, headers={"Location": public(site.serve("/inside", FEED))})
    with pytest.raises(FetchError, match="cannot be looked up"):
        get(url, allow_private=False)
    assert [path for path, _ in site.requests] == ["/feed"]


def test_an_article_on_a_name_that_only_the_proxy_knows_is_fetched_for_that_sites_own_feed_alone(
    site, addresses, monkeypatch
):
    del addresses["localhost"]
    monkeypatch.setattr(private_addresses, "looks_local", lambda host: False)
    story = public(site.serve("/story", b"Text"))
    assert fetched(story, allow_private=False, feed=site.url("/feed")) == ["private"]
    assert fetched(story, allow_private=False, feed=public(site.url("/feed"))) == [b"Text"]


def test_a_proxys_faults_are_named_without_its_password(site, proxy_port, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for setting, cause in {
            f"ann:wrong-password@127.0.0.1:{proxy_port}": "proxy refused the connection with HTTP 407",
            f"http://127.0.0.1:{unheard.getsockname()[1]}": "cannot connect to the proxy",
            f"socks5://ann:wrong-password@127.0.0.1:{proxy_port}": "HTTPS_PROXY must be",
        }.items():
            monkeypatch.setenv("HTTPS_PROXY", setting)
            with pytest.raises(FetchError, match=cause) as raised:
                get(site.url("/feed").replace("http:", "https:"))
            assert "wrong-password" not in str(raised.value)


@pytest.mark.parametrize(
    ("exempt", "host", "is_direct"),
    [
        (".post.example", "www.post.example", True),
        ("*.post.example", "www.post.example", True),
        ("post.example", "outpost.example", False),
        ("post.example:8080", "post.example", False),
        ("10.0.0.0/8", "10.1.2.3", True),
        ("a.example,::1", "[::1]", True),
        ("*", "post.example", True),
    ],
)
def test_what_no_proxy_exempts(exempt, host, is_direct):
    assert (proxy_for(URL(f"http://{host}/"), {"http": "proxy:3128", "no": exempt}) is None) == is_direct
