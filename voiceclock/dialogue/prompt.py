"""Something that the game has asked. Each kind stands beside the code that asks it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ..game.cards import Card
from ..lessons.question import Question
from .events import Command
from .intents import DONT_KNOW, NO, YES, AskHome, Context, Intent, ReadPile, Term
from .lines import Line, joined
from .turn import Turn

Telling = Term | AskHome | Card  # It is a word's meaning, where a rank goes, or a card that has landed.


class Choice(NamedTuple):
    """An answer that can be tapped."""

    intent: Intent
    label: str = ""  # It is given where the command's own name would not do.
    spent: bool = False  # It was tried, and is wrong.


class Prompt(ABC):
    """Yes or no, unless a kind says otherwise."""

    gives_way = True  # Any other command withdraws it.
    bears_interruption = False  # It does not give way to a command that `interrupts`.
    minds_asides = True  # A typed remark gets a reply.
    asked_again = True  # It is put again after an aside, and "repeat" and "help" are about it.
    holds_the_game = True  # No lesson goes on by itself while it is open.
    situation = Context.OFFER  # Free words are understood in this, unless something narrower is expected.
    in_words = False  # Letters begin an answer, and are not keys.
    big_card: Intent | None = None  # A tap on the table does this instead of what it usually does.

    @property
    def patience(self) -> float | None:
        """The seconds of silence before `on_silence`, or None for the usual."""
        return None

    @property
    def subject(self) -> object:
        """It stays equal for as long as the same thing is being asked."""
        return self

    @property
    def steps_left(self) -> tuple[str, ...]:
        """Of the welcome, which is saved. Any other prompt on top is dropped when the game stops."""
        return ()

    @property
    def half_given(self) -> Intent | None:
        """The answer that stands if nothing more is pressed."""
        return None

    @property
    def expects(self) -> Context | None:
        """What alone is listened for. With None, the usual commands are heard as well."""
        return None

    @property
    def question(self) -> Question | None:
        return None

    @property
    def recording(self) -> Intent | None:
        """The command for which whatever is said now is the player's own word."""
        return None

    @abstractmethod
    def heading(self, turn: Turn) -> str:
        """The question as it stands over its buttons."""

    def detail(self, turn: Turn) -> str:
        """What a listener needs as well, and the buttons show."""
        return ""

    def words(self, turn: Turn) -> str:
        return joined(Line.of(self.heading(turn), subject=self.subject), self.detail(turn))

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(YES), Choice(NO)]

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("yes_or_no")

    def hint(self, turn: Turn) -> str:
        """A clue, if this is the sort of question that has one."""
        return ""

    def allows(self, turn: Turn, telling: Telling) -> bool:
        """False if that would give its answer away."""
        return True

    def ask(self, turn: Turn) -> None:
        turn.pause()
        turn.push(self)
        turn.mention(self.words(turn), self.how_to_answer(turn))

    def on_key(self, turn: Turn, number: int) -> Intent | None:
        """What the key of that pile means, or None if it has been dealt with."""
        return ReadPile(number)

    def on_tap(self, pile: int) -> Intent | None:
        """What a tap on that pile means, or None for the usual."""
        return self.big_card

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return command.intent

    def takes(self, command: Command) -> bool:
        return command.intent in (YES, NO)

    @abstractmethod
    def on_answer(self, turn: Turn, command: Command) -> None: ...

    def on_silence(self, turn: Turn) -> bool:
        """True if it has dealt with the silence. Otherwise the player is nudged."""
        return False

    def lapse(self, turn: Turn) -> bool:
        """It is dropped after one reminder, or other talk could answer it an hour later."""
        if lapsed := turn.state.exchange.nudges > 0:
            turn.withdraw(self)
            turn.mention(turn.words("welcome.left"), turn.way_on())
        return lapsed

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        """True if it has dealt with what was not understood."""
        return False


class Confirm(Prompt):
    """Asked before something that cannot be undone. The same words again are a yes."""

    intent: Intent

    @property
    def expects(self) -> Context:
        return Context.CONFIRM

    @abstractmethod
    def on_yes(self, turn: Turn) -> None: ...

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return NO if command.intent == DONT_KNOW else command.intent

    def on_silence(self, turn: Turn) -> bool:
        return self.lapse(turn)

    def takes(self, command: Command) -> bool:
        return super().takes(command) or (command.intent == self.intent and not command.pressed)

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent != NO:
            self.on_yes(turn)
        elif turn.activity.deal.finished and not any(each.asked_again for each in turn.state.prompts):
            turn.on_top = ()
            turn.mention(turn.words("waiting"))
        else:
            turn.mention(turn.words("carry_on"), turn.way_on())
