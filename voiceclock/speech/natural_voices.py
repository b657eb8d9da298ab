"""The natural voices on offer, and their files in the cache folder."""

from importlib.util import find_spec
from pathlib import Path

from ..notices import News, Tell, Trouble
from ..system import download, folders


def _piper(name: str, file: str, megabytes: int, network: str, settings: str) -> download.Published:
    files = {f"{file}.json": settings, file: network}  # the network last, so that it stands for both
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    return download.Published(
        News.NATURAL_VOICE(name=name), "rhasspy/piper-voices", revision, files, megabytes
    )


VOICES = {
    "Linda": _piper(
        "Linda",
        "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
        64,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    "John": _piper(
        "John",
        "en/en_US/john/medium/en_US-john-medium.onnx",
        64,
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "Cori": _piper(
        "Cori",
        "en/en_GB/cori/high/en_GB-cori-high.onnx",
        115,
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    ),
}
DEFAULT = "Linda"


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
