"""Loads a recogniser, or says in the player's words why it cannot be had."""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from .download import DownloadFailed, Progress
from .hearing import models
from .talk.english import trouble

if TYPE_CHECKING:
    from .hearing.listener import Recogniser

TRY_AGAIN_AFTER = 30.0  # seconds, doubling each time
LOADING_ERRORS = (ImportError, OSError, RuntimeError, ValueError)


class Unavailable(Exception):
    pass


def load_sphinx() -> "Recogniser":
    try:
        from .hearing.sphinx import Sphinx

        return Sphinx()
    except ModuleNotFoundError as error:
        raise Unavailable(trouble.NO_SPHINX) from error
    except LOADING_ERRORS as error:
        raise Unavailable(trouble.sphinx_failed(str(error))) from error


def own_model(own: Path | None, tell: Callable[[str], None]) -> Path | None:
    """The prepared form of a folder that the player named. It stays remembered, since a drive may return."""
    try:
        return own and models.prepare_own(own)
    except (models.BadFolder, OSError) as error:
        tell(trouble.own_model_unusable(str(error)))
        return None


def load_whisper(prepared: Path | None, offline: bool, progress: Progress) -> "Recogniser":
    try:
        from .hearing.whisper import Whisper

        return Whisper(prepared or models.prepare(offline, progress))
    except DownloadFailed as error:
        raise Unavailable(trouble.not_fetched("speech model", error.obstacle.name, error.detail)) from error
    except LOADING_ERRORS as error:
        raise Unavailable(trouble.no_runtime(str(error), sys.platform)) from error


def best_recognisers(
    only: str | None, own: Path | None, offline: bool, tell: Callable[[str], None]
) -> "Iterator[Recogniser | None]":
    """Each recogniser as it becomes the best to be had. None means that there is none for now."""
    if only == "sphinx":
        yield _try_sphinx(tell)
        return
    own, folder = own_model(own, tell), models.prepared_folder()
    waiting = not (own or models.is_whole(folder))
    if sphinx := _try_sphinx() if waiting and not only else None:
        yield sphinx
    if waiting and folder.exists():
        tell(trouble.MODEL_DAMAGED)

    def progress(percent: int) -> None:
        if percent or not attempt:
            meanwhile = "" if percent else trouble.WITH_SPHINX if sphinx else trouble.WITH_KEYS
            tell(f"{trouble.fetching('speech model', percent, models.MEGABYTES)} {meanwhile}".strip())

    for attempt in count():
        try:
            yield load_whisper(own, offline, progress)
        except Unavailable as error:
            if not attempt:
                sphinx = sphinx or (None if only else _try_sphinx())
                tell(f"{error} {trouble.WITH_SPHINX if sphinx else trouble.WITH_KEYS}")
                yield sphinx
            time.sleep(TRY_AGAIN_AFTER * 2**attempt)
        else:
            if waiting or attempt:
                tell(trouble.MODEL_READY)
            return


def _try_sphinx(tell: Callable[[str], None] = lambda text: None) -> "Recogniser | None":
    try:
        return load_sphinx()
    except Unavailable as error:
        tell(str(error))
        return None
