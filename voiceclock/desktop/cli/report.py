"""The file that a player sends with a problem. Only what is listed here gets in, so no name or path can."""

import platform
from collections.abc import Mapping
from enum import Enum
from importlib.metadata import distributions
from pathlib import Path

import platformdirs
import psutil

from ...notices import Notice
from ...storage.home import Computer
from ...version import VERSION


class Report:
    def __init__(self) -> None:
        self._findings: list[str] = []

    def note(self, finding: str, details: Mapping[str, object]) -> None:
        """Words are left out: devices, voices and folders are often named after people."""
        figures = [
            f"{name}={value:.0f}" if isinstance(value, float) else f"{name}={getattr(value, 'news', value)}"
            for name, value in details.items()
            if isinstance(value, int | float | Enum | Notice)
        ]
        self._findings.append(" ".join((finding, *figures)))

    def text(self, computer: Computer) -> str:
        chosen = [name for name, value in vars(computer).items() if value]
        libraries = sorted(f"{each.name}=={each.version}".lower() for each in distributions())
        return "\n".join(
            [
                f"voiceclock {VERSION}",
                f"{platform.system()} {platform.mac_ver()[0] or platform.release()} {platform.machine()}",
                f"Python {platform.python_version()}",
                f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GB",
                f"remembered options: {', '.join(chosen) or 'none'}",
                "",
                *self._findings,
                "",
                *libraries,
                "",
            ]
        )


def usual_file() -> Path:
    desktop = platformdirs.user_desktop_path()
    return (desktop if desktop.is_dir() else Path.cwd()) / "voiceclock-report.txt"
