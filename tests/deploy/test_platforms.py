"""On which platforms the README's first command works without a compiler."""

import re
import tomllib

import pytest
from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

from tests.deploy.tools import ROOT, output, uv

PYTHON = (ROOT / ".python-version").read_text().strip()
# The oldest systems that the README promises.
GLIBC_MINOR, MACOS = 28, 14
PLATFORMS = {
    "Linux on x86-64": ("Linux", "x86_64"),
    "Linux on Arm": ("Linux", "aarch64"),
    "macOS on x86-64": ("Darwin", "x86_64"),
    "macOS on Arm": ("Darwin", "arm64"),
}


def accepted_tags(system, machine):
    if system == "Darwin":
        platforms = list(tags.mac_platforms((MACOS, 0), machine))
    else:
        versions = ["1", "2010", "2014", *(f"_2_{minor}" for minor in range(GLIBC_MINOR + 1))]
        platforms = [f"manylinux{version}_{machine}" for version in versions]
    version, name = tuple(map(int, PYTHON.split("."))), f"cp{PYTHON.replace('.', '')}"
    return {*tags.cpython_tags(version, [name], platforms), *tags.compatible_tags(version, name, platforms)}


def lacking_wheels(system, machine):
    """Return the run-time dependencies for which the lock has no wheel that fits."""
    environment = {
        "platform_system": system,
        "sys_platform": system.lower(),
        "platform_machine": machine,
        "python_version": PYTHON,
        "python_full_version": f"{PYTHON}.0",
    }
    options = "--frozen --no-dev --no-emit-project --no-hashes --no-annotate --no-header"
    requirements = list(map(Requirement, output(uv(), "export", *options.split(), cwd=ROOT).splitlines()))
    assert "numpy" in {each.name for each in requirements}
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    wheels = {(each["name"], f"=={each['version']}"): each.get("wheels", []) for each in locked}
    accepted = accepted_tags(system, machine)
    return {
        each.name
        for each in requirements
        if (each.marker is None or each.marker.evaluate(environment))
        and not any(
            parse_wheel_filename(wheel["url"].rpartition("/")[2])[3] & accepted
            for wheel in wheels[each.name, str(each.specifier)]
        )
    }


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_readme_names_exactly_the_dependencies_without_a_wheel(platform):
    readme = (ROOT / "README.md").read_text()
    assert f"Python {PYTHON}, on glibc 2.{GLIBC_MINOR} or macOS {MACOS}" in " ".join(readme.split())
    named = " ".join(re.findall(rf"^  - {platform}: (.*)", readme, re.MULTILINE))
    assert set(re.findall(r"`(.+?)`", named)) == lacking_wheels(*PLATFORMS[platform])
