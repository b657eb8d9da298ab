"""Keeps the Whisper model ready in the cache folder."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Sequence
from pathlib import Path

from ..notices import News, Trouble
from ..system import folders
from ..system.download import SCANNING_TIME, DownloadFailed, Obstacle, Progress, Repository, download, filling
from ..system.patience import patiently
from ..system.worker import Worker, WorkerFailed

REPOSITORY = Repository("openai/whisper-tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af")
FILES = ("config.json", "preprocessor_config.json", "vocab.json", "added_tokens.json", "model.safetensors")
MEGABYTES = 152
PREPARED_FILES = ("model.bin", "vocabulary.json", "config.json", "preprocessor_config.json")


def prepared_folder(own: Path | None = None) -> Path:
    """`own` is a folder copied by hand: either the hub's files, or one prepared on another computer."""
    if own and (own / "model.bin").exists():
        return own
    suffix = hashlib.sha256(bytes(own)).hexdigest()[:8] if own else "tiny"
    return folders.cache() / f"whisper-{suffix}"


def checksum(folder: Path, files: Sequence[str] = PREPARED_FILES) -> str:
    return " ".join(f"{zlib.crc32((folder / name).read_bytes()):08x}" for name in files)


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
    if missing := [name for name in FILES if not (own / name).exists()]:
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


def prepare(offline: bool, progress: Progress) -> Path:
    folder = prepared_folder()
    if is_whole(folder):
        return folder
    if offline:
        raise DownloadFailed(Obstacle.OFFLINE)
    with filling(folder):
        if not is_whole(folder):  # another first run may have made it meanwhile
            fetched = folder.with_suffix(".download")
            download(REPOSITORY, FILES, MEGABYTES, fetched, progress)
            try:
                _convert(fetched, folder)
            except DownloadFailed:
                shutil.rmtree(fetched, ignore_errors=True)
                raise
            shutil.rmtree(fetched, ignore_errors=True)  # kept until now, in case the disk refuses the result
    return folder


def _convert(source: Path, folder: Path) -> None:
    unfinished = folder.with_suffix(".part")
    unfinished.mkdir(exist_ok=True)
    worker = Worker("voiceclock.hearing.conversion", source, unfinished)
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
