"""The real loop, dialogue and storage in a home of their own, with no devices and no clock."""

from dataclasses import replace

from voiceclock.cli.options import Options
from voiceclock.cli.starting import first_state
from voiceclock.dialogue import events
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.replies import Say
from voiceclock.hearing.meaning.free_words import FreeWords
from voiceclock.runtime.inbox import Inbox
from voiceclock.runtime.loop import Adapter, Loop
from voiceclock.storage.profile import Computer, Storage
from voiceclock.system.output import EventLog

from .english import ENGLISH


class Family(Adapter):
    def __init__(self, home, seed=0, free_words=None, **started):
        self.home, self.seed, self.storage, self.said = home, seed, None, []
        self.free_words = free_words or FreeWords(ENGLISH, None)
        self.restart(**started)

    def restart(self, **started):
        """As after a kill, and for the same player."""
        self.inbox, before = Inbox(), self.storage
        self.storage = Storage(self.home, "default", self.inbox.post_first)
        if before:
            before.close()
            self.storage.turn_to(before.player)
        state = first_state(Options(offline=True), ENGLISH, self.storage, Computer())
        self.seed += 1
        equipment = replace(state.equipment, piped=False, ear=events.Ear.WHISPER)
        state = replace(state, dealer=replace(state.dealer, seed=self.seed), equipment=equipment)
        self.loop = Loop(state, ENGLISH, self.storage, EventLog(None), self.inbox, [self], self._read, True)
        return self.send(events.Started(True, **started))

    def _read(self, typed, context):
        self.free_words.follow(self.state)
        return self.free_words.typed(typed, context)

    def follow(self, state, replies):
        self.state = state
        self.said += [" ".join(say.lines) for say in replies if isinstance(say, Say)]

    def send(self, event, finish=True):
        """Everything said in answer."""
        first = len(self.said)
        for _ in range(300):
            self.loop.handle(event)
            event = self.inbox.take(0)
            if not event and finish and self.state.speaking and self.state.speech.name != "GOODBYE":
                event = events.Finished(self.state.told.number)
            if not event:
                return " ".join(self.said[first:])
        raise AssertionError(f"it talks for ever: {self.said[-3:]}")

    def type(self, *lines):
        return " ".join(self.send(events.Typed(line)) for line in lines)

    def say(self, *names):
        return " ".join(self.send(events.Command(BY_NAME[name], events.Means.VOICE)) for name in names)

    def add(self, *names):
        for name in names:
            self.type("new player", name, "yes", "skip")
