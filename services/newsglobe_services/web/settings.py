"""Where the web service listens, and whom it answers."""

import re
from ipaddress import ip_address
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import NoDecode

from newsglobe_services.runtime.settings import Settings

LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]


def _bare_host(name: str) -> str:
    if not re.fullmatch(r"\*|(\*\.)?[\w.-]+|\[[0-9a-fA-F:.]+\]", name):
        raise ValueError("give names such as news.example or *.example, without scheme or port")
    return name


HostList = Annotated[
    list[Annotated[str, AfterValidator(_bare_host)]],
    NoDecode,
    BeforeValidator(lambda names: names.replace(",", " ").split() if isinstance(names, str) else names),
]


class WebSettings(Settings):
    """Adds the web service's own variables to those that all services share."""

    web_host: str = Field(
        "127.0.0.1", description="The dashboard's address. Beyond loopback it needs a token."
    )
    web_port: int = Field(8080, ge=1, le=65535, description="The dashboard's port.")
    web_allowed_hosts: HostList = Field(
        [],
        description="Host names to answer to besides loopback's, separated by commas. "
        "Beyond loopback and unset: any, since the token guards the service.",
    )

    @property
    def on_loopback(self) -> bool:
        """Whether only this machine can reach the service."""
        try:
            return ip_address(self.web_host).is_loopback
        except ValueError:
            return self.web_host == "localhost"

    @property
    def accepted_hosts(self) -> list[str]:
        """The patterns that a request's `Host` header must match."""
        if not self.on_loopback and not self.web_allowed_hosts:
            return ["*"]
        return [*LOOPBACK_NAMES, self.web_host, *self.web_allowed_hosts]
