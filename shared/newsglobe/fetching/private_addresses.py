"""Keeps feeds from steering requests into the network that Newsglobe runs in."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import TYPE_CHECKING

from yarl import URL

if TYPE_CHECKING:
    from aiohttp import AddrInfoType

# These carry an IPv4 address in their last four bytes.
_TRANSLATED = (IPv6Network("64:ff9b::/96"), IPv6Network("::ffff:0:0/96"))
_LOCAL_ENDINGS = ("localhost", "local", "localdomain", "internal", "intranet", "lan", "home", "corp", "arpa")
_LOOKUP_SECONDS = 3
_to_proxy = ContextVar("to_proxy", default=False)
_own_site = ContextVar("own_site", default="")


class PrivateAddressError(OSError):
    """A connection was refused, since it would stay inside the local network."""

    def __init__(self, reason: str = "has a private, loopback or link-local address") -> None:
        super().__init__(f"refused: the host {reason}; set NEWSGLOBE_ALLOW_PRIVATE_FEEDS=true to allow it")


def is_public(host: str) -> bool:
    """Return whether an IP address is one host on the public internet."""
    try:
        address = ip_address(host)
    except ValueError:
        # Such as 0x7f.1, which the system would read as an address all the same.
        return False
    if isinstance(address, IPv6Address):
        if any(address in network for network in _TRANSLATED):
            address = IPv4Address(address.packed[-4:])
        elif address.sixtofour:
            address = address.sixtofour
        elif address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


def public_socket(target: "AddrInfoType") -> socket.socket:
    """Return a socket for a resolved address, or raise PrivateAddressError.

    Checking here covers redirects, and names that change their answer.
    """
    family, kind, protocol, _, address = target
    if not (_to_proxy.get() or is_public(str(address[0]))):
        raise PrivateAddressError
    return socket.socket(family, kind, protocol)


@contextmanager
def connecting_to_proxy() -> Iterator[None]:
    """Let this task's connections inside the block reach any address, since they go to the user's proxy."""
    token = _to_proxy.set(True)
    try:
        yield
    finally:
        _to_proxy.reset(token)


@contextmanager
def starting_from(own_host: str) -> Iterator[None]:
    """Say which host the user gave as the start of this task's requests inside the block."""
    token = _own_site.set((URL(f"//{own_host}").raw_host or "").removeprefix("www."))
    try:
        yield
    finally:
        _own_site.reset(token)


async def refuse_private_host(host: str) -> None:
    """Raise PrivateAddressError unless a host that a proxy is to connect to is public.

    Behind a proxy, outside names often cannot be looked up, but nor can all inside ones. So of such names,
    only the user's own passes, and none that a redirect or a link leads to.
    """
    if not all(map(is_public, addresses := await look_up(host))):
        raise PrivateAddressError
    if not addresses and (looks_local(host) or host.removeprefix("www.") != _own_site.get()):
        raise PrivateAddressError("cannot be looked up from this machine, so it may be a private one")


def looks_local(host: str) -> bool:
    """Return whether a name is one that no host on the public internet can have."""
    name, _, ending = host.rstrip(".").rpartition(".")
    return not (name and ending[:1].isalpha()) or ending in _LOCAL_ENDINGS


async def look_up(host: str) -> list[str]:
    """Return a host's addresses, or none if this machine cannot find them."""
    try:
        async with asyncio.timeout(_LOOKUP_SECONDS):
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except OSError:
        return []
    return [str(address[0]) for *_, address in found]
