"""Keeps feeds from steering requests into the network that Newsglobe runs in."""

import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from aiohttp import AddrInfoType

# These carry an IPv4 address in their last four bytes.
_TRANSLATED = (IPv6Network("64:ff9b::/96"), IPv6Network("::ffff:0:0/96"))


class PrivateAddressError(OSError):
    """A connection was refused, since it would stay inside the local network."""

    def __init__(self) -> None:
        super().__init__(
            "refused: the host has a private, loopback or link-local address; "
            "set NEWSGLOBE_ALLOW_PRIVATE_FEEDS=true to allow it"
        )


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


def public_socket(target: AddrInfoType) -> socket.socket:
    """Return a socket for a resolved address, or raise PrivateAddressError.

    Checking here covers redirects, and names that change their answer.
    """
    family, kind, protocol, _, address = target
    if not is_public(str(address[0])):
        raise PrivateAddressError
    return socket.socket(family, kind, protocol)
