"""Drives the dialogue with no devices: speech finishes at once, unless a test says otherwise."""

from voiceclock.dialogue.activity import NO_GAME
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import (
    Command,
    Finished,
    Interpreted,
    Key,
    Means,
    Started,
    Typed,
    Unsure,
    Waited,
)
from voiceclock.dialogue.replies import CountGame, Interpret, Log, SaveRecords, SaveSettings, Say, Wait
from voiceclock.dialogue.state import Dealer, Equipment, Icon, Pace, State
from voiceclock.dialogue.transitions import respond
from voiceclock.player.household import Household
from voiceclock.player.records import Records
from voiceclock.player.settings import Choices, Level, Settings

from .english import ENGLISH


def practised():
    return Records(counts={"used flip": 3, "used auto": 1, "used status": 1, "told of beat the clock": 1})


class Conversation:
    def __init__(
        self,
        deck=None,
        *,
        settings=None,
        records=None,
        activity=NO_GAME,
        reader_found=False,
        microphone=True,
        terminal_keys=False,
        screen_reader=False,
        auto=False,
        learn=None,
        household=None,
        started=None,
        has_sound=True,
        icon=Icon.NONE,
        language=ENGLISH,
        short=None,
        winnable=False,
        second_chance=False,
        **dealer,
    ):
        self.state = State(
            settings or Settings(),
            records or practised(),
            activity,
            Dealer(
                deck=deck,
                choices=Choices(short, winnable, second_chance),
                learn=learn and Level(learn),
                **dealer,
            ),
            Equipment(
                terminal_keys=terminal_keys,
                screen_reader=screen_reader,
                natural_voice=64,
                has_sound=has_sound,
                icon=icon,
            ),
            household or Household(),
            pace=Pace.AUTO if auto else Pace.MANUAL,
        )
        self.stored = {SaveSettings: self.state.settings, SaveRecords: self.state.records}
        self.replies, self.language = [], language
        self.guesses = {}  # for a typed line: what the second tier would take it for, and whether it is sure
        self.opening = self.send(Started(microphone, reader_found, **started or {}))

    def send(self, event, finish=True):
        """Everything said in answer, with auto-play followed until it needs the player."""
        first = len(self.replies)
        while event:
            self.state, replies = respond(self.state, event, self.language)
            self.replies += replies
            event = None
            for reply in replies:
                if (file := SaveRecords if isinstance(reply, CountGame) else type(reply)) in self.stored:
                    self.stored[file] = reply.change(self.stored[file])
                elif isinstance(reply, Interpret):
                    event = Interpreted(reply.typed, *self.guesses.get(reply.typed.line, ()))
                elif finish and isinstance(reply, Say):
                    event = Finished(reply.number)
                elif finish and isinstance(reply, Wait) and not reply.for_player:
                    event = Waited()
            stored = [each.in_language(self.state.language) for each in self.stored.values()]
            assert stored == [self.state.settings, self.state.records if self.state.seated else stored[1]]
        self.said_last = [line for say in self.replies[first:] if isinstance(say, Say) for line in say.lines]
        return "\n".join(self.said_last)

    def type(self, *lines, finish=True):
        return "\n".join(self.send(Typed(line), finish) for line in lines)

    def press(self, *keys, finish=True):
        return "\n".join(self.send(Key(key), finish) for key in keys)

    def say(self, name, clear=True, finish=True):
        return self.send(Command(BY_NAME[name], Means.VOICE, clear=clear), finish)

    def mumble(self, nearly=None):
        return self.send(Unsure(nearly and BY_NAME[nearly]))

    def finish_speaking(self):
        return self.send(Finished(self.state.told.number), finish=False)

    def silence(self):
        return self.send(Waited())

    def of_kind(self, kind):
        return [reply for reply in self.replies if isinstance(reply, kind)]

    def logged(self, event):
        return [log.fields for log in self.of_kind(Log) if log.event == event]
