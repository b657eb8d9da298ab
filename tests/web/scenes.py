"""The real page and server in front of a dialogue that a test drives, to reach any state quickly."""

import json
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from voiceclock.activities.questions import right_answer
from voiceclock.desktop.server import Server
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Covered, Means
from voiceclock.lessons.ladder import LADDER
from voiceclock.page.view import Stage
from voiceclock.player.household import Household, Player
from voiceclock.player.records import Records

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN, deck_that_turns
from ..support.program import until
from ..support.questions import always_asking
from .browsing import HELD_CLOCK

FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")


def tapped(talk, *names):
    for name in names:
        talk.send(Command(BY_NAME[name], Means.TAP, on_page=True))
    return talk


def asking(kind, wrong=False, **options):
    """A lesson at a question of that kind."""
    talk = Conversation(deck_that_turns("7H QS 4D TC JH"), learn="own", **options)
    with always_asking(kind.name):
        while not (question := talk.state.question):
            tapped(talk, "flip")
    mistakes = [fact.name for fact in question.choices if fact not in question.answer]
    return tapped(talk, *mistakes[:wrong])


def lesson(cards):
    talk = Conversation(records=Records(), learn="own", seed=3)
    while (talk.state.game.flips < cards and not talk.state.activity.deal.finished) or not talk.logged(
        "answer"
    ):
        tapped(talk, "flip")
        if question := talk.state.question:
            tapped(talk, right_answer(question).name)
    return talk


def who():
    everyone = tuple(Player(name, name, number) for number, name in enumerate(["Ada", "Ben", "Zoë"], 1))
    return Conversation(household=Household(everyone[0], everyone), started={"ask_who": True})


SCENES = {
    "ready": lambda: Conversation(WIN),
    "playing": lambda: tapped(Conversation(deal=1), *["flip"] * 9),
    "queen": lambda: tapped(Conversation(LOSS), *["flip"] * 5),
    "danger": lambda: tapped(Conversation(LOSS), *["flip"] * 10),
    "help": lambda: tapped(Conversation(LOSS), "flip", "help"),
    "rules": lambda: tapped(Conversation(LOSS), "rules"),
    "give up": lambda: tapped(Conversation(LOSS), "flip", "new game"),
    "lost": lambda: tapped(Conversation(LOSS), "auto"),
    "won": lambda: tapped(Conversation(WIN), "auto"),
    "waiting": lambda: tapped(lesson(99), "no"),
    "welcome": lambda: tapped(Conversation(LOSS), "set up again", "no", "no"),
    "name": lambda: tapped(Conversation(LOSS), "new player"),
    "who": who,
    "book": lambda: tapped(Conversation(records=Records(counts={"stickers": 7}), learn="own"), "my stickers"),
    "dealing": lambda: tapped(Conversation(), "real cards", "yes"),
    "real": lambda: tapped(Conversation(), "real cards", "skip", "card QH"),
    "rank": lambda: tapped(Conversation(), "real cards", "skip", "card QH", "rank 12"),
    "stakes": lambda: tapped(Conversation(LOSS), "beat the clock", "auto"),
    "banked": lambda: tapped(Conversation(LOSS), "beat the clock", "auto", "bank"),
    "right": lambda: lesson(0),
    "sticker": lambda: lesson(99),
    "wrong": lambda: asking(next(kind for kind in LADDER if kind.name == "picture hour"), wrong=True),
    **{kind.name: lambda kind=kind: asking(kind) for kind in LADDER},
}


class Staged:
    def __init__(self, page):
        self.page, self.received = page, []
        self.server = Server(self.received.append)
        page.goto(self.server.url)
        page.evaluate(f"() => {{ {HELD_CLOCK}; }}")
        self._shown = 0

    def show(self, talk, then_wait=4000, **look):
        stage, self._shown = Stage(), self._shown + 1
        last = max(place for place, reply in enumerate(talk.replies[:-1]) if place == 0 or _begins(reply))
        stage.follow(talk.replies[last:])
        state = replace(talk.state, settings=replace(talk.state.settings, **look))
        self.talk, self.view = talk, stage.view(state, talk.language, game_speaks=False)
        self.view["words"]["command"] = str(self._shown)
        self.server.show(json.dumps(self.view))
        until(lambda: self.page.evaluate("command.textContent") == str(self._shown))
        self.page.evaluate("(time) => (window.now += time)", then_wait)

    def answer(self, then_wait=4000):
        """Gives the dialogue what the page has sent, and shows the reply. Returns the commands obeyed."""
        until(lambda: any(not isinstance(each, Covered) for each in self.received))
        before = len(self.talk.logged("command"))
        while self.received:
            self.talk.send(self.received.pop(0))
        self.show(self.talk, then_wait)
        return [each["name"] for each in self.talk.logged("command")[before:]]

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))

    def faults(self):
        tablet = min(self.page.viewport_size.values()) >= 600
        return self.page.evaluate(FAULTS, 64 if tablet and self.view["look"]["lesson"] else 44)


def _begins(reply):
    return getattr(reply, "event", "") == "command"


@contextmanager
def staged(browser, **context):
    with browser.new_context(**context) as tabs:
        stage, errors = Staged(tabs.new_page()), []
        stage.page.on("pageerror", errors.append)
        try:
            yield stage
        finally:
            stage.server.close()
            assert errors == []
