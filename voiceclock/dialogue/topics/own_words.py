"""The walk-through in which a player teaches the game their own words. Space alone steps through it."""

from dataclasses import dataclass, replace

from ..edition import Can
from ..events import Command, Ear, Means, Took, Verdict
from ..intents import AUTO, FLIP, NO, STOP, YES, Action, Context, Intent, LearnWord
from ..prompt import Choice, Confirm, Prompt
from ..replies import Errand
from ..turn import Turn

FIRST_WORDS = (FLIP, STOP, AUTO)
MOST_TRIES = 7


class OfferOwnWords(Prompt):
    def heading(self, turn: Turn) -> str:
        return turn.words("own.offer")

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("own.how_to_accept")

    def takes(self, command: Command) -> bool:
        return super().takes(command) or (command.intent == FLIP and command.pressed)

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == NO:
            turn.mention(turn.words("own.declined"), turn.open_question())
        else:
            begin(turn)

    def on_silence(self, turn: Turn) -> bool:
        turn.withdraw(self)
        return False


@dataclass(frozen=True)
class Step(Prompt):
    to_do: tuple[Intent, ...]
    learned: tuple[Intent, ...] = ()
    tries: int = 0

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(YES, turn.words("label.skip")), Choice(NO, turn.words("label.stop"))]

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("own.how_to_skip")

    def takes(self, command: Command) -> bool:
        return command.intent in (FLIP, STOP, YES, NO)

    def on_silence(self, turn: Turn) -> bool:
        if given_up := turn.state.exchange.nudges > 0:
            _finish(turn, self)
        return given_up


class SayYourWord(Step):
    @property
    def recording(self) -> Intent:
        return self.to_do[0]

    def heading(self, turn: Turn) -> str:
        return turn.words("own.say", intent=self.to_do[0])

    def on_answer(self, turn: Turn, command: Command) -> None:
        if command.intent in (STOP, NO):
            _finish(turn, self)
        else:
            self._go_on(turn, "own.skipped", self.learned)

    def on_take(self, turn: Turn, verdict: Verdict) -> None:
        turn.exchange = replace(turn.exchange, nudges=0)
        if verdict == Verdict.ENOUGH:
            taught = dict.fromkeys((*turn.state.household.own_words, self.to_do[0].name))
            turn.household = replace(turn.household, own_words=tuple(taught))
            self._go_on(turn, "own.learned", (*self.learned, self.to_do[0]))
        elif self.tries + 1 >= MOST_TRIES:
            self._go_on(turn, "own.too_hard", self.learned)
        else:
            turn.withdraw(self)
            turn.push(replace(self, tries=self.tries + 1))
            turn.mention(turn.words("own.verdict", which=verdict))

    def _go_on(self, turn: Turn, line: str, learned: tuple[Intent, ...]) -> None:
        turn.mention(turn.words(line))
        if self.to_do[1:]:
            _ask(turn, self, SayYourWord(self.to_do[1:], learned))
        elif learned:
            _ask(turn, self, TryYourWord(learned, learned))
        else:
            _finish(turn, self)


class TryYourWord(Step):
    @property
    def expects(self) -> Context:
        return Context.TRYING

    def heading(self, turn: Turn) -> str:
        return turn.words("own.try", intent=self.to_do[0])

    def takes(self, command: Command) -> bool:
        return command.means == Means.VOICE or super().takes(command)

    def on_answer(self, turn: Turn, command: Command) -> None:
        if command.means != Means.VOICE and command.intent in (STOP, NO):
            _finish(turn, self)
        elif command.means != Means.VOICE:
            self._go_on(turn, "own.skipped")
        elif command.intent == self.to_do[0]:
            self._go_on(turn, "own.worked")
        else:
            self.on_mishearing(turn, command.intent)

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        if self.tries:
            self._go_on(turn, "own.did_not_work")
        else:
            turn.mention(turn.words("own.missed"))
            _ask(turn, self, replace(self, tries=1))
        return True

    def _go_on(self, turn: Turn, line: str) -> None:
        turn.mention(turn.words(line, intent=self.to_do[0]))
        if self.to_do[1:]:
            _ask(turn, self, TryYourWord(self.to_do[1:], self.learned))
        else:
            _finish(turn, self)


def _ask(turn: Turn, done: Step, step: Step) -> None:
    turn.withdraw(done)
    turn.push(step)
    turn.mention(step.words(turn))


def _finish(turn: Turn, step: Step) -> None:
    turn.withdraw(step)
    turn.mention(turn.words("own.done"), turn.way_on())


def begin(turn: Turn, words: tuple[Intent, ...] = FIRST_WORDS) -> None:
    if turn.state.equipment.ear != Ear.WHISPER:
        turn.mention(turn.words("own.cannot"))
        return
    turn.muted = False
    step = SayYourWord(words)
    turn.push(step)
    turn.mention(turn.pause(), turn.words("own.begin"), step.how_to_answer(turn), step.words(turn))


def begin_one(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, LearnWord)
    begin(turn, (command.intent.intent,))


def took(turn: Turn, take: Took) -> None:
    if isinstance(step := turn.state.prompt, SayYourWord) and step.recording == take.intent:
        step.on_take(turn, take.verdict)


def offer(turn: Turn) -> bool:
    """Once for each player, and only where it can be taken up."""
    state = turn.state
    if (
        state.equipment.ear != Ear.WHISPER
        or state.prompts
        or state.activity.for_a_child
        or Can.LEARN_WORDS not in state.equipment.can
        or not turn.count("offered own words")
    ):
        return False
    turn.push(prompt := OfferOwnWords())
    turn.mention(prompt.words(turn), prompt.how_to_answer(turn))
    return True


class ForgetWords(Confirm):
    intent = Action("forget my words")

    def heading(self, turn: Turn) -> str:
        return turn.words("own.forget")

    def on_yes(self, turn: Turn) -> None:
        turn.replies.append(Errand.FORGET_WORDS)
