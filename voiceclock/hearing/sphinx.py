"""PocketSphinx, SpeechRecognition's offline engine, which listens until Whisper is ready.

`recognize_sphinx` loads the model at every call and takes any sound for the nearest command. So one
decoder is kept, and a loop of single phones competes with the commands to soak up everything else.
"""

import locale
import os
import re
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pocketsphinx

from ..dialogue.events import Ear
from ..languages.grammar import Grammar, letters
from ..sound.samples import Samples, to_pcm
from .decide import Guess, Way
from .listening import Attempts, Listening
from .segmenting.utterances import Utterance

PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
TRUSTED = 0.8  # it gives no chance of its own
PHONE_CHANCE = 3e-8
POLITE_CHANCE = 1e-12
WORD_CHANCE = 1e-9  # after a phrase's first, or long talk would be taken for long commands
UNEXPLAINED = 65  # hundredths of a second, margins included, that may be put down to silence


class Sphinx:
    ear = Ear.SPHINX

    def __init__(self) -> None:
        if sys.platform == "win32":  # or the C library misreads a folder's name that is not ASCII
            locale.setlocale(locale.LC_CTYPE, ".UTF8")
        self._decoder = pocketsphinx.Decoder(lm=None, dict=None, logfn=os.devnull, bestpath=False, mmap=False)
        self._dictionary = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
        self._prepared: set[str] = set()
        for phone in PHONES.split():
            self._decoder.add_word(f"_{phone}", phone, False)

    def understands(self, grammar: Grammar) -> bool:
        return grammar.code == "en"

    def attempts(self, sound: Samples, utterance: Utterance, now: Listening) -> Attempts:
        doubtful = utterance.follows_talk or not (utterance.surely_a_voice or now.grammar.at_a_question)
        return (
            {}
            if doubtful or not self.understands(now.grammar)
            else {Way.CAREFUL: partial(self._guess, sound, now.grammar)}
        )

    async def _guess(self, sound: Samples, grammar: Grammar) -> Guess:
        await self.prepare(grammar)
        decoder = self._decoder
        decoder.activate_search(grammar.context.value)
        decoder.reinit_feat()  # or the last utterance's noise would colour this one
        decoder.start_utt()
        decoder.process_raw(to_pcm(sound).tobytes(), False, True)
        decoder.end_utt()
        words = decoder.hyp().hypstr if decoder.hyp() else "_"
        silence = sum(
            part.end_frame - part.start_frame for part in decoder.seg() or () if part.word[0] in "<["
        )
        intent = None if "_" in words or silence > UNEXPLAINED else grammar.command(letters(words))
        return Guess(Way.CAREFUL, intent, TRUSTED if intent else 0)

    async def prepare(self, grammar: Grammar) -> None:
        if grammar.context.value in self._prepared or not self.understands(grammar):
            return
        phrases = [tuple(phrase.lower().split()) for ways in grammar.ways.values() for phrase in ways]
        self._learn({word for phrase in phrases for word in phrase} | {*grammar.before, *grammar.after})
        known = self._decoder.lookup_word
        start, root, said, end, babble = range(5)
        new_state = count(5)
        states: dict[tuple[str, ...], int] = {(): root}
        moves: list[tuple[object, ...]] = [(start, root, 1.0), (said, end, 1.0), (babble, end, 1.0)]
        moves += [(start, root, POLITE_CHANCE, word) for word in grammar.before if known(word)]
        moves += [(said, end, POLITE_CHANCE, word) for word in grammar.after]
        for phrase in filter(lambda phrase: all(map(known, phrase)), phrases):
            for length in range(1, len(phrase)):
                if phrase[:length] not in states:
                    states[phrase[:length]] = next(new_state)
                    moves.append(
                        (states[phrase[: length - 1]], states[phrase[:length]], 1.0, phrase[length - 1])
                    )
            moves.append((states[phrase[:-1]], said, WORD_CHANCE ** (len(phrase) - 1), phrase[-1]))
        for at in (start, babble):
            moves += [(at, babble, PHONE_CHANCE, f"_{phone}") for phone in PHONES.split()]
        self._decoder.add_fsg(
            grammar.context.value, self._decoder.create_fsg(grammar.context.value, start, end, moves)
        )
        self._prepared.add(grammar.context.value)

    def _learn(self, words: set[str]) -> None:
        """Loading only the words in use saves most of Sphinx's time and memory."""
        new = "|".join(re.escape(word) for word in words if not self._decoder.lookup_word(word))
        for word, phones in re.findall(
            rf"^((?:{new})(?:\(\d\))?) (.+)$", self._dictionary.read_text("utf-8"), re.M
        ):
            self._decoder.add_word(word, phones, False)
