"""The browser's ear, as the page sees it. It opens the microphone, and keeps `ear.py` running in a worker."""

import json
import math
import time
from collections.abc import Callable, Sequence
from enum import Enum, auto

from ..app.attention import Cue
from ..app.inbox import Arrival
from ..app.ports import Ear
from ..dialogue import events
from ..dialogue.events import Deaf, Hearing
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..hearing.whisper.graphs import GRAPHS
from ..languages.language import Language
from ..notices import News
from ..player.word_file import WordFile
from ..storage.home import Home
from .letters import EndOfRecording, OwnWordsOf, opened, sealed
from .tab import Tab

# Both in seconds.
TELL_PROGRESS_EVERY = 12
CRASHES_APART = 60  # A worker that crashes sooner than this after the last is not started again.


def models_for(language: Language, own_words: bool) -> list[str]:
    """The files under `ear/` that this language needs. Own words are always in tiny's encoder's terms."""
    graphs = GRAPHS[::-1]  # The decoder is largest. The rest then fit in the memory that its loading took.
    if language.larger_model:
        return [f"base/{graph}.onnx" for graph in graphs] + ["tiny/encoder.onnx"] * own_words
    return [*(f"tiny/{graph}.onnx" for graph in graphs), "tiny/spotter.zip"]


class Stage(Enum):
    CLOSED = auto()
    OPENING = auto()  # Nothing is downloaded until the microphone has been allowed.
    LOADING = auto()
    READY = auto()


class BrowserEar(Ear):
    def __init__(
        self, tab: Tab, language: Language, home: Home, post: Callable[[Arrival], None], was_on: bool
    ) -> None:
        """`was_on` is whether the last visit ended with listening chosen."""
        self._tab, self._language, self._home, self._post = tab, language, home, post
        self._chosen, self._started, self._stage = was_on, False, Stage.CLOSED
        self._state, self._cue, self._reported = State(), Cue(), Hearing(None)
        self._models: list[str] = []
        self._words_sent: tuple[str, bool] | None = None
        self._percent, self._passing, self._deaf = 0, True, Deaf.WHILE_SPEAKING
        self._told_progress = self._crashed = -math.inf

    def start(self) -> None:
        self._started = True
        self.follow(self._state, [])

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        if Errand.OPEN_MICROPHONE in replies or (state.muted and not self._state.muted):
            self._choose(not state.muted)
        self._state, before, self._cue = state, self._cue, Cue.of(state, replies)
        if not (self._started and self._chosen and state.attentive):
            self._close()  # A tablet's microphone is not held open for the wake words.
        elif self._stage == Stage.CLOSED:
            self._stage, self._percent, self._passing = Stage.OPENING, 0, True
            self._tab.open_microphone()
            self._report()
        elif self._stage != Stage.OPENING and not set(self._needed()) <= set(self._models):
            self._start_worker()
        elif self._stage != Stage.OPENING and (self._cue != before or self._cue.begins_to_say):
            self._send_cue()

    # `files/link.js` calls these.

    def microphone_opened(self) -> None:
        self._start_worker()

    def microphone_lost(self, news: str) -> None:
        if news == News.MICROPHONE_REFUSED:
            self._choose(False)
        self.let_go()
        self._post(News(news)())

    def let_go(self) -> bool:
        """Releases the microphone until Listen or the next visit. Gives whether it was held."""
        held = self._stage != Stage.CLOSED
        self._chosen &= not held
        self._close()
        return held

    def loading(self, percent: int, megabytes: int) -> None:
        """`megabytes` is how much comes over the network."""
        if megabytes and self._told_progress == -math.inf:
            self._told_progress = time.monotonic()
            self._post(News.DOWNLOADING(thing=News.SPEECH_MODEL(), megabytes=megabytes))
        elif megabytes and percent < 100 and time.monotonic() > self._told_progress + TELL_PROGRESS_EVERY:
            self._told_progress = time.monotonic()
            self._post(News.DOWNLOADED(thing=News.SPEECH_MODEL(), percent=percent))
        self._percent = percent
        self._report()

    def ready(self) -> None:
        self._stage = Stage.READY
        self._report()

    def passing(self, it_is: bool) -> None:
        """Whether sound is reaching the worker, and the worker is taking it."""
        self._passing = it_is
        self._report()

    def worker_failed(self) -> None:
        if self._stage != Stage.READY:
            self.microphone_lost(News.EAR_NOT_LOADED)
        elif time.monotonic() < self._crashed + CRASHES_APART:
            self.microphone_lost(News.MICROPHONE_CLOSED)
        else:
            self._crashed = time.monotonic()
            self._start_worker()

    def receive(self, text: str) -> None:
        match opened(text):
            case Deaf() as deaf:
                self._deaf = deaf
                self._report()
            case OwnWordsOf(player, words):
                if player == self._cue.player:
                    self._home.profile.words.replace(words)
            case Cue() | EndOfRecording():
                pass
            case event:
                self._post(event)

    def _choose(self, on: bool) -> None:
        self._chosen = on
        self._tab.remember_listening(on)

    def _needed(self) -> list[str]:
        cue = self._cue
        return models_for(self._language.called(cue.language), cue.has_own_words or bool(cue.teaching))

    def _start_worker(self) -> None:
        """Other models get a new worker, since WebAssembly never gives memory back."""
        self._stage, self._models, self._words_sent = Stage.LOADING, self._needed(), None
        self._percent, self._told_progress, self._deaf = 0, -math.inf, Deaf.WHILE_SPEAKING
        self._tab.start_ear(json.dumps(self._models))
        self._send_cue()
        self._report()

    def _send_cue(self) -> None:
        if (whose := (self._cue.player, self._cue.has_own_words)) != self._words_sent:
            self._words_sent, words = whose, self._home.profile.words.read() or WordFile()
            self._tab.tell_ear(sealed(OwnWordsOf(self._cue.player, words)))
        self._tab.tell_ear(sealed(self._cue))

    def _close(self) -> None:
        if self._stage != Stage.CLOSED:
            self._stage = Stage.CLOSED
            self._tab.close_microphone()
            self._report()

    def _report(self) -> None:
        if self._stage == Stage.READY:
            hearing = Hearing(events.Ear.WHISPER, self._deaf if self._passing else Deaf.FOR_NOW)
        else:
            hearing = Hearing(None, loaded=None if self._stage == Stage.CLOSED else self._percent)
        if hearing != self._reported:
            self._reported = hearing
            self._post(hearing)
