"""The imaging worker's own settings."""

from pydantic import Field

from newsglobe_services.runtime.settings import Settings


class ImagingSettings(Settings):
    """Holds the `NEWSGLOBE_*` variables that the imaging service reads."""

    imaging_span_days: int | None = Field(
        None,
        ge=1,
        description="Days of each collection that images cover, back from its newest; unset for all.",
    )
