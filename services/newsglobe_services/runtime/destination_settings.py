"""The settings of whatever sends to the destinations of alerts."""

from pydantic import Field

from newsglobe_services.runtime.settings import Settings


class DestinationSettings(Settings):
    """Adds the address guard's variables to those that all services share."""

    allow_private_feeds: bool = Field(
        False, description="Fetch feeds on private, loopback and link-local addresses too."
    )
    allow_private_destinations: bool | None = Field(
        None, description="Send alerts to such addresses too. Unset, it is as for feeds."
    )

    @property
    def sends_to_private(self) -> bool:
        """Whether an alert may go to a private, loopback or link-local address."""
        allowed = self.allow_private_destinations
        return self.allow_private_feeds if allowed is None else allowed
