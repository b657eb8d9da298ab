"""The natural voices on offer, and their files in the cache folder."""

import shutil
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from ..notices import News, Notice, Trouble
from ..system import folders
from ..system.download import DownloadFailed, Obstacle, Repository, download, filling, progress_of

REPOSITORY = Repository("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")
# name: (its file on the hub, megabytes)
VOICES = {
    "Linda": ("en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx", 64),
    "John": ("en/en_US/john/medium/en_US-john-medium.onnx", 64),
    "Cori": ("en/en_GB/cori/high/en_GB-cori-high.onnx", 115),
}
DEFAULT = "Linda"


def find(name: str) -> str | None:
    """A voice goes by our name or by Piper's, and "natural" or "piper" means the default."""
    for ours, (file, _) in VOICES.items():
        if name.casefold() in (ours.casefold(), Path(file).stem.casefold(), file.split("/")[2]):
            return ours
    return DEFAULT if name.casefold() in ("natural", "piper") else None


def installed() -> bool:
    return find_spec("piper") is not None


def folder(name: str) -> Path:
    return folders.cache() / f"voice-{name.lower()}"


def model(name: str) -> Path:
    return folder(name) / VOICES[name][0]


def at_hand() -> tuple[str, ...]:
    return tuple(name for name in VOICES if model(name).exists()) if installed() else ()


def fetch(name: str, tell: Callable[[Notice], None], offline: bool = False) -> None:
    """Raises `Trouble` if the voice cannot be had."""
    (file, megabytes), thing = VOICES[name], News.NATURAL_VOICE(name=name)
    if not installed():
        raise Trouble(News.NATURAL_NOT_INSTALLED())
    try:
        if offline:
            raise DownloadFailed(Obstacle.OFFLINE)
        with filling(folder(name)):
            if not model(name).exists():
                progress = progress_of(thing, megabytes, tell)
                download(REPOSITORY, (f"{file}.json", file), megabytes, folder(name), progress)
    except DownloadFailed as error:
        raise Trouble(error.about(thing)) from error


def discard(name: str) -> None:
    shutil.rmtree(folder(name), ignore_errors=True)
