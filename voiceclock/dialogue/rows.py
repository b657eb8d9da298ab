"""A row of the table of commands: its public name, handler and cost, and who may say it when."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from ..lessons.question import Asking
from .edition import Can
from .events import Command
from .intents import Action, Context, Cost, Intent
from .topics.grown_ups import Guard
from .turn import Turn

Handler = Callable[[Turn, Command], None]

# Where a command can be spoken. Every command can be typed at any time.
IN_PLAY = frozenset({Context.PLAY, Context.OFFER, Context.OVER, Context.REAL_CARDS, Context.STAKES})
AT_A_QUESTION = frozenset(map(Context, Asking))
ANSWERING = AT_A_QUESTION | {Context.REAL_CARDS}
YES_OR_NO = IN_PLAY - {Context.PLAY} | {Context.CONFIRM}
SETTING_UP = frozenset({Context.WELCOME, Context.WHO, Context.NAME, Context.DEALING})
ALWAYS = IN_PLAY | AT_A_QUESTION | YES_OR_NO | SETTING_UP


class Row(Struct, frozen=True):
    name: str  # The manual and each language's phrases give it this name.
    intents: tuple[Intent, ...]
    handler: Handler
    cost: Cost = Cost.SMALL
    spoken: frozenset[Context] = IN_PLAY
    guard: Guard = Guard.NONE
    needs: Can = Can.NOTHING
    urgent: bool = False  # It is said so often that every moment of waiting is felt.
    never_guessed: bool = False  # A guess at it is asked about, though a mishearing would be safe.
    about_the_prompt: bool = False  # It leaves any open question as it is.
    interrupts: bool = False  # Free words may ask for it at any question, where few set phrases are heard.

    def is_offered(self, context: Context) -> bool:
        """Whether free words can mean it."""
        return context in self.spoken or (self.interrupts and context in ALWAYS - {Context.NAME, Context.WHO})

    @property
    def only_answers(self) -> bool:
        return self.spoken <= ANSWERING and self.about_the_prompt and not self.interrupts


def plain(
    action: Action | str,
    do: Callable[[Turn], None],
    cost: Cost = Cost.SMALL,
    spoken: frozenset[Context] = IN_PLAY,
    guard: Guard = Guard.NONE,
    needs: Can = Can.NOTHING,
    **flags: bool,
) -> Row:
    action = Action(action) if isinstance(action, str) else action
    return Row(action.name, (action,), lambda turn, _: do(turn), cost, spoken, guard, needs, **flags)


def guarded(
    action: Action | str,
    do: Callable[[Turn], None],
    cost: Cost = Cost.SMALL,
    *also: Context,
    needs: Can = Can.NOTHING,
    **flags: bool,
) -> Row:
    """It changes a setting, so a child who says it is asked for a grown-up."""
    return plain(action, do, cost, IN_PLAY | set(also), Guard.SETTING, needs, **flags)


def question(action: Action | str, do: Callable[[Turn], None], **flags: bool) -> Row:
    return plain(action, do, Cost.ANSWER, IN_PLAY, Guard.NONE, Can.NOTHING, **flags)


def answers(name: str, intents: Iterable[Intent], *spoken: Context) -> Row:
    """The prompt that is open takes these. The handler is for when none does."""
    return Row(name, tuple(intents), _out_of_place, spoken=frozenset(spoken), about_the_prompt=True)


def _out_of_place(turn: Turn, command: Command) -> None:
    prompt = turn.state.prompt
    how = prompt.how_to_answer(turn) if prompt and prompt.expects == Context.STAKES else ""
    turn.mention(turn.open_question() or turn.words("no_question"), how)
