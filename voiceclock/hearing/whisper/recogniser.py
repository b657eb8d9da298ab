"""The ways in which Whisper can recognise one utterance. Each window of it is encoded once."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ...dialogue.events import Ear
from ...dialogue.intents import Context, NoCommand
from ...languages.grammar import Grammar, letters
from ...sound.samples import HEARING_RATE, Samples
from ..decide import WORTH_ASKING, Guess, Way
from ..listening import Attempts, Listening
from ..meaning.kin import is_chatter
from ..meaning.sentences import Meaning
from ..own_words.templates import OwnWords
from ..own_words.trust import weighed
from ..segmenting.utterances import Utterance
from .features import stretched
from .going_on import goes_on, in_full
from .judgement import Evidence, judge
from .scores import NARROW, SNUG, WIDE, WIDER, Scores, WhisperScorer
from .spotter import LONGEST_SPOTTED, Spotter
from .window import Window

if TYPE_CHECKING:
    from ..meaning.interpreter import Interpreter

DEEPER = 0.88  # which brings a child's voice nearer to those that Whisper knows
SLOWER = 0.8
SQUEEZES = (1.7, 2.6)  # for a slow talker
ONE_WORD = 1.1  # seconds, with the margins
WELL_HEARD = 0.5  # the chance of a typical token


class Whisper:
    ear = Ear.WHISPER

    def __init__(self, scorer: WhisperScorer, judge: Callable[[Evidence], Guess] = judge) -> None:
        self.scorer, self.judge = scorer, judge
        self.larger: WhisperScorer | None = None  # once a language has called for it
        self._spotters: dict[Path, Spotter | None] = {}

    def understands(self, grammar: Grammar) -> bool:
        return self.larger is not None or not grammar.larger_model

    def scorer_for(self, grammar: Grammar) -> WhisperScorer:
        return (grammar.larger_model and self.larger) or self.scorer

    async def prepare(self, grammar: Grammar) -> None:
        """The first run is the slowest, so it is spent on silence."""
        grammar.begins("?")
        await self.spotter(grammar)
        scorer = self.scorer_for(grammar)
        await scorer.score(await scorer.encode(np.zeros(1, np.float32), SNUG), grammar)

    def attempts(self, sound: Samples, utterance: Utterance, now: Listening) -> Attempts:
        if not self.understands(now.grammar):
            return {}
        saying = _Saying(self, sound, utterance, now.grammar, unhurried=now.unhurried)
        # The spotter would pick one word out of a slow talker's two.
        ways: dict[Way, Callable[[], Awaitable[Guess]]] = (
            {Way.QUICK: partial(saying.if_that_is_all, saying.quick)}
            if saying.slow
            else {Way.SPOTTER: saying.spot, Way.QUICK: saying.quick}
        )
        # In play, something long is more likely a sentence than a set phrase. At a question it is an answer.
        if now.free_words and saying.seconds > ONE_WORD and not now.grammar.at_a_question:
            ways[Way.MEANING] = partial(saying.meaning, now.free_words)
        ways[Way.CAREFUL] = saying.drawn_out if saying.slow else saying.careful
        if now.free_words:
            ways.setdefault(Way.MEANING, partial(saying.meaning, now.free_words))
        if not now.own_words:
            return ways
        if not now.grammar.larger_model:  # Whisper too often fails to tell those languages from one word.
            ways = {way: partial(saying.warily, attempt) for way, attempt in ways.items()}
        # Own words come first, because their "flip" may sound like someone else's "help".
        return {Way.OWN_WORD: partial(saying.own_word, now.own_words), **ways}

    async def states(self, sound: Samples) -> Samples:
        return (await self.scorer.encode(sound, NARROW)).states_of(sound)

    async def spotter(self, grammar: Grammar) -> Spotter | None:
        if (file := grammar.spotter) and file not in self._spotters:
            spotter = Spotter.stored_in(file)
            self._spotters[file] = spotter if spotter.suits(await self.scorer.signature()) else None
        return self._spotters[file] if file else None


class _Saying:
    def __init__(
        self,
        whisper: Whisper,
        sound: Samples,
        utterance: Utterance,
        grammar: Grammar,
        squeeze: float = 1,
        unhurried: bool = False,
    ) -> None:
        self._whisper, self._sound, self._utterance, self._grammar = whisper, sound, utterance, grammar
        self._scorer, self._squeeze = whisper.scorer_for(grammar), squeeze
        self.seconds = len(sound) / HEARING_RATE / squeeze
        self.slow = unhurried and self.seconds > ONE_WORD
        self._windows: dict[int, Window] = {}
        self._narrow_scores: Scores | None = None
        self._written: tuple[str, float] | None = None
        self._language_chance: float | None = None

    @cached_property
    def _deeper(self) -> Samples:
        return stretched(self._sound, 1 / DEEPER)

    async def _spotter(self) -> Spotter | None:
        return await self._whisper.spotter(self._grammar) if self.seconds <= LONGEST_SPOTTED else None

    async def _window(self, width: int) -> Window:
        if width not in self._windows:
            sound = self._deeper if width == WIDE and self._grammar.at_a_question else self._sound
            self._windows[width] = await self._scorer.encode(sound, width, self._squeeze)
        return self._windows[width]

    async def _wide(self) -> Window:
        return await self._window(WIDER if self._grammar.larger_model else WIDE)

    async def _first_scores(self) -> Scores:
        if not self._narrow_scores:
            self._narrow_scores = await self._scorer.score(await self._window(NARROW), self._grammar)
        return self._narrow_scores

    async def _written_down(self) -> tuple[str, float]:
        if not self._written:
            text, confidence = await self._scorer.write_down(await self._wide(), self.seconds, self._grammar)
            piece = self._utterance.last_piece(self._sound)
            if self.slow and piece is not None and " " not in text:  # Whisper often stops writing at a pause.
                window = await self._scorer.encode(piece, NARROW)
                rest, _ = await self._scorer.write_down(window, len(piece) / HEARING_RATE, self._grammar)
                text = in_full(text, rest)
            self._written = text, confidence
        return self._written

    async def own_word(self, own: OwnWords) -> Guess:
        if self._scorer is self._whisper.scorer:
            states = (await self._window(NARROW)).states_of(self._sound)
        else:  # Own words are always kept in the smaller model's terms.
            states = await self._whisper.states(self._sound)
        guess = own.guess(states)
        return guess if guess.intent in self._grammar.ways else Guess(Way.OWN_WORD)

    async def warily(self, attempt: Callable[[], Awaitable[Guess]]) -> Guess:
        guess = await attempt()
        if self._language_chance is None:
            window = await self._window(NARROW)
            self._language_chance = await self._scorer.language_chance(window, self._grammar)
        return weighed(guess, self._language_chance)

    async def if_that_is_all(self, attempt: Callable[[], Awaitable[Guess]]) -> Guess:
        """A pause, or speeding up, makes the first word of a sentence sound like all of it."""
        guess = await attempt()
        if guess.chance >= WORTH_ASKING:
            text, _ = await self._written_down()
            if goes_on(text, guess.phrase, self._grammar):
                return Guess(guess.way)
        return guess

    async def spot(self) -> Guess:
        spotter = await self._spotter()
        spotted = spotter.spot([(await self._window(SNUG)).states], self._grammar) if spotter else {}
        word = max(reversed(spotted), key=lambda each: spotted[each][1], default="")
        return Guess(Way.SPOTTER, *spotted.get(word, ()))._replace(phrase=word)

    async def quick(self) -> Guess:
        scores, spotter = await self._first_scores(), await self._spotter()
        known = spotter and scores.best and scores.best_phrase in spotter.words
        return await self._judge(Way.QUICK, [scores], [await self._window(SNUG)] if known else [])

    async def careful(self) -> Guess:
        # Shown some commands, Whisper finds one in a bark. The detector is often unsure of a child, though.
        spotted = await self.spot()
        if not (self._utterance.surely_a_voice or self._grammar.at_a_question or spotted.chance > 0.5):
            return Guess(Way.CAREFUL)
        narrow, window = await self._first_scores(), await self._wide()
        wide = await self._scorer.score(window, self._grammar)
        suspected = wide.best_phrase or spotted.phrase or narrow.best_phrase
        primer = self._grammar.primer(suspected or self._grammar.nearest(wide.written[0][0]))
        primed = await self._scorer.score(window, self._grammar, primer)
        versions = []
        if await self._spotter():
            others = [(self._sound, self._squeeze * SLOWER), (self._deeper, self._squeeze)]
            versions = [
                await self._window(SNUG),
                *[await self._scorer.encode(each, SNUG, by) for each, by in others],
            ]
        return await self._judge(Way.CAREFUL, [narrow, wide, primed], versions)

    async def drawn_out(self) -> Guess:
        faster = [_Saying(self._whisper, self._sound, self._utterance, self._grammar, by) for by in SQUEEZES]
        guesses = [await self.if_that_is_all(each.careful) for each in (self, *faster)]
        return max(guesses, key=lambda guess: guess.chance)

    async def meaning(self, free_words: "Interpreter") -> Guess:
        text, confidence = await self._written_down()
        phrase = self._grammar.command(letters(text))
        intent, chance, why_not = (
            Meaning(phrase, 1.0) if phrase else free_words.meaning(text, self._grammar.context)
        )
        if is_chatter(intent, text, self._grammar.context):
            return Guess(Way.LONE_WORD)
        counting = self._grammar.context == Context.DEALING  # People count aloud, a word at a time.
        if (
            len(text.split()) > 2
            or intent
            or counting
            or why_not in (NoCommand.DECLINED, NoCommand.EMERGENCY)
        ):
            way = Way.MEANING if " " in text else Way.LONE_WORD
            return Guess(way, intent, chance * min(1, confidence / WELL_HEARD), why_not)
        return Guess(Way.LONE_WORD)  # It is too little to tell whom it was meant for.

    async def _judge(self, way: Way, passes: list[Scores], versions: list[Window]) -> Guess:
        spotter, states = await self._spotter(), [each.states for each in versions]
        spotted = spotter.spot(states, self._grammar) if spotter and states else {}
        evidence = Evidence(way, passes, spotted, self.seconds, self._utterance, self._grammar)
        guess = self._whisper.judge(evidence)
        return guess._replace(phrase=evidence.phrases().get(guess.intent, "")) if guess.intent else guess
