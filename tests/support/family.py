"""The real loop, dialogue and storage in a home of their own, with no devices and a stopped clock."""

from dataclasses import replace
from types import SimpleNamespace

from voiceclock.activities.questions import right_answer
from voiceclock.app.inbox import Inbox
from voiceclock.app.ports import Ports, Voice
from voiceclock.app.start import start
from voiceclock.desktop.cli.options import Options
from voiceclock.desktop.cli.starting import opening_for
from voiceclock.desktop.disk import Disk
from voiceclock.desktop.output import Printout
from voiceclock.dialogue import events
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.edition import ON_THE_DESKTOP
from voiceclock.dialogue.intents import BANK, FLIP, Context, NameCard
from voiceclock.dialogue.replies import CountGame, Say
from voiceclock.dialogue.state import Icon
from voiceclock.dialogue.transitions import respond
from voiceclock.game.deals import deal
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter
from voiceclock.player.records import Records
from voiceclock.storage import saved_copy
from voiceclock.storage.home import Computer, Home

from .english import ENGLISH


def good_move(state):
    if state.question:
        return right_answer(state.question)
    if state.expecting == Context.REAL_CARDS and not state.game.over:
        return NameCard(next(card for card in deal(7) if card not in state.game.face_up))
    return BANK if state.expecting == Context.STAKES and state.game.points > 9 else FLIP


class Family(Voice):
    def __init__(
        self, home, seed=0, free_words=None, shelf=Disk, today=740_000, can=ON_THE_DESKTOP, **started
    ):
        self.can, self.last_lines = can, ()
        self.home, self.seed, self.storage, self.said = home, seed, None, []
        self.free_words, self.shelf, self.today = free_words or BetterInterpreter(ENGLISH, None), shelf, today
        self.restart(**started)

    def restart(self, options=None, microphone=True, **started):
        """As after a kill, and for the same player."""
        self.inbox, before = Inbox(), self.storage
        if before:
            before.close()
        self.storage = Home(self.shelf(self.home), self.inbox.post_first)
        for player in self.storage.everyone():
            if before and player.folder == before.player.folder:
                self.storage.turn_to(player)
        self.seed += 1
        opening = opening_for(options or Options(offline=True), ENGLISH, Computer(), first_run=False)
        equipment = replace(
            opening.equipment, piped=False, ear=events.Ear.WHISPER, can=self.can, icon=Icon.NONE
        )
        started = events.Started(microphone, **started)
        opening = replace(opening, equipment=equipment, started=started, seed=self.seed)
        clock = SimpleNamespace(now=lambda: 0.0, today=lambda: self.today)
        ports = Ports(self.inbox, self.storage, Printout(None), self, clock=clock, interpret=self._read)
        first = len(self.said)
        self.loop = start(ports, ENGLISH, opening)
        return self._said_since(first)

    def copy(self):
        return saved_copy.written(self.storage).encode()

    def bring_back(self, copy):
        return self.send(events.CopyOpened(saved_copy.opened(copy, self.storage)))

    def records(self):
        """Everyone's, by name."""
        everyone = self.storage.everyone()
        return {each.name: self.storage.profile_of(each).records.read() or Records() for each in everyone}

    def finish(self):
        """Plays a game to its end, and gives what is said there."""
        while not self.is_about_to_finish():
            self.send(events.Command(good_move(self.state), events.Means.TYPED))
        return self.send(events.Command(good_move(self.state), events.Means.TYPED))

    def is_about_to_finish(self):
        _, replies = respond(self.state, events.Command(good_move(self.state), events.Means.TYPED), ENGLISH)
        return any(isinstance(each, CountGame) for each in replies)

    def _read(self, typed, context):
        self.free_words.follow(self.state)
        return self.free_words.typed(typed, context)

    def follow(self, state, replies):
        self.state = state
        self.last_lines = next((say.lines for say in replies if isinstance(say, Say)), self.last_lines)
        self.said += [" ".join(say.lines) for say in replies if isinstance(say, Say)]

    def send(self, event, finish=True):
        """Everything said in answer."""
        first = len(self.said)
        self.loop.handle(event)
        return self._said_since(first, finish)

    def _said_since(self, first, finish=True):
        for _ in range(300):
            event = self.inbox.take(0)
            if not event and finish and self.state.speaking and self.state.speech.name != "GOODBYE":
                event = events.Finished(self.state.told.number)
            if not event:
                return " ".join(self.said[first:])
            self.loop.handle(event)
        raise AssertionError(f"it talks for ever: {self.said[-3:]}")

    def type(self, *lines):
        return " ".join(self.send(events.Typed(line)) for line in lines)

    def say(self, *names):
        return " ".join(self.send(events.Command(BY_NAME[name], events.Means.VOICE)) for name in names)

    def add(self, *names):
        for name in names:
            self.type("new player", name, "yes", "skip")
