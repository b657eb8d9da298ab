"""Keeps the Whisper model ready in the cache folder."""

import hashlib
import os
import shutil
import zlib
from pathlib import Path

from ...notices import News, Tell, Trouble
from ...system import folders
from ...system.download import SCANNING_TIME, DownloadFailed, Obstacle, Published, download, fetching, filling
from ...system.patience import patiently
from ...system.worker import Worker, WorkerFailed
from .graphs import GRAPHS

WHISPER = Published(
    News.SPEECH_MODEL(),
    "openai/whisper-tiny",
    "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    {
        "config.json": "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98",
        "preprocessor_config.json": "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666",
        "vocab.json": "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
        "added_tokens.json": "9715fd2243b6f06a5858b5e32950d2853f73dd5bc201aafcf76f5082a2d8acd1",
        "model.safetensors": "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    },
    megabytes=152,
)
# Other languages need this. With tiny, stray French words scored as well as commands did.
LARGER = Published(
    News.SPEECH_MODEL(),
    "openai/whisper-base",
    "e37978b90ca9030d5170a5c07aadb050351a65bb",
    {
        **WHISPER.files,
        "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
    megabytes=291,
)
PREPARED_FILES = (*(f"{graph}.onnx" for graph in GRAPHS), "vocabulary.json", "preprocessor_config.json")


def prepared_folder(own: Path | None = None, published: Published | None = None) -> Path:
    """`own` is a folder copied by hand: either the hub's files, or one prepared on another computer."""
    if own and (own / PREPARED_FILES[0]).exists():
        return own
    suffix = hashlib.sha256(bytes(own)).hexdigest()[:8] if own else "base" if published == LARGER else "tiny"
    return folders.cache() / f"whisper-{suffix}"


def checksum(folder: Path) -> str:
    return " ".join(f"{zlib.crc32((folder / name).read_bytes()):08x}" for name in PREPARED_FILES)


def is_whole(folder: Path) -> bool:
    """A model with damaged weights would load, and then hear nothing."""
    try:
        return (folder / "checksum").read_bytes() == checksum(folder).encode()
    except OSError:
        return False


def prepare_own(own: Path) -> Path:
    folder = prepared_folder(own)
    if is_whole(folder):
        return folder
    if folder == own:
        raise Trouble(News.FOLDER_DAMAGED(folder=own))
    if not os.path.isdir(own):  # noqa: PTH112 (it answers where Path would raise)
        raise Trouble(News.FOLDER_GONE(folder=own))
    if (own / "checksum").exists():
        raise Trouble(News.FOLDER_OUTDATED(folder=own))
    if missing := [name for name in WHISPER.files if not (own / name).exists()]:
        raise Trouble(News.FOLDER_LACKS(folder=own, file=missing[0]))
    try:
        with filling(folder):
            if not is_whole(folder):
                _convert(own, folder)
    except DownloadFailed as error:
        damaged = error.obstacle == Obstacle.DAMAGE
        raise Trouble(
            News.FOLDER_DAMAGED(folder=own) if damaged else News.SYSTEM_SAYS(reason=error.detail)
        ) from error
    return folder


def prepare(offline: bool, tell: Tell, published: Published | None = None) -> Path:
    published, folder = published or WHISPER, prepared_folder(None, published)
    fetched = folder.with_suffix(".download")
    if is_whole(folder):
        return folder
    if any(os.path.exists(folder / f"{graph}.onnx") for graph in GRAPHS):  # noqa: PTH110
        tell(News.DAMAGED(thing=published.thing))
    with fetching(published, folder, offline):
        if not is_whole(folder):  # another first run may have made it meanwhile
            download(published, fetched, tell)
            _convert(fetched, folder)
            shutil.rmtree(fetched, ignore_errors=True)  # kept until now, in case the disk refuses the result
    return folder


def _convert(source: Path, folder: Path) -> None:
    unfinished = folder.with_suffix(".part")
    unfinished.mkdir(exist_ok=True)
    worker = Worker(f"{__package__}.conversion", source, unfinished)
    try:
        if trouble_writing := worker.receive(300):
            raise trouble_writing
    except WorkerFailed as error:
        raise DownloadFailed(Obstacle.DAMAGE, str(error)) from error
    finally:
        worker.kill()
    (unfinished / "checksum").write_text(checksum(unfinished))
    shutil.rmtree(folder, ignore_errors=True)
    patiently(lambda: unfinished.rename(folder), SCANNING_TIME)
