"""The rules of Clock Patience. A game is its deck and the player's moves; all else follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .cards import HOURS, KING, MIDDLE, PILES, SUITS, Card, Deck, ordered_deck

DEALING_ORDER = (12, *range(1, 12), MIDDLE)


@dataclass(frozen=True)
class Game:
    deck: Deck
    flips: int = 0
    second_chance_at: int | None = None  # the flip that turned the king which was put back
    stopped: bool = False  # by taking the points

    @cached_property
    def _table(self) -> tuple[dict[int, list[Card]], list[Card], list[Card], int]:
        down: dict[int, list[Card]] = {pile: [] for pile in PILES}
        for place, card in enumerate(self.deck):
            down[DEALING_ORDER[place % 13]].append(card)
        up: list[Card] = []
        history: list[Card] = []
        pile = MIDDLE
        for flip in range(1, self.flips + 1):
            card = down[pile].pop()
            history.append(card)
            if flip == self.second_chance_at:
                pile = max(HOURS, key=lambda hour: len(down[hour]))
                down[pile].insert(0, card)
            else:
                up.append(card)
                pile = card.rank
        return down, up, history, pile

    @property
    def face_up(self) -> list[Card]:
        return self._table[1]

    @property
    def history(self) -> list[Card]:
        """Every card turned, in order. A king that was put back appears again when it returns."""
        return self._table[2]

    @property
    def next_pile(self) -> int:
        return self._table[3]

    @property
    def king_under(self) -> int | None:
        """The hour under which the last king went back, once a second chance has been taken."""
        if self.second_chance_at is None:
            return None
        return replace(self, flips=self.second_chance_at).next_pile

    def up_at(self, pile: int) -> list[Card]:
        return [card for card in self.face_up if card.rank == pile]

    def down_at(self, pile: int) -> int:
        return len(self._table[0][pile])

    def hidden_at(self, pile: int) -> list[Card]:
        """Top card first. Only for a game that is finished."""
        return self._table[0][pile][::-1]

    @property
    def suits(self) -> int:
        """Also the number of kings, and of cards that finish an hour."""
        return len(self.deck) // 13

    @property
    def is_short(self) -> bool:
        return self.suits < len(SUITS)

    @property
    def turned(self) -> int:
        return len(self.face_up)

    @property
    def left(self) -> int:
        return len(self.deck) - self.turned

    @property
    def kings(self) -> int:
        return len(self.up_at(KING))

    @property
    def finished_hours(self) -> list[int]:
        return [hour for hour in HOURS if len(self.up_at(hour)) == self.suits]

    @property
    def over(self) -> bool:
        return self.kings == self.suits or self.stopped

    @property
    def won(self) -> bool:
        return self.left == 0

    @property
    def can_take_second_chance(self) -> bool:
        return self.over and not self.won and self.second_chance_at is None

    @property
    def points(self) -> int:
        """Each finished hour scores its number."""
        return sum(self.finished_hours)

    @property
    def at_stake(self) -> bool:
        """Whether the points may be taken, because the next king would be the last."""
        return self.kings == self.suits - 1 and not self.stopped

    @property
    def score(self) -> int:
        return self.points if self.stopped or self.won else 0

    @property
    def nearly_finished(self) -> list[int]:
        return [hour for hour in HOURS if len(self.up_at(hour)) == self.suits - 1]

    def flip(self) -> "Game":
        if self.over:
            raise ValueError("the game is over")
        return replace(self, flips=self.flips + 1)

    def take_second_chance(self) -> "Game":
        """Put the last king under the hour with most hidden cards (the earliest, in a tie)."""
        if not self.can_take_second_chance:
            raise ValueError("there is no second chance to take")
        return replace(self, second_chance_at=self.flips)


def turning(cards: Sequence[Card], suits: str = SUITS) -> Game:
    """A game in which these cards have been turned. Where the others lie is made up, and must not be told."""
    rest = [card for card in ordered_deck(suits) if card not in cards]
    from_top: dict[int, list[Card]] = {pile: [] for pile in PILES}
    for pile, card in zip((MIDDLE, *(card.rank for card in cards)), cards, strict=False):
        from_top[pile].append(card)
    for each in from_top.values():
        each += [rest.pop() for _ in range(len(suits) - len(each))]
    return Game(tuple(from_top[pile].pop() for _ in suits for pile in DEALING_ORDER), len(cards))


def play_out(deck: Deck, second_chance: bool = False) -> Game:
    """The finished game."""
    game = _finish(Game(deck))
    return _finish(game.take_second_chance()) if second_chance and game.can_take_second_chance else game


def _finish(game: Game) -> Game:
    # One pass over a copy of the piles: flipping one by one would deal again at every card.
    down = {pile: list(cards) for pile, cards in game._table[0].items()}
    pile, kings, flips = game.next_pile, game.kings, game.flips
    while kings < game.suits:
        pile = down[pile].pop().rank
        kings += pile == KING
        flips += 1
    return replace(game, flips=flips)
