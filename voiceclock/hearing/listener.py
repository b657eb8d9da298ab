"""The listening path, from an audio source to commands. The microphone and `hear` share it."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from speech_recognition import AudioData

from ..dialogue.commands import row_for
from ..dialogue.intents import FLIP, Cost, Intent, NameFact
from ..languages.grammar import Grammar
from ..player.facts import Topic
from ..sound.echo import RINGING
from ..sound.samples import HEARING_RATE, from_pcm, level
from ..sound.sources import Source
from .bursts import BurstFinder
from .detector import VoiceDetector
from .guesses import Certainty
from .looking import Looker
from .own_voice import is_own_voice
from .patience import USUAL
from .utterances import REMEMBERED, VOICE_GOES_ON, Frame, Utterance, UtteranceFinder

# In frames of 32 ms after the last voiced one. Recognition runs while the pause is still being timed.
FIRST_LOOK, SECOND_LOOK, BY_MEANING = 3, 6, 8
PROMPTLY, SOON, PATIENTLY = 6, 9, 13
LEAD_IN, LEAD_IN_OVER_TALK = 8, 5  # the detector misses faint first sounds, such as the f of flip
SHORTEST_WORD, LONGEST_MISS = 6, 40  # a longer one that is like no command was meant for someone else
ONE_WORD = 16
AFTERTHOUGHT = 24  # the most that the pause, or the rest, of "No... thank you" lasts
SURELY_A_VOICE = 0.85  # barks and sneezes seldom reach this


class Heard(NamedTuple):
    intent: Intent | None
    certainty: Certainty
    by_meaning: bool = False

    @property
    def is_command(self) -> bool:
        return self.certainty >= Certainty.LIKELY

    @property
    def is_clear(self) -> bool:
        return self.certainty == Certainty.CLEAR


class Moment(NamedTuple):
    heard: bytes
    uncancelled: bytes
    played: bytes
    voiced: bool


class Listener:
    """Its public attributes may be changed in `before_frame`."""

    def __init__(self, looker: Looker | None) -> None:
        self.looker = looker
        self.patience = USUAL
        self.any_sound = False  # whether a deliberate sound that is no other command turns a card
        self.take: Callable[[AudioData], None] | None = None  # given each utterance, in place of the looker
        self.before_frame: Callable[[], None] = lambda: None
        self._detector = VoiceDetector()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._detector.reset()
        self._finder, self._bursts = UtteranceFinder(), BurstFinder()
        self._audio: deque[Moment] = deque(maxlen=REMEMBERED)
        self._last_obeyed: tuple[int, Intent | None] = (-AFTERTHOUGHT, None)  # with the frame of its end

    def listen(self, source: Source) -> Iterator[Heard]:
        self._start_afresh()
        with source:
            while chunk := source.stream.read(source.CHUNK):
                self.before_frame()
                self._finder.patience = self.patience
                frame = self._measure(chunk, source.without_echo)
                self._audio.append(
                    Moment(chunk, source.uncancelled, source.played, frame.voice >= VOICE_GOES_ON)
                )
                for utterance in self._finder.add(frame):
                    if not utterance.could_be_command:
                        continue
                    if self._finder.pause_after(utterance) == FIRST_LOOK and self._is_echo(utterance):
                        self._finder.forget(utterance)
                        self._bursts.forget()
                    elif self.take:
                        self._hand_over(utterance, self.take)
                    elif self.looker and (heard := self._consider(utterance, self.looker)):
                        yield heard
                if self.any_sound and self._sound_ended(source.without_echo or chunk, source.echo_level):
                    yield Heard(FLIP, Certainty.LIKELY)

    @property
    def someone_began(self) -> bool:
        """True for the first moments of a voice in a quiet room, when the game should lower its own."""
        utterance = self._finder.between_pauses
        if not utterance or not utterance.quiet_before or utterance.voice < SURELY_A_VOICE:
            return False
        return (
            self._finder.now - utterance.start < LONGEST_MISS
            and self._finder.pause_after(utterance) <= BY_MEANING
        )

    def _sound_ended(self, chunk: bytes, echo: float | None) -> bool:
        self._bursts.add(level(from_pcm(chunk)), echo)
        utterance = self._finder.between_pauses
        if not utterance or not self.looker:
            return self._bursts.take()
        if self._finder.pause_after(utterance) < BY_MEANING:
            return False
        a_command = utterance.start < self._last_obeyed[0] or self._pause_needed(
            utterance, self.looker.grammar
        )
        return self._bursts.take() and not a_command

    def _measure(self, chunk: bytes, without_echo: bytes | None) -> Frame:
        # The detector's copy lags a little, and a short word must not fade before it has been noticed there.
        loudness = max(level(from_pcm(copy)) for copy in (chunk, without_echo) if copy)
        return Frame(
            loudness, self._detector.chance(without_echo or chunk, loudness, amplify=not without_echo)
        )

    def _is_echo(self, utterance: Utterance) -> bool:
        heard = self._around(utterance, LEAD_IN_OVER_TALK)[:-1]  # an echo may also come a frame early
        played = self._around(utterance, LEAD_IN_OVER_TALK + RINGING)
        return is_own_voice(
            from_pcm(b"".join(moment.heard for moment in heard)),
            from_pcm(b"".join(moment.uncancelled for moment in heard)),
            from_pcm(b"".join(moment.played for moment in played)),
        )

    def _hand_over(self, utterance: Utterance, take: Callable[[AudioData], None]) -> None:
        ended = self._finder.pause_after(utterance) == self.patience.closing_pause
        if ended and utterance.talk_level is None and utterance.end - utterance.start >= SHORTEST_WORD - 2:
            self._finder.set_aside(utterance)
            take(self._cut(utterance))

    def _look(self, utterance: Utterance, looker: Looker, pause: int) -> None:
        if pause == FIRST_LOOK:
            utterance.guess = looker.first(self._cut(utterance), amid_talk=not utterance.quiet_before)
            utterance.aside = False
        elif utterance.guess.certainty == Certainty.CLEAR or _only_if_clear(utterance, looker.grammar):
            return
        elif pause == SECOND_LOOK:
            utterance.guess = looker.second(
                self._cut(utterance), utterance.guess, utterance.noisy, self.patience
            )
        elif pause == BY_MEANING and utterance.quiet_before and not self._trails_a_command(utterance):
            if utterance.guess.certainty == Certainty.LIKELY and utterance.end - utterance.start <= ONE_WORD:
                return  # it cannot be a sentence, and writing it down would only delay the answer
            utterance.guess, utterance.aside = looker.by_meaning(self._cut(utterance), utterance.guess)

    def _consider(self, utterance: Utterance, looker: Looker) -> Heard | None:
        grammar, pause = looker.grammar, self._finder.pause_after(utterance)
        if pause < FIRST_LOOK or (utterance.talk_level is not None and not looker.recogniser.hears_over_talk):
            return None
        self._look(utterance, looker, pause)
        guess = utterance.guess
        ended, obeyed = self._last_obeyed
        if guess.intent and pause == self._pause_needed(utterance, grammar):
            # Going on to say "stop listening" is a new command. Saying "flip" twice in a breath is not.
            self._last_obeyed = (utterance.end, guess.intent)
            self._finder.set_aside(utterance)
            return (
                None
                if utterance.start < ended and guess.intent == obeyed
                else Heard(guess.intent, guess.certainty, guess.by_meaning)
            )
        length = utterance.end - utterance.start
        a_word = not _maybe_noise(utterance, grammar) and length >= SHORTEST_WORD
        a_word &= grammar.for_child or bool(guess.intent) or length <= LONGEST_MISS * self.patience.stretch
        spoken_to = (
            utterance.quiet_before and a_word and not (utterance.aside or self._trails_a_command(utterance))
        )
        if pause == self.patience.closing_pause and spoken_to and not self.any_sound:
            intent = guess.intent if guess.certainty else None
            return Heard(intent, min(guess.certainty, Certainty.DOUBTFUL), guess.by_meaning)
        return None

    def _trails_a_command(self, utterance: Utterance) -> bool:
        """The game has moved on by then, and would take the rest as the answer to its next question."""
        gap = utterance.start - self._last_obeyed[0]
        return gap < 0 or max(gap, utterance.end - utterance.start) < AFTERTHOUGHT

    def _pause_needed(self, utterance: Utterance, grammar: Grammar) -> int | None:
        """How long the room must stay quiet before the guess is obeyed: the first word of talk is not."""
        intent, certainty = utterance.guess.intent, utterance.guess.certainty
        if not intent or certainty < (
            Certainty.CLEAR if _only_if_clear(utterance, grammar) else Certainty.LIKELY
        ):
            return None
        row, a_rank = row_for(intent), isinstance(intent, NameFact) and intent.fact.topic == Topic.RANK
        harmless = row.cost == Cost.HARMLESS and not grammar.for_child
        if utterance.guess.by_meaning or a_rank:  # "eight" may go on to "of diamonds"
            pause = self.patience.closing_pause
        elif row.cost == Cost.SPOILS or (utterance.follows_talk and not harmless):
            pause = PATIENTLY
        elif certainty == Certainty.CLEAR:
            pause = PROMPTLY if row.urgent else SOON
        else:
            pause = SECOND_LOOK + 1 if harmless or utterance.talk_level is not None else PATIENTLY
        return max(pause, self.patience.least_pause)

    def _cut(self, utterance: Utterance) -> AudioData:
        lead_in = LEAD_IN if utterance.talk_level is None else LEAD_IN_OVER_TALK
        chunks: list[bytes] = []
        for voiced, moments in groupby(self._around(utterance, lead_in), lambda moment: moment.voiced):
            # Whisper would end the phrase at a slow talker's pause.
            run = [moment.heard for moment in moments]
            chunks += run if voiced or len(run) <= USUAL.closing_pause else run[:2] + run[-3:]
        return AudioData(b"".join(chunks), HEARING_RATE, 2)

    def _around(self, utterance: Utterance, lead_in: int) -> list[Moment]:
        first = len(self._audio) - (self._finder.now - utterance.start)
        last = first + utterance.end - utterance.start + FIRST_LOOK
        return list(islice(self._audio, max(0, first - lead_in), last))


def _only_if_clear(utterance: Utterance, grammar: Grammar) -> bool:
    return utterance.follows_talk or _maybe_noise(utterance, grammar)


def _maybe_noise(utterance: Utterance, grammar: Grammar) -> bool:
    """The detector is often unsure of a child, so at a question any voice counts. So does a known word."""
    return utterance.voice < SURELY_A_VOICE and not grammar.for_child and not utterance.guess.certainty
