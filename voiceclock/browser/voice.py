"""The browser's voice. `files/voice.js` speaks, and calls `finished` and `found`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..app.ports import Voice, reading_time
from ..dialogue.events import Event, Finished, Voices
from ..dialogue.lines import Line
from ..dialogue.replies import Play, Reply, Say
from ..dialogue.state import State
from ..languages.language import Language
from ..languages.naming import named, nameless
from ..notices import News
from .tab import Tab


class BrowserVoice(Voice):
    def __init__(self, tab: Tab, language: Language, post: Callable[[Event], None]) -> None:
        self._tab, self._language, self._post = tab, language, post
        self._has_voices = True

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        style = {"volume": state.settings.volume, "mono": state.settings.mono}
        for reply in replies:
            if isinstance(reply, Say):
                self._tab.say(json.dumps(self._speech(reply, state) | style))
            elif isinstance(reply, Play):
                self._tab.play(json.dumps({"sounds": [reply.sound]} | style))

    def _speech(self, say: Say, state: State) -> dict[str, object]:
        voices, said = self._language.called(state.language).voices, " ".join(say.lines)
        spoken = "" if state.equipment.screen_reader else said
        return {
            "number": say.number,
            "text": voices.readable(named(spoken)),
            "nameless": voices.readable(nameless(spoken)),
            "seconds": reading_time(replace(say, lines=(Line(named(said)),)), state),
            "sounds": say.sounds,
            "lingers": bool(state.told.passages or state.question),
            "language": voices.code,
            "voice": state.settings.voice,
            "rate": state.rate,
        }

    def audible(self) -> bool:
        return self._has_voices

    def finished(self, number: int) -> None:
        self._post(Finished(number))

    def found(self, names: str) -> None:
        """The device's own voices for the language that is being spoken, as JSON."""
        voices = tuple(json.loads(names))
        if self._has_voices and not voices:
            self._post(News.NO_LOCAL_VOICE())
        self._has_voices = bool(voices)
        self._post(Voices(voices))
