"""Something that the game has asked. Each kind stands beside the code that asks it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ..lessons.question import Question
from ..player.bookmark import Bookmark
from .events import Command
from .intents import DONT_KNOW, FLIP, NO, YES, Context, Intent
from .turn import Turn


class Choice(NamedTuple):
    """An answer that can be tapped."""

    intent: Intent
    label: str = ""  # where the command's own name would not do
    spent: bool = False  # it was tried, and is wrong


class Prompt(ABC):
    """Yes or no, unless a kind says otherwise."""

    passing = True  # any other command withdraws it
    patience: float | None = None  # seconds of silence before `on_silence`, if not the usual
    lasting = False  # it is the game's own state of waiting, and outlives the result
    in_words = False  # so letters begin an answer, and are not keys
    insistent = True  # "repeat" and "help" are about it, and it is asked again after an aside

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
    def words(self, turn: Turn) -> str: ...

    @property
    def big_card(self) -> Intent:
        """What tapping it does meanwhile."""
        return FLIP

    def heading(self, turn: Turn) -> str:
        """The question as it stands over its buttons."""
        return self.words(turn)

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(YES), Choice(NO)]

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("yes_or_no")

    def ask(self, turn: Turn) -> None:
        turn.pause()
        turn.push(self)
        turn.mention(self.words(turn), self.how_to_answer(turn))

    def added_to(self, mark: Bookmark) -> Bookmark:
        """A question that leaves no mark is dropped when the game stops."""
        return mark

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
        elif turn.state.sitting.finished and not any(each.insistent for each in turn.state.prompts):
            turn.prompts = tuple(each for each in turn.prompts if each.lasting)
            turn.mention(turn.words("waiting"))
        else:
            turn.mention(turn.words("carry_on"), turn.open_question())
