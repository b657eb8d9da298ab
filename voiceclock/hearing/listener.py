"""From an audio source to commands. The microphone and `hear` share it, and docs/hearing.md explains it."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from ..dialogue.events import Command, Means, Unsure
from ..dialogue.intents import FLIP, STOP, Intent, NoCommand
from ..sound.samples import Frame, Samples
from .at_once import at_once
from .decide import AT_ONCE, LATER, SOON, Ask, Guess, Ignore, Obey, Room, Way, begins_at, decide
from .listening import Listening
from .segmenting.bursts import BurstFinder
from .segmenting.detector import VoiceDetector
from .segmenting.utterances import Utterance, UtteranceFinder

if TYPE_CHECKING:
    from speech_recognition import AudioSource

# In frames of 32 ms.
LONGEST_MISS = 40  # a longer one that is like no command was meant for someone else
AFTERTHOUGHT = 24  # the most that the pause, or the rest, of "No... thank you" lasts


class Floor(Enum):
    TAKEN = auto()  # someone has begun to speak in a quiet room, so the game should lower its voice
    FREE = auto()


@dataclass(frozen=True)
class Recorded:
    sound: Samples


Heard = Command | Unsure | Recorded | Floor


@dataclass
class _Study:
    """What has been made of one utterance so far."""

    room: Room
    untried: dict[Way, Callable[[], Awaitable[Guess]]]
    guesses: list[Guess] = field(default_factory=list)
    decision: Obey | Ask | Ignore = field(default_factory=Ignore)

    async def go_on(self, pause: int, now: Listening) -> None:
        for way in list(self.untried):
            if isinstance(self.decision, Obey) or (
                isinstance(self.decision, Ignore) and self.decision.why_not
            ):
                return
            if (begins := begins_at(way, self.room)) and begins <= pause:
                self.guesses.append(await self.untried.pop(way)())
                self.decision = decide(self.guesses, now.grammar.context, self.room)


def listen(source: "AudioSource", listening: Callable[[], Listening]) -> Iterator[Heard]:
    """`listening` is asked at every frame, since the game moves on meanwhile."""
    from ..sound.sources import frames  # A browser has no such sources.

    listener = Listener(VoiceDetector())
    for frame in frames(source):
        yield from at_once(listener.hear(frame, listening()))


class Listener:
    def __init__(self, detector: VoiceDetector) -> None:
        self._finder, self._bursts = UtteranceFinder(detector), BurstFinder()
        self._studies: dict[Utterance, _Study] = {}
        self._obeyed: Intent | None = None
        self._obeyed_until = -AFTERTHOUGHT
        self._floor = Floor.FREE

    async def hear(self, frame: Frame, now: Listening) -> list[Heard]:
        utterances, found = await self._finder.add(frame, now), list[Heard]()
        self._studies = {each: self._studies[each] for each in utterances if each in self._studies}
        for utterance in utterances:
            worth_a_study = utterance.could_be_command or (utterance.long_sentence and not now.recording)
            if worth_a_study and (heard := await self._consider(utterance, now)):
                found.append(heard)
        if now.any_sound and self._sound_ended(frame):
            found.append(Command(FLIP, Means.VOICE, clear=False))
        if (floor := self._whose_floor()) != self._floor:
            self._floor = floor
            found.append(floor)
        return found

    async def _consider(self, utterance: Utterance, now: Listening) -> Heard | None:
        pause = self._finder.pause_after(utterance)
        if pause == AT_ONCE:
            self._studies[utterance] = self._begin_study(utterance, now)
        if pause < AT_ONCE or not (study := self._studies.get(utterance)):
            return None
        await study.go_on(pause, now)
        closing = now.closing_pause + utterance.grace
        if isinstance(decision := study.decision, Obey):
            if pause >= (closing if now.unhurried else decision.wait):
                return self._obey(utterance, decision)
        elif study.room == Room.LIKE_ECHO:
            self._bursts.forget()
            if pause >= SOON or not any(guess.intent == STOP for guess in study.guesses):
                self._finder.forget(utterance)
        elif pause == closing and now.recording and utterance.talk_level is None:
            self._finder.set_aside(utterance)
            return Recorded(self._finder.sound_of(utterance))
        elif pause == closing and study.guesses and study.room == Room.QUIET and not now.any_sound:
            if isinstance(decision, Ask):
                return Unsure(*decision)
            if decision.why_not != NoCommand.ASIDE and (decision.why_not or _spoken_to(utterance, now)):
                return Unsure(why_not=decision.why_not)
        elif pause == closing and study.room == Room.AT_LENGTH and not now.any_sound:
            if isinstance(decision, Ask):
                return Unsure(*decision)
            if decision.why_not == NoCommand.EMERGENCY:  # Any other long sentence was for someone else.
                return Unsure(why_not=decision.why_not)
        return None

    def _begin_study(self, utterance: Utterance, now: Listening) -> _Study:
        room = self._room(utterance)
        its_own = room == Room.LIKE_ECHO and (
            utterance.long_sentence or now.grammar.mentions(STOP, now.just_said)
        )
        if now.recording or its_own or not now.recogniser:
            return _Study(room, {})
        attempts = now.recogniser.attempts(self._finder.sound_of(utterance), utterance, now)
        return _Study(room, {way: attempt for way, attempt in attempts.items() if way not in now.spared})

    def _room(self, utterance: Utterance) -> Room:
        gap = utterance.start - self._obeyed_until
        if self._finder.is_like_echo(utterance):
            return Room.LIKE_ECHO
        if utterance.long_sentence:
            return Room.AT_LENGTH
        if utterance.talk_level is not None:
            return Room.OVER_TALK
        if utterance.follows_talk:
            return Room.AFTER_TALK
        return Room.AFTER_A_COMMAND if gap < 0 or max(gap, utterance.length) < AFTERTHOUGHT else Room.QUIET

    def _obey(self, utterance: Utterance, decision: Obey) -> Command | None:
        # Going on to say "stop listening" is a new command. Saying "flip" twice in a breath is not.
        again = utterance.start < self._obeyed_until and decision.intent == self._obeyed
        self._obeyed, self._obeyed_until = decision.intent, utterance.end
        self._finder.set_aside(utterance)
        del self._studies[utterance]
        return None if again else Command(decision.intent, Means.VOICE, clear=decision.clear)

    def _whose_floor(self) -> Floor:
        utterance = self._finder.between_pauses
        if not utterance or utterance.follows_talk or not utterance.surely_a_voice:
            return Floor.FREE
        speaking = self._finder.pause_after(utterance) < LATER
        return Floor.TAKEN if speaking and self._finder.now - utterance.start < LONGEST_MISS else Floor.FREE

    def _sound_ended(self, frame: Frame) -> bool:
        self._bursts.add(frame)
        if not (utterance := self._finder.between_pauses):
            return self._bursts.take()
        study = self._studies.get(utterance)
        a_command = utterance.start < self._obeyed_until or (study and isinstance(study.decision, Obey))
        return self._finder.pause_after(utterance) >= LATER and self._bursts.take() and not a_command


def _spoken_to(utterance: Utterance, now: Listening) -> bool:
    """The detector is often unsure of a child, so at a question any voice counts."""
    short = utterance.length <= LONGEST_MISS or now.unhurried
    return utterance.length >= SOON and (now.grammar.at_a_question or (utterance.surely_a_voice and short))
