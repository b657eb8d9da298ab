"""All that the rest of the game may ask of what is being played. The kinds are in `activities`."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ..game.rules import Game
from ..player.deal import NO_DEAL, Deal
from ..player.records import Records
from .intents import HELP, REPEAT, Intent

if TYPE_CHECKING:
    from .prompt import Prompt
    from .turn import Turn


class Offer(NamedTuple):
    """What can be done now. The greeting, help, the page, the keys and the ear all read this."""

    questions: "tuple[Prompt, ...]" = ()
    card: Intent | None = None  # A tap on the big card does this.
    pile_to_turn: int | None = None
    controls: tuple[Intent, ...] = (REPEAT,)
    more: tuple[Intent, ...] = (HELP,)
    for_grown_ups: tuple[Intent, ...] = ()
    help: tuple[str, ...] = ()  # These two name lines of the catalogue.
    rules: str = "rules"
    table_is_secret: bool = False  # It would give an answer away.


class Scene(NamedTuple):
    """What the page shows beside the cards."""

    score: str = ""
    result: str = ""
    sticker: int | None = None
    rank: int | None = None  # A real card has been named this far, and its suit is still wanted.
    minutes: int | None = None  # A clock shows so many past the card's hour, in place of the card.


@dataclass(frozen=True)
class Activity:
    """As it stands here, it is the empty table before a player has been chosen."""

    deal: Deal = NO_DEAL
    earlier: Deal | None = field(default=None, kw_only=True)  # The player had this deal last.

    name: ClassVar[str] = ""  # A saved game gives this.
    for_a_child: ClassVar[bool] = False
    leads_on: ClassVar[bool] = False  # It goes on after a silence, so that a child is never stranded.

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def shown(self) -> Game:
        """The table as the player may know it."""
        return self.game

    @property
    def offer(self) -> Offer:
        return Offer()

    def scene(self, turn: "Turn") -> Scene:
        return Scene()

    def standing(self, turn: "Turn") -> str:
        """How the game is going, or how it ended."""
        return turn.words("status", game=self.shown)

    def recap(self, turn: "Turn") -> str:
        """Where things stand, for a player who has come back."""
        return turn.words("resumed", game=self.shown)

    def flip(self, turn: "Turn") -> None:
        """The main action, which is all that one switch can ask for."""

    def play_on(self, turn: "Turn") -> None:
        """The next step of auto-play."""

    def on_command(self, turn: "Turn", intent: Intent) -> None:
        """Called before any command is carried out."""

    def counted_in(self, records: Records, today: int) -> Records:
        """With all that this finished game has earned. Counting it a second time changes nothing."""
        return records


NO_GAME = Activity()


class SavedGame(NamedTuple):
    activity: Activity = NO_GAME
    welcome: tuple[str, ...] = ()  # These steps of it are still to come.
