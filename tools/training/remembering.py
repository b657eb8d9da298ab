"""Whisper's scores for each clip, kept on disk so that only the first fit is slow.

Delete `FOLDER` after changing the scorer or the phrases.
"""

import hashlib
import pickle
from contextlib import contextmanager
from functools import cached_property

from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper import scores
from voiceclock.hearing.whisper.window import Window
from voiceclock.system import folders

FOLDER = folders.cache() / "training"


def digest(thing):
    return hashlib.sha256(thing if isinstance(thing, bytes) else repr(thing).encode()).hexdigest()[:24]


class _Window:
    """Encoded only if something that is not remembered needs it."""

    states_of = Window.states_of

    def __init__(self, scorer, samples, *how):
        self.key, self._scorer, self._sound = (digest(samples.tobytes()), *how), scorer, (samples, *how)

    @cached_property
    def real(self):
        return at_once(self._scorer.real.encode(*self._sound))

    @property
    def states(self):
        return self._scorer.recall(self.key, lambda: self.real.states.astype("f2")).astype("f4")


class RememberingScorer:
    def __init__(self, folder):
        self.real, self._known, self._model = load_scorer(folder), {}, folder.name

    @contextmanager
    def about(self, clip):
        file = FOLDER / digest(
            (
                clip.path.parts[-4:],
                clip.group,
                clip.room and clip.room.name,
                clip.language,
                clip.scrap,
                self._model,
            )
        )
        self._known = pickle.loads(file.read_bytes()) if file.exists() else {}
        before = len(self._known)
        yield
        if len(self._known) > before:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(self._known))

    def recall(self, key, work_out):
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    async def signature(self):
        return await self.real.signature()

    async def encode(self, samples, window=scores.WIDE, squeeze=1):
        return _Window(self, samples, window, squeeze)

    async def score(self, window, grammar, primer=()):
        key = (window.key, grammar.context.value, primer)
        return self.recall(key, lambda: at_once(self.real.score(window.real, grammar, primer)))

    async def write_down(self, window, seconds, grammar):
        key = (window.key, tuple(grammar.vocabulary))
        return self.recall(key, lambda: at_once(self.real.write_down(window.real, seconds, grammar)))
