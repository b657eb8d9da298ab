"""Starts the game on a browser's adapters. `files/link.js` calls it, and calls `tick` after every event."""

from .. import languages
from ..app.inbox import Inbox
from ..app.ports import Ports
from ..app.start import Opening, start
from ..dialogue import events
from ..dialogue.edition import IN_A_BROWSER
from ..dialogue.intents import NoCommand
from ..dialogue.state import Dealer, Equipment
from ..game.deals import LAST_DEAL
from ..hearing.meaning.interpreter import Interpreter
from ..languages.language import Language
from ..notices import News, Trouble
from ..player.settings import FIRST_LANGUAGE
from ..storage import saved_copy
from ..storage.home import Home
from .microphone import BrowserEar
from .page import Page
from .shelf import BrowserShelf, Texts
from .tab import Console, Tab
from .voice import BrowserVoice


class Game:
    def __init__(self, tab: Tab) -> None:
        """It reads no player's files yet, because another tab may still be playing."""
        self._tab, self._inbox = tab, Inbox()
        self._post = self._inbox.post_first
        self._language = Language(languages.FOLDER / FIRST_LANGUAGE)
        self._language.wording.both_ways = True
        self.voice = BrowserVoice(tab, self._language, self._post)
        self.page = Page(tab, self._language, self.voice, self._post)

    def begin(
        self,
        texts: Texts,
        deal: str,
        screen_reader: bool,
        listened: bool,
        device_language: str,
        last_language: str,
    ) -> None:
        self._home = Home(BrowserShelf(texts), self._post)
        self.ear = BrowserEar(self._tab, self._language, self._home, self._post, listened)
        number = int(deal) if deal.isdecimal() and len(deal) < 30 and int(deal) <= LAST_DEAL else None
        if deal and number is None:
            self._post(events.Interpreted(events.Typed("", True), why_not=NoCommand.NO_SUCH_DEAL))
        equipment = Equipment(
            on_page=True,
            screen_reader=screen_reader,
            last_used=events.Means.TAP,
            can=IN_A_BROWSER,
            asks_for_microphone=True,
        )
        opening = Opening(
            equipment,
            events.Started(False, welcome=number is None, ask_who=number is None),
            Dealer(deal=number),
            device_language=device_language,
            last_language=last_language,
        )
        interpreter = Interpreter(self._language)
        ports = Ports(
            self._inbox,
            self._home,
            Console(self._tab),
            self.voice,
            self.ear,
            others=[interpreter, self.page],
            interpret=interpreter.typed,
        )
        self._loop = start(ports, self._language, opening)

    def tick(self) -> float:
        """Does whatever is due, and gives the seconds until the next tick."""
        self._loop.catch_up()
        return self._loop.time_left

    def tell(self, news: str) -> None:
        self._post(News(news)())

    def saved_copy(self) -> str:
        return saved_copy.written(self._home)

    def copy_saved(self) -> None:
        self._post(events.Outcome((News.COPY_SAVED(names=[each.name for each in self._home.everyone()]),)))

    def bring_back(self, content: bytes) -> None:
        try:
            self._post(events.CopyOpened(saved_copy.opened(bytes(content), self._home)))
        except Trouble as trouble:
            self._post(events.Outcome((trouble.notice,)))
