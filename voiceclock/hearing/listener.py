"""The listening path, from an audio source to commands. The microphone and `hear` share it."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from speech_recognition import AudioData

from ..dialogue.commands import row_for
from ..dialogue.guessing import Meaning
from ..dialogue.intents import FLIP, Cost, Intent, NameFact
from ..languages.grammar import Grammar, letters
from ..player.facts import Topic
from ..sound.samples import HEARING_RATE, from_pcm, level
from ..sound.sources import Source
from .bursts import BurstFinder
from .detector import VoiceDetector
from .guesses import Certainty, Recogniser
from .second_tier import SecondTier
from .utterances import CLOSING_PAUSE, REMEMBERED, Frame, Utterance, UtteranceFinder
from .weighing import WELL_HEARD, weigh

# In frames of 32 ms after the last voiced one. Recognition runs while the pause is still being timed.
FIRST_LOOK, PROMPTLY, SECOND_LOOK, SOON, PATIENTLY = 3, 6, 7, 9, 13
BY_MEANING = 8
SURELY_AN_ASIDE = 0.9
LEAD_IN, LEAD_IN_OVER_TALK = 8, 5  # the detector misses faint first sounds, such as the f of flip
SHORTEST_WORD, LONGEST_MISS = 6, 40  # a longer one that is like no command was meant for someone else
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


class Listener:
    """Its public attributes may be changed in `before_frame`."""

    def __init__(self, recogniser: Recogniser | None, grammar: Grammar | None) -> None:
        self.recogniser, self.grammar = recogniser, grammar
        self.any_sound = False  # whether a deliberate sound that is no other command turns a card
        self.second_tier: SecondTier | None = None
        self.before_frame: Callable[[], None] = lambda: None
        self._detector = VoiceDetector()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._detector.reset()
        self._finder, self._bursts = UtteranceFinder(), BurstFinder()
        self._audio: deque[bytes] = deque(maxlen=REMEMBERED)
        self._last_obeyed: tuple[int, Intent | None] = (-1, None)  # with the frame at which it ended

    def listen(self, source: Source) -> Iterator[Heard]:
        self._start_afresh()
        with source:
            while chunk := source.stream.read(source.CHUNK):
                self.before_frame()
                self._audio.append(chunk)
                frame = self._measure(chunk, source.without_echo)
                for utterance in self._finder.add(frame):
                    if utterance.could_be_command and (heard := self._consider(utterance)):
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
            and self._finder.pause_after(utterance) <= SECOND_LOOK
        )

    def _sound_ended(self, chunk: bytes, echo: float | None) -> bool:
        self._bursts.add(level(from_pcm(chunk)), echo)
        utterance = self._finder.between_pauses
        if not utterance or not self.grammar:
            return self._bursts.take()
        if self._finder.pause_after(utterance) < SECOND_LOOK:
            return False
        a_command = utterance.start < self._last_obeyed[0] or self._pause_needed(utterance, self.grammar)
        return self._bursts.take() and not a_command

    def _measure(self, chunk: bytes, without_echo: bytes | None) -> Frame:
        loudness = level(from_pcm(chunk))
        return Frame(
            loudness, self._detector.chance(without_echo or chunk, loudness, amplify=not without_echo)
        )

    def _consider(self, utterance: Utterance) -> Heard | None:
        recogniser, grammar, pause = self.recogniser, self.grammar, self._finder.pause_after(utterance)
        if not recogniser or not grammar or pause < FIRST_LOOK:
            return None
        if utterance.talk_level is not None and not recogniser.hears_over_talk:
            return None
        if pause == FIRST_LOOK:
            utterance.guess = recogniser.first_look(self._cut(utterance), grammar)
        elif pause == SECOND_LOOK and utterance.guess.certainty < Certainty.CLEAR:
            utterance.guess = recogniser.second_look(
                self._cut(utterance), grammar, utterance.guess, utterance.noisy
            )
        elif pause == BY_MEANING and utterance.quiet_before and utterance.guess.certainty < Certainty.CLEAR:
            self._interpret(utterance, recogniser, grammar)
        guess = utterance.guess
        ended, obeyed = self._last_obeyed
        answered = utterance.start < ended
        if guess.intent and pause == self._pause_needed(utterance, grammar):
            # Going on to say "stop listening" is a new command. Saying "flip" twice in a breath is not.
            self._last_obeyed = (utterance.end, guess.intent)
            self._finder.set_aside(utterance)
            return (
                None
                if answered and guess.intent == obeyed
                else Heard(guess.intent, guess.certainty, guess.by_meaning)
            )
        a_word = not _maybe_noise(utterance, grammar) and utterance.end - utterance.start >= SHORTEST_WORD
        a_word &= grammar.for_child or bool(guess.intent) or utterance.end - utterance.start <= LONGEST_MISS
        spoken_to = utterance.quiet_before and a_word
        if pause == CLOSING_PAUSE and spoken_to and not (answered or self.any_sound or utterance.aside):
            return Heard(guess.intent, min(guess.certainty, Certainty.DOUBTFUL), guess.by_meaning)
        return None

    def _interpret(self, utterance: Utterance, recogniser: Recogniser, grammar: Grammar) -> None:
        """The second tier, for what was said by itself in a quiet room."""
        if not self.second_tier or _maybe_noise(utterance, grammar) or utterance.start < self._last_obeyed[0]:
            return
        written, first = (
            recogniser.write_down(self._cut(utterance), grammar, utterance.guess),
            utterance.guess,
        )
        if not written.text:
            return
        if phrase := grammar.command(letters(written.text)):
            meaning = Meaning(phrase, 1.0)
        else:
            meaning = self.second_tier.meaning(written.text, grammar.context)
        utterance.guess = weigh(first, written, meaning, grammar)
        utterance.aside = (
            not utterance.guess.intent
            and meaning.chance > SURELY_AN_ASIDE
            and written.confidence > WELL_HEARD
            and len(written.text.split()) > 2
        )

    def _pause_needed(self, utterance: Utterance, grammar: Grammar) -> int | None:
        """How long the room must stay quiet before the guess is obeyed: the first word of talk is not."""
        intent, certainty = utterance.guess.intent, utterance.guess.certainty
        in_talk = utterance.follows_talk
        needed = Certainty.CLEAR if in_talk or _maybe_noise(utterance, grammar) else Certainty.LIKELY
        if not intent or certainty < needed:
            return None
        if utterance.guess.by_meaning:
            return CLOSING_PAUSE
        if isinstance(intent, NameFact) and intent.fact.topic == Topic.RANK:
            return CLOSING_PAUSE  # "eight" may go on to "of diamonds"
        row = row_for(intent)
        harmless = row.cost == Cost.HARMLESS and not grammar.for_child
        if row.cost == Cost.SPOILS or (in_talk and not harmless):
            return PATIENTLY
        if certainty == Certainty.CLEAR:
            return PROMPTLY if row.urgent else SOON
        return SECOND_LOOK if harmless or utterance.talk_level is not None else PATIENTLY

    def _cut(self, utterance: Utterance) -> AudioData:
        lead_in = LEAD_IN if utterance.talk_level is None else LEAD_IN_OVER_TALK
        first = len(self._audio) - (self._finder.now - utterance.start)
        last = first + utterance.end - utterance.start + FIRST_LOOK
        return AudioData(b"".join(islice(self._audio, max(0, first - lead_in), last)), HEARING_RATE, 2)


def _maybe_noise(utterance: Utterance, grammar: Grammar) -> bool:
    """The detector is often unsure of a child, so at a question any voice counts."""
    return utterance.voice < SURELY_A_VOICE and not grammar.for_child
