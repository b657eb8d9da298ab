"""The browser's ear. `files/microphone.js` passes sound to `ear.py`, and calls `hearing` and `heard`."""

from collections.abc import Callable, Sequence

from ..app.ports import Ear
from ..dialogue import events
from ..dialogue.commands import BY_NAME
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..player.settings import FIRST_LANGUAGE
from .tab import Tab

UNDERSTOOD = FIRST_LANGUAGE  # The site carries this language's spotter, and no other recogniser.


class BrowserEar(Ear):
    def __init__(self, tab: Tab, post: Callable[[events.Event], None]) -> None:
        self._tab, self._post = tab, post

    def start(self) -> None:
        """The microphone stays closed until the player asks to be heard."""

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        deaf = state.equipment.ear and not (state.listening and state.language == UNDERSTOOD)
        if deaf or not state.attentive:  # This ear knows no wake words, so only Listen opens it again.
            self._tab.close_microphone()
        if deaf:
            self.hearing(False)
        self._tab.listen(state.context if state.listening else "")
        if Errand.OPEN_MICROPHONE in replies:
            self._tab.open_microphone()

    def hearing(self, works: bool) -> None:
        self._post(events.Hearing(events.Ear.SPOTTER if works else None))

    def heard(self, name: str, sure: bool) -> None:
        intent = BY_NAME[name]
        self._post(events.Command(intent, events.Means.VOICE) if sure else events.Unsure(intent))
