"""Sends requests through the proxy that `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` name."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib import request as urllib_request

import aiohttp
from yarl import URL

from newsglobe.errors import SetupError
from newsglobe.fetching.private_addresses import connecting_to_proxy, refuse_private_host


def proxy_for(url: URL, variables: dict[str, str]) -> URL | None:
    """Return the proxy for an address, given the variables as `urllib` reads them, or raise SetupError."""
    named = variables.get(url.scheme)
    if not named or _is_exempt(url, variables):
        return None
    with suppress(ValueError):
        proxy = URL(named if "://" in named else f"http://{named}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    raise SetupError(f"{url.scheme.upper()}_PROXY must be an address such as http://proxy.example:3128")


def through_proxy(allow_private: bool) -> aiohttp.ClientMiddlewareType:
    """Return a middleware that chooses each request's proxy, which alone may have a private address."""
    variables = urllib_request.getproxies_environment()

    async def send(
        request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        proxy = proxy_for(request.url, variables)
        if proxy is None:
            return await handler(request)
        if not allow_private:
            await refuse_private_host(request.url.raw_host or "")
        request.update_proxy(proxy, None, None)
        with connecting_to_proxy():
            return await handler(request)

    return send


def _is_exempt(url: URL, variables: dict[str, str]) -> bool:
    exempt = [name.strip().removeprefix("*.") for name in variables.get("no", "").split(",")]
    # urllib knows names and their endings, but no networks.
    for name in exempt:
        with suppress(ValueError):
            if ip_address(url.raw_host or "") in ip_network(name, strict=False):
                return True
    bypass = urllib_request.proxy_bypass_environment  # type: ignore[attr-defined]
    return "*" in exempt or bool(bypass(f"{url.raw_host}:{url.port}", {"no": ",".join(exempt)}))
