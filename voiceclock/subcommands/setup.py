"""Fetches and prepares the models now, so that later play needs no network."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from .. import folders
from ..audio import natural_voices
from ..audio.engines import natural_engine
from ..download import DownloadFailed, Obstacle, Progress
from ..hearing import models
from ..options import Refusal
from ..output import note, show
from ..recognisers import own_model
from ..storage import Storage
from ..talk.english import trouble
from ..talk.player import Settings
from ..worker import WorkerFailed
from .computer import describe


def progress(tell: Callable[[str], None], thing: str, megabytes: int) -> Progress:
    return lambda percent: tell(trouble.fetching(thing, percent, megabytes))


def run(options: Namespace) -> int:
    storage = Storage(folders.home(), options.profile, note)
    computer = describe(options, storage)
    voice = natural_voices.find(options.voice or (storage.settings.read() or Settings()).voice)
    if options.voice and not voice:
        raise Refusal(
            f"{options.voice!r} is not a natural voice; choose {' or '.join(natural_voices.VOICES)}"
        )
    if options.voice and not natural_voices.installed():
        raise Refusal(trouble.NATURAL_NOT_INSTALLED)
    try:
        folder = own_model(computer.model_folder, note) or models.prepare(
            options.offline, progress(show, "speech model", models.MEGABYTES)
        )
    except DownloadFailed as error:
        note(trouble.not_fetched("speech model", error.obstacle.name, error.detail))
        return 1
    show(f"The speech model is ready in {folder}")
    if natural_voices.installed():
        return _voice(voice or natural_voices.DEFAULT, options.offline, asked_for=bool(voice))
    return 0


def _voice(name: str, offline: bool, asked_for: bool) -> int:
    thing = f"voice {name}"
    try:
        if name not in natural_voices.at_hand() or not _loads(name):
            if offline:
                raise DownloadFailed(Obstacle.OFFLINE)
            natural_voices.discard(name)
            natural_voices.fetch(name, progress(show, thing, natural_voices.VOICES[name][1]))
    except DownloadFailed as error:
        note(trouble.not_fetched(thing, error.obstacle.name, error.detail))
        return int(asked_for)
    show(trouble.voice_ready(name))
    return 0


def _loads(name: str) -> bool:
    with closing(natural_engine(name)) as engine:
        try:
            engine.names()
        except WorkerFailed:
            return False
    return True
