"""The natural voices on offer, and their files in the cache folder."""

import tomllib
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from ... import languages
from ...notices import News, Tell, Trouble
from ...system import download, folders


def _on_offer() -> Iterator[tuple[str, download.Published]]:
    for listing in sorted(languages.FOLDER.glob("*/voices.toml")):
        for name, voice in tomllib.loads(listing.read_text("utf-8")).get("natural", {}).items():
            # The model is fetched last, so if it is there, its settings are too.
            files = {f"{voice['file']}.json": voice["settings_sha256"], voice["file"]: voice["sha256"]}
            thing = News.NATURAL_VOICE(name=name)
            yield name, download.Published(thing, "rhasspy/piper-voices", REVISION, files, voice["megabytes"])


REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VOICES = dict(_on_offer())
DEFAULT = next(iter(VOICES))


def find(name: str) -> str | None:
    """A voice goes by our name or by Piper's, and "natural" or "piper" means the default."""
    for ours in VOICES:
        if name.casefold() in (ours.casefold(), model(ours).stem.casefold(), model(ours).parts[-3]):
            return ours
    return DEFAULT if name.casefold() in ("natural", "piper") else None


def installed() -> bool:
    return find_spec("piper") is not None


def folder(name: str) -> Path:
    return folders.cache() / f"voice-{name.lower()}"


def model(name: str) -> Path:
    return folder(name) / [*VOICES[name].files][-1]


def at_hand() -> tuple[str, ...]:
    return tuple(name for name in VOICES if model(name).exists()) if installed() else ()


def is_whole(name: str) -> bool:
    return VOICES[name].whole_in(folder(name))


def fetch(name: str, tell: Tell, offline: bool = False) -> None:
    """Raises `Trouble` if the voice cannot be had."""
    if not installed():
        raise Trouble(News.NATURAL_NOT_INSTALLED())
    download.fetch(VOICES[name], folder(name), offline, tell)
