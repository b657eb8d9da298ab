"""What free words mean, typed or spoken, in every language and both editions. docs/hearing.md explains it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial

from ...dialogue.commands import FAMILIES, ROWS, can_be_asked_about, row_for
from ...dialogue.events import Interpreted, Typed
from ...dialogue.intents import (
    BANK,
    FLIP,
    NO,
    UNDO,
    YES,
    Action,
    Answer,
    Context,
    GiveName,
    Intent,
    NameFact,
    NoCommand,
    Several,
)
from ...dialogue.rows import AT_A_QUESTION, IN_PLAY
from ...dialogue.state import State
from ...languages.language import Language
from ...player.facts import Fact, Topic
from ...player.household import Player
from ..decide import CLEAR, ONLY_ASKED, Guess, Ignore, Obey, Way, decide
from . import word_weights
from .idle_words import fluent, said_once, without_idle_words
from .kin import LOOKS
from .sentences import PASSABLE, PLAIN, Meaning, Sentence
from .situations import ANSWER, ANSWERED_BY, labels_in, situation_of

SURE = 0.999  # Only a set phrase is certain.
MIGHT_BE_MEANT = 0.1  # A command that is less likely than this does not stand against an aside.
CORRECTION = "correction CARD"
ABOUT_PLAYERS = {Action(f"{what} player") for what in ("change", "new", "rename", "remove")}


class Interpreter:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.players: Sequence[Player] = ()

    def follow(self, state: State, replies: object = ()) -> None:
        self.language, self.players = self.language.called(state.language), state.household.everyone

    def reaches_player(self) -> bool:
        return False

    def typed(self, typed: Typed, context: Context) -> Interpreted:
        decision = decide([Guess(Way.TYPED, *self.meaning(typed.line, context))], context)
        if isinstance(decision, Ignore):
            return Interpreted(typed, why_not=decision.why_not)
        sure = isinstance(decision, Obey)
        worth_asking = can_be_asked_about(decision.intent, context, by_meaning=True)
        return Interpreted(typed, decision.intent if sure or worth_asking else None, sure)

    def meaning(self, written: str, context: Context) -> Meaning:
        language = self.language
        written = fluent(written, language.sentences) or written
        exact = language.exact(written, context, self.players) if written else None
        if exact and row_for(exact).is_offered(context):
            return Meaning(exact, 1.0)
        text = language.reader.tidy(written)
        if context == Context.ASLEEP or not text:
            return Meaning()
        if language.reader.is_no_deal(text):
            return Meaning(None, 1.0, NoCommand.NO_SUCH_DEAL)
        if count := language.reader.counted_to(text):  # It answers "How many?", and nothing else.
            answer = Meaning(NameFact(Fact(Topic.NUMBER, count)), SURE)
            return answer if context == Context.NUMBER else Meaning(None, 1.0, NoCommand.ASIDE)
        sentence = Sentence(language.sentences, cache(partial(self._clause, context=context)), context)
        if context == Context.REAL_CARDS and (mended := re.fullmatch(language.reader.rules["mending"], text)):
            intent, chance, _ = sentence.meaning(mended[1])
            if isinstance(intent, Answer) and (correction := self._intent(CORRECTION, mended[1], context)):
                return Meaning(correction, chance)
        found = sentence.listed(text, list(map(language.reader.tidy, re.split("[,;.]+ ", written))))
        if context == Context.STAKES and "?" in written and found.intent in (FLIP, BANK) and found.chance < 1:
            return found._replace(chance=min(found.chance, ONLY_ASKED))  # They may only be weighing it up.
        stranger = context in IN_PLAY and language.stranger(written, self.players)
        # "I'm Back" is no name, but to the model any name looks like a wish to change players.
        if stranger and not (found.plain and found.intent not in ABOUT_PLAYERS):
            return Meaning(stranger, 1.0)
        return found

    def _clause(self, text: str, context: Context) -> Meaning:
        """Of tidy words, taken as one request."""
        if phrase := self._set_phrase([text], context):
            return Meaning(phrase, 1.0)
        guess = self._guess(text, context)
        if guess.likely and guess.intent in (YES, NO):  # "Go on" is a card, but "go on then" is a yes.
            return guess
        phrase = self._set_phrase(without_idle_words(text, self.language), context)
        # In "deal four four" the repeat is no stammer, so a long number is never read without it.
        unstammered = self._set_phrase(without_idle_words(said_once(text), self.language), context)
        phrase = phrase or (unstammered if unstammered in ROWS else None)
        return Meaning(phrase, 1.0) if phrase else guess

    def _guess(self, text: str, context: Context) -> Meaning:
        if not (file := self.language.word_weights):
            return Meaning()
        weights = word_weights.stored_in(file)
        chances = self._chances(said_once(text), weights, context)
        label = max((each for each in chances if each not in list(NoCommand)), key=chances.__getitem__)
        alike = [each for each in weights.alike.get(situation_of(context), ()) if label in each]
        chance = max(sum(chances.get(each, 0) for each in labels) for labels in ([label], *alike))
        why_not = max(NoCommand, key=lambda each: chances.get(each, 0))
        # Unlike a number, a suit or a colour seldom comes up by chance just when one has been asked for.
        doubtful = chance < PLAIN and chances[why_not] < CLEAR and why_not == NoCommand.ASIDE
        if doubtful and context in (Context.CARD, Context.COLOUR):
            answer = self._intent(ANSWER, text, context)
            if isinstance(answer, Answer) and any(each.topic in LOOKS for each in answer.facts):
                return Meaning(answer, max(PASSABLE, chances[ANSWER]))
        # A child at a question chatters, and must not be interrupted for every faint likeness.
        worth_asking = chance >= MIGHT_BE_MEANT and context not in AT_A_QUESTION
        if chances[why_not] > chance and not (why_not == NoCommand.ASIDE and worth_asking):
            return Meaning(None, chances[why_not], why_not)
        intent = self._intent(label, text, context)
        return Meaning(intent, min(chance, SURE)) if intent else Meaning()

    def _set_phrase(self, readings: Iterable[str], context: Context) -> Intent | None:
        for words in readings:
            intent = self.language.typed(words, context, self.players)
            # An answer may be of any sort: "jack" for an hour is a mistake to teach from.
            fits = intent and (row_for(intent).is_offered(context) or isinstance(intent, Answer))
            if fits and not isinstance(intent, GiveName):
                return intent
        return None

    def _chances(self, text: str, weights: word_weights.WordWeights, context: Context) -> dict[str, float]:
        """What is offered only at a kindred question counts as an aside, and not for the next best."""
        situation, odds = situation_of(context), defaultdict[str, float](float)
        for label, score in zip(weights.labels, self._scores(text, weights, situation), strict=True):
            if label in labels_in(context) or label in labels_in(situation):
                odds[label if label in labels_in(context) else NoCommand.ASIDE] += math.exp(score)
        total = sum(odds.values())
        return {label: each / total for label, each in odds.items()}

    def _scores(self, text: str, weights: word_weights.WordWeights, situation: Context) -> list[float]:
        language = self.language
        return weights.scores(language.reader.masked(text), language.sentences["negation"], situation)

    def _intent(self, label: str, text: str, context: Context) -> Intent | None:
        """The model says only which row is meant. Its hour, card or number is read exactly."""
        if label == ANSWER:
            return self.language.reader.fill(ANSWERED_BY[context], text)
        if label == CORRECTION and not self.language.reader.fill(label, text):
            half = self.language.reader.fill(ANSWERED_BY[context], text)
            return Several((UNDO, half)) if isinstance(half, NameFact) else None
        action = Action(label)
        return action if FAMILIES[label].intents == (action,) else self.language.reader.fill(label, text)
