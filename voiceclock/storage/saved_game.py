"""A game's file. It holds the activity as it is, under the name of its kind."""

from typing import Any

import msgspec

from ..activities import KINDS
from ..dialogue.activity import SavedGame
from ..game.cards import SUITS, ordered_deck
from ..game.rules import play_out
from ..player.deal import Deal


class GameFile(msgspec.Struct, omit_defaults=True):
    playing: str
    activity: Any
    welcome: tuple[str, ...] = ()
    counted: bool = True  # Only a file from format 1 can hold a finished game that was not counted.

    def __post_init__(self) -> None:
        if self.playing not in KINDS:
            raise ValueError("playing must be one of the activities")
        if not isinstance(self.activity, KINDS[self.playing]):
            self.activity = msgspec.convert(self.activity, KINDS[self.playing], strict=False)
            for deal in filter(None, (self.activity.deal, self.activity.earlier)):
                _check(deal)

    @classmethod
    def of(cls, game: SavedGame) -> "GameFile":
        return cls(game.activity.name, game.activity, game.welcome)

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.activity, self.welcome)


def _check(deal: Deal) -> None:
    game = deal.game
    suits = "".join(suit for suit in SUITS if any(card.suit == suit for card in game.deck))
    if not game.deck or sorted(game.deck) != sorted(ordered_deck(suits)):
        raise ValueError("the deck is not whole")
    last = play_out(game.deck)
    if game.second_chance_at is not None:
        if not game.second_chance_at == last.flips <= game.flips or last.won:
            raise ValueError("the second chance does not fit the deck")
        last = play_out(game.deck, second_chance=True)
    if not 0 <= game.flips <= last.flips or (deal.finished and not game.over):
        raise ValueError("the moves do not fit the deck")
