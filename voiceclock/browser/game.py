"""Wires the game to a browser. `page/link.js` is the other side."""

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from .. import languages
from ..app.inbox import Busy, Inbox
from ..app.keeping import arrival
from ..app.loop import Loop, reading_time
from ..dialogue import events
from ..dialogue.commands import BY_NAME
from ..dialogue.intents import Context, NoCommand
from ..dialogue.replies import Errand, Play, Reply, Say
from ..dialogue.state import Dealer, Equipment, State
from ..game.deals import LAST_DEAL
from ..languages.language import Language
from ..languages.naming import named, named_throughout, nameless
from ..notices import News, Trouble
from ..page.messages import event_from
from ..page.view import Stage
from ..player.settings import FIRST_LANGUAGE
from ..storage import saved_copy
from ..storage.home import Home
from ..system.output import EventLog
from .keeping import BrowserShelf, Texts

LACKS = frozenset(
    {
        *("quit", "make an icon", "show the page", "no page", "stay awake", "let it sleep"),
        *("learn my words", "learn word COMMAND", "forget my words", "give me time", "answer promptly"),
    }
)


class Browser(Protocol):
    """Whatever is more than a word crosses as JSON."""

    def show(self, view: str) -> None: ...
    def say(self, speech: str) -> None: ...
    def play(self, sound: str) -> None: ...
    def listen(self, context: str) -> None: ...
    def open_microphone(self) -> None: ...
    def close_microphone(self) -> None: ...
    def log(self, line: str) -> None: ...


class ConsoleLog(EventLog):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def write(self, event: str, **fields: object) -> None:
        self._browser.log(json.dumps({"t": time.time(), "event": event, **fields}))


class Game:
    def __init__(self, browser: Browser, texts: Texts, deal: str, system_language: str) -> None:
        self._browser, self._inbox, self._stage = browser, Inbox(), Stage()
        self._language = Language(languages.FOLDER / FIRST_LANGUAGE)
        self._language.wording.both_ways = True
        self._home = home = Home(BrowserShelf(texts), self._inbox.post_first)
        self._everyone, self._voiced = home.everyone(), True
        self._deal = int(deal) if deal.isdecimal() and len(deal) < 30 and int(deal) <= LAST_DEAL else None
        if deal and self._deal is None:
            self._inbox.post_first(events.Interpreted(events.Typed("", True), why_not=NoCommand.NO_SUCH_DEAL))
        system_language = system_language if system_language in languages.names() else ""
        if self._everyone:
            home.turn_to(self._everyone[0])
        elif system_language:
            home.profile.settings.update(lambda stored: stored.in_language(system_language))
        player = arrival(home)
        equipment = Equipment(
            on_page=True,
            last_used=events.Means.TAP,
            lacks=LACKS,
            asks_for_microphone=True,
            system_language=system_language,
        )
        dealer = Dealer(secrets.randbits(128), self._deal)
        state = State(player.settings, player.records, player.sitting, dealer, equipment, player.household)
        self._state = state.speaking_in(player.settings.language)

    @property
    def language(self) -> str:
        return self._state.language

    @property
    def between_games(self) -> bool:
        return not self._state.sitting.under_way

    def begin(self, screen_reader: bool) -> float:
        state = replace(self._state, equipment=replace(self._state.equipment, screen_reader=screen_reader))
        log = ConsoleLog(self._browser)
        self._loop = Loop(
            state, self._language, self._home, log, self._inbox, [self], _only_set_phrases, True
        )
        asks = self._deal is None
        self._loop.handle(
            events.Started(
                False, welcome=asks and not self._everyone, ask_who=asks and len(self._everyone) > 1
            )
        )
        return self.tick()

    def tick(self) -> float:
        """Does what is due. Like every call from the page, it gives the seconds until the next tick."""
        self._loop.catch_up()
        return self._loop.time_left

    def _post(self, event: events.Event | Busy) -> float:
        self._inbox.post_first(event)
        return self.tick()

    def message(self, text: str) -> float:
        return self._post(event_from(text))

    def finished(self, number: int) -> float:
        return self._post(events.Finished(number))

    def voices(self, names: str) -> float:
        """The device's own, for the language that is being spoken."""
        found = tuple(json.loads(names))
        if self._voiced and not found:
            self._inbox.post_first(News.NO_LOCAL_VOICE())
        self._voiced = bool(found)
        self._show()
        return self._post(events.Voices(found))

    def hearing(self, works: bool) -> float:
        return self._post(events.Hearing(events.Ear.SPOTTER if works else None))

    def tell(self, news: str) -> float:
        return self._post(News(news)())

    def heard(self, name: str, sure: bool) -> float:
        intent = BY_NAME[name]
        return self._post(events.Command(intent, events.Means.VOICE) if sure else events.Unsure(intent))

    def saved_copy(self) -> str:
        return saved_copy.written(self._home)

    def copy_saved(self) -> float:
        names = [each.name for each in self._home.everyone()]
        return self._post(events.Outcome((News.COPY_SAVED(names=names),)))

    def bring_back(self, content: bytes) -> float:
        try:
            return self._post(events.CopyOpened(saved_copy.opened(bytes(content), self._home)))
        except Trouble as trouble:
            return self._post(events.Outcome((trouble.notice,)))

    def reaches_player(self) -> bool:
        return True

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._state, settings = state, state.settings
        language = self._language.called(state.language)
        deaf = state.equipment.ear and not (state.listening and language.grammar(Context.PLAY).spotter)
        if deaf or not state.attentive:  # there are no wake words here, so only Listen opens it again
            self._browser.close_microphone()
        if deaf:
            self._inbox.post_first(events.Hearing(None))
        self._browser.listen(state.context if state.listening else "")
        style = {"volume": settings.volume, "mono": settings.mono}
        for reply in replies:
            if isinstance(reply, Say):
                said = " ".join(reply.lines)
                spoken = "" if state.equipment.screen_reader else said
                speech = {
                    "number": reply.number,
                    "text": language.voices.readable(named(spoken)),
                    "nameless": language.voices.readable(nameless(spoken)),
                    "seconds": reading_time(replace(reply, lines=(named(said),)), state),
                    "sounds": reply.sounds,
                    "lingers": bool(state.told.rest or state.question),
                    "language": language.voices.code,
                    "voice": settings.voice,
                    "rate": state.rate,
                }
                self._browser.say(json.dumps(speech | style))
            elif isinstance(reply, Play):
                self._browser.play(json.dumps({"sounds": [reply.sound]} | style))
            elif reply == Errand.OPEN_MICROPHONE:
                self._browser.open_microphone()
        self._stage.follow(replies)
        self._show()

    def _show(self) -> None:
        state, say = self._state, self._language.called(self._state.language).words
        view = self._stage.view(state, self._language, self._voiced and not state.equipment.screen_reader)
        if isinstance(sections := view["panel"], list) and sections:
            ways = [
                {"id": way, "label": say("site.copy", which=way), "send": {"type": way}, "stays": True}
                for way in ("save", "restore")
            ]
            sections.append(
                {"heading": say("site.copy.heading"), "text": say("site.copy.why"), "controls": ways}
            )
        self._browser.show(json.dumps(named_throughout(view)))


def _only_set_phrases(typed: events.Typed, context: Context) -> events.Interpreted:
    return events.Interpreted(typed)
