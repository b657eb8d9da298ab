"""Keeps the small model that matches by meaning ready in the cache folder."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ..languages.language import Language
from ..notices import News, Notice, Trouble
from ..system import folders
from ..system.download import DownloadFailed, Obstacle, Repository, download, filling, progress_of
from .models import checksum

if TYPE_CHECKING:
    from .meaning import Interpreter

REPOSITORY = Repository("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
MEGABYTES = 24
FOLDER = "meaning"


def usual_folder() -> Path:
    return folders.cache() / FOLDER


def at_hand(own: Path | None) -> Path | None:
    """A folder copied by hand may hold it, or lie beside it as it does in the cache."""
    for folder in (*((own / FOLDER, own.parent / FOLDER) if own else ()), usual_folder()):
        try:
            found, sealed = checksum(folder, FILES), folder / "checksum"
            if not sealed.exists() or sealed.read_text() == found:
                return folder
        except (OSError, ValueError):
            continue
    return None


def prepare(own: Path | None, offline: bool, tell: Callable[[Notice], None]) -> Path:
    if found := at_hand(own):
        return found
    folder, thing = usual_folder(), News.MEANING_MODEL()
    try:
        if offline:
            raise DownloadFailed(Obstacle.OFFLINE)
        with filling(folder):
            if not at_hand(None):  # another first run may have fetched it meanwhile
                if (folder / "checksum").exists():  # and so it is damaged
                    shutil.rmtree(folder)
                download(REPOSITORY, FILES, MEGABYTES, folder, progress_of(thing, MEGABYTES, tell))
                (folder / "checksum").write_text(checksum(folder, FILES))
    except DownloadFailed as error:
        raise Trouble(error.about(thing)) from error
    return folder


def load(folder: Path, language: Language) -> "Interpreter":
    try:
        from .meaning import Interpreter

        return Interpreter(folder, language)
    except Exception as error:  # the runtime's errors have no common kind
        raise Trouble(News.MEANING_FAILED(reason=str(error)[:100])) from error
