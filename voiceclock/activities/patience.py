"""The plain game."""

from ..dialogue.intents import AUTO, NEXT_KING
from ..dialogue.lines import joined
from ..dialogue.state import Pace
from ..dialogue.turn import Turn
from .playing import HINTS, Playing


class Patience(Playing):
    name = "patience"

    def tell_card(self, turn: Turn) -> None:
        turn.announce()
        state = turn.state
        by_itself = state.pace == Pace.AUTO or state.exchange.intent in (AUTO, NEXT_KING)
        if by_itself or state.settings.verbosity == "brief":
            return
        for intent, hint in HINTS.items():
            due = self.game.turned in hint.after_cards and not self.game.over
            learned = state.records.counts.get(f"used {intent.name}", 0) >= hint.uses_to_learn
            if due and not learned and turn.count(f"hinted {intent.name}", hint.times):
                turn.mention(turn.words("hint", which=intent.name))

    def last_words(self, turn: Turn, earned: str) -> str:
        has_time = not earned and turn.state.settings.verbosity != "brief"
        idea = turn.words("points.try_it") if has_time and turn.count("told of beat the clock") else ""
        return joined(idea, turn.open_question())


KIND, ROWS = Patience, ()
