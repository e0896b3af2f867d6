"""Part of `make pins`: each pin has a wheel on macOS and Linux, so nobody needs a compiler."""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

CONSTRAINTS = Path(__file__).parent.parent / "constraints.txt"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
LATEST_PATCH = 99
MACHINES = (("darwin", "arm64"), ("darwin", "x86_64"), ("linux", "x86_64"), ("linux", "aarch64"))


def platforms(system, processor):
    """macOS 14, and Linux with glibc 2.28. pip knows that older macOS wheels will do as well."""
    if system == "darwin":
        return [f"macosx_14_0_{processor}"]
    versions = ["2014", *(f"_2_{minor}" for minor in range(5, 29))]
    return [f"manylinux{version}_{processor}" for version in versions]


def pins(python, system, processor):
    """pip would judge each pin's marker by this machine, whatever --platform says."""
    there = {
        "python_version": python,
        "python_full_version": f"{python}.{LATEST_PATCH}",
        "sys_platform": system,
        "platform_system": system.title(),
        "platform_machine": processor,
        "os_name": "posix",
    }
    lines = CONSTRAINTS.read_text().splitlines()
    listed = [Requirement(line) for line in lines if not line.startswith("#")]
    wanted = [each for each in listed if not each.marker or each.marker.evaluate(there)]
    return [f"{each.name}{each.specifier}" for each in wanted]


def has_wheels(folder, python, system, processor):
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary", ":all:", "--dest", folder]
    command += ["--python-version", f"{python}.{LATEST_PATCH}"]
    command += [f"--platform={each}" for each in platforms(system, processor)]
    found = subprocess.run([*command, *pins(python, system, processor)]).returncode == 0
    print(f"Python {python}, {system} {processor}: {'ok' if found else 'A WHEEL IS MISSING'}")
    return found


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        results = [has_wheels(folder, py, *machine) for py, machine in product(PYTHONS, MACHINES)]
    sys.exit(not all(results))
