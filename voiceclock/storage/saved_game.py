"""A game as it is stored: its deck, the moves and the player's place in it."""

import msgspec

from ..game.cards import Card, ordered_deck
from ..game.rules import Game, play_out
from ..player.bookmark import Bookmark
from ..player.sitting import Kind, Mode, Sitting


class SavedGame(msgspec.Struct, omit_defaults=True):
    id: str
    deck: str
    flips: int
    second_chance_at: int | None
    kind: Kind
    second_chance: bool
    finished: bool
    number: int | None = None
    wished_for: bool = False
    bookmark: Bookmark | None = None
    mode: Mode = Mode.ORDINARY
    stopped: bool = False
    day: int | None = None
    replayed: bool = False
    counted: bool = False  # Earlier releases could be killed after saving a game and before counting it.

    def __post_init__(self) -> None:
        game = self.sitting().game
        if not game.deck or sorted(game.deck) != sorted(ordered_deck("".join({c.suit for c in game.deck}))):
            raise ValueError("the deck is not whole")
        last = play_out(game.deck)
        if game.second_chance_at is not None:
            if not game.second_chance_at == last.flips <= game.flips or last.won:
                raise ValueError("the second chance does not fit the deck")
            last = play_out(game.deck, second_chance=True)
        if not 0 <= game.flips <= last.flips or (self.finished and not game.over):
            raise ValueError("the moves do not fit the deck")

    @classmethod
    def of(cls, sitting: Sitting) -> "SavedGame":
        game = sitting.game
        deck = " ".join(card.code for card in game.deck)
        return cls(
            sitting.id,
            deck,
            game.flips,
            game.second_chance_at,
            sitting.kind,
            sitting.second_chance,
            sitting.finished,
            sitting.number,
            sitting.wished_for,
            None if sitting.bookmark == Bookmark() else sitting.bookmark,
            sitting.mode,
            game.stopped,
            sitting.day,
            sitting.replayed,
            sitting.finished,
        )

    def sitting(self) -> Sitting:
        deck = tuple(map(Card.from_code, self.deck.split()))
        game = Game(deck, self.flips, self.second_chance_at, self.stopped)
        return Sitting(
            self.id,
            game,
            self.kind,
            self.second_chance,
            self.finished,
            self.number,
            wished_for=self.wished_for,
            bookmark=self.bookmark or Bookmark(),
            mode=self.mode,
            day=self.day,
            replayed=self.replayed,
        )
