"""Loads a recogniser, or gives the reason why it cannot be had."""

import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ..dialogue.events import Ear
from ..languages.grammar import Grammar
from ..notices import News, Notice, Tell, Trouble
from ..system import visual_cpp
from .whisper import model

if TYPE_CHECKING:
    from .listening import Recogniser
    from .whisper.recogniser import Whisper
    from .whisper.scores import WhisperScorer

TRY_AGAIN_AFTER = 30.0  # seconds, doubling each time
LOADING_ERRORS = (ImportError, OSError, RuntimeError, ValueError)


def load_sphinx() -> "Recogniser":
    visual_cpp.require()
    try:
        from .sphinx import Sphinx

        return Sphinx()
    except ModuleNotFoundError as error:
        raise Trouble(News.NO_SPHINX()) from error
    except LOADING_ERRORS as error:
        raise Trouble(News.SPHINX_FAILED(reason=str(error))) from error


def own_model(own: Path | None, tell: Tell) -> Path | None:
    """The prepared form of a folder that the player named. It stays remembered, since a drive may return."""
    try:
        return own and model.prepare_own(own)
    except Trouble as trouble:
        tell(News.OWN_MODEL_UNUSABLE(reason=trouble.notice))
        return None


def load_scorer(prepared: Path) -> "WhisperScorer":
    from .whisper.graphs import LocalGraphs
    from .whisper.scores import WhisperScorer

    return WhisperScorer(LocalGraphs(prepared), prepared)


def load_whisper(prepared: Path | None, offline: bool, tell: Tell) -> "Whisper":
    visual_cpp.require()
    try:
        from .whisper.recogniser import Whisper

        whisper = Whisper(load_scorer(prepared or model.prepare(offline, tell)))
    except LOADING_ERRORS as error:
        raise Trouble(News.NO_RUNTIME(reason=str(error))) from error
    whisper.larger = whisper.scorer if prepared else None  # a player's own model serves every language
    return whisper


def learn_language(recogniser: "Recogniser", grammar: Grammar, offline: bool, tell: Tell) -> None:
    """Gives Whisper the larger model, if that language needs it. Raises `Trouble`."""
    if recogniser.ear == Ear.WHISPER and not recogniser.understands(grammar):
        from .whisper.recogniser import Whisper

        assert isinstance(recogniser, Whisper)
        recogniser.larger = load_scorer(model.prepare(offline, tell, model.LARGER))


def best_recognisers(
    only: Ear | None, own: Path | None, offline: bool, tell: Tell
) -> "Iterator[Recogniser | None]":
    """Each recogniser as it becomes the best to be had. None means that there is none for now."""
    if only == Ear.SPHINX:
        yield _try_sphinx(tell)
        return
    own = own_model(own, tell)
    waiting = not (own or model.is_whole(model.prepared_folder()))
    if sphinx := _try_sphinx() if waiting and not only else None:
        yield sphinx

    def meanwhile(notice: Notice) -> None:
        tell((News.MEANWHILE_SPHINX if sphinx else News.MEANWHILE_KEYS)(news=notice))

    def progress(notice: Notice) -> None:
        if notice.news == News.DOWNLOADED:
            tell(notice)
        elif not attempt:
            (meanwhile if notice.news == News.DOWNLOADING else tell)(notice)

    for attempt in count():
        try:
            yield load_whisper(own, offline, progress)
        except Trouble as trouble:
            if not attempt:
                sphinx = sphinx or (None if only else _try_sphinx())
                meanwhile(trouble.notice)
                yield sphinx
            time.sleep(TRY_AGAIN_AFTER * 2**attempt)
        else:
            if waiting or attempt:
                tell(News.MODEL_READY())
            return


def _try_sphinx(tell: Tell = lambda notice: None) -> "Recogniser | None":
    try:
        return load_sphinx()
    except Trouble as trouble:
        tell(trouble.notice)
        return None
