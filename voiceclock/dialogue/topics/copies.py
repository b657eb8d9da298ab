"""Bringing back a saved copy: asking who is who, where nothing else can settle it."""

from dataclasses import dataclass

from ...player.merging import counted, games_in
from ..events import Command
from ..guests import Match
from ..intents import YES, Context
from ..prompt import Prompt
from ..replies import BringBack
from ..turn import Turn


@dataclass(frozen=True)
class SamePlayer(Prompt):
    matches: tuple[Match, ...]
    doubtful: Match

    @property
    def expects(self) -> Context:
        return Context.CONFIRM

    def heading(self, turn: Turn) -> str:
        guest, player, _ = self.doubtful
        return turn.words(
            "copy.same_player",
            which=bool(guest.player.name),
            guest=guest.player.name,
            games=games_in(counted(guest.records)),
            name=player.name if player else "",
        )

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        settled = Match(self.doubtful.guest, self.doubtful.player if command.intent == YES else None)
        ask_who_is_who(turn, tuple(settled if each is self.doubtful else each for each in self.matches))

    def on_silence(self, turn: Turn) -> bool:
        return self.lapse(turn)


def ask_who_is_who(turn: Turn, matches: tuple[Match, ...]) -> None:
    """Nothing changes until every question has been answered."""
    turn.withdraw_every(SamePlayer)
    if doubtful := next((each for each in matches if not each.sure), None):
        SamePlayer(matches, doubtful).ask(turn)
    else:
        turn.replies.append(BringBack(matches))
