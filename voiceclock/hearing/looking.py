"""What an utterance may be: one of the player's own words, a set phrase, or free words."""

from dataclasses import replace
from typing import NamedTuple

from speech_recognition import AudioData

from ..dialogue.events import Ear
from ..dialogue.guessing import Meaning
from ..languages.grammar import Grammar, letters
from ..sound.samples import HEARING_RATE
from .guesses import Certainty, Guess, Recogniser
from .own_words import OwnWords
from .patience import Patience
from .second_tier import SecondTier
from .weighing import plainly_an_aside, weigh

DRAWN_OUT = 1.1  # seconds, with the margins: anything longer may be one slow word
SQUEEZES = (1.7, 2.6)


class Looker(NamedTuple):
    recogniser: Recogniser
    grammar: Grammar
    second_tier: SecondTier | None = None
    own_words: OwnWords | None = None

    def first(self, audio: AudioData, amid_talk: bool) -> Guess:
        guess = self.recogniser.first_look(audio, self.grammar, amid_talk=amid_talk)
        if not self.own_words or self.recogniser.ear != Ear.WHISPER:
            return guess
        # What the player taught comes first: their "flip" may sound like someone else's "help".
        own = self.own_words.guess(self.recogniser.states(audio, guess), self.grammar)
        return (
            replace(own, evidence=guess.evidence)
            if own.intent and own.certainty >= guess.certainty
            else guess
        )

    def second(self, audio: AudioData, first: Guess, noisy: bool, patience: Patience) -> Guess:
        best = self.recogniser.second_look(audio, self.grammar, first, noisy)
        slow = patience.stretch > 1 and len(audio.frame_data) / 2 / HEARING_RATE > DRAWN_OUT
        for squeeze in SQUEEZES if slow else ():
            if best.certainty >= Certainty.LIKELY:
                break
            glance = self.recogniser.first_look(audio, self.grammar, squeeze)
            if glance.certainty < Certainty.CLEAR:
                glance = self.recogniser.second_look(audio, self.grammar, glance, noisy, squeeze)
            best = max(best, glance, key=lambda guess: guess.certainty)
        if first.own_word and best.intent != first.intent:  # half like one, so a set phrase is in doubt
            return replace(first, evidence=best.evidence)
        return replace(best, certainty=min(best.certainty, Certainty.LIKELY))

    def by_meaning(self, audio: AudioData, guess: Guess) -> tuple[Guess, bool]:
        """A better guess, and whether the words were plainly meant for someone else."""
        if (
            not self.second_tier
            or not (written := self.recogniser.write_down(audio, self.grammar, guess)).text
        ):
            return guess, False
        phrase = self.grammar.command(letters(written.text))
        meaning = (
            Meaning(phrase, 1.0) if phrase else self.second_tier.meaning(written.text, self.grammar.context)
        )
        guess = weigh(guess, written, meaning, self.grammar)
        return guess, not guess.certainty and plainly_an_aside(written, meaning)
