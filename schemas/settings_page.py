"""The table of docs/settings.md, from the settings' own descriptions."""

from newsglobe.cache import FileCache
from newsglobe_services.imaging.settings import ImagingSettings
from newsglobe_services.ingest.settings import IngestSettings
from newsglobe_services.local.servers.downloads import Downloads
from newsglobe_services.runtime.settings import Settings
from newsglobe_services.web.settings import WebSettings

_INTRODUCTION = """# Settings

Settings are environment variables. `newsglobe up` passes them on to its services; elsewhere, give every
service and command the same ones. With `NEWSGLOBE_KAFKA` unset, commands use the `up` that runs in the data
folder. An empty variable counts as unset. This page is written by `python -m schemas.generate`.
"""
_SECTIONS = {
    "All services": Settings,
    "Ingest": IngestSettings,
    "Imaging": ImagingSettings,
    "Web": WebSettings,
    "Cache": FileCache,
    "Downloads of `up`": Downloads,
}
# These depend on the user, or are clearer in words.
_DEFAULTS = {
    "data": "`~/.local/share/newsglobe`",
    "cache": "`~/.cache/newsglobe`",
    "maven_url": "Maven Central",
    "conda_channel": "conda-forge",
}


def settings_page():
    lines = [_INTRODUCTION]
    for title, model in _SECTIONS.items():
        lines += [f"## {title}\n", "| Variable | Default | Meaning |", "|---|---|---|"]
        for name, field in model.model_fields.items():
            if model in (Settings, FileCache) or name not in Settings.model_fields | FileCache.model_fields:
                lines.append(
                    f"| `NEWSGLOBE_{name.upper()}` | {_default(name, field)} | {field.description} |"
                )
        lines.append("")
    return "\n".join(lines)


def _default(name, field):
    value = field.get_default(call_default_factory=True)
    if name in _DEFAULTS or value in (None, [], ""):
        return _DEFAULTS.get(name, "")
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"
