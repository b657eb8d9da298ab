"""Mending a real card that was named wrongly, however long ago."""

from dataclasses import dataclass, replace

from ..dialogue.events import Command
from ..dialogue.intents import Context, Mend
from ..dialogue.prompt import Confirm
from ..dialogue.rows import Row
from ..dialogue.turn import Turn
from ..game.mending import Mending, mend
from .changing import PlayAgain
from .real_cards import RealCards


@dataclass(frozen=True)
class EndedEarlier(Confirm):
    """This is the one mending that loses cards which the player has named."""

    intent: Mend
    cards: int

    def heading(self, turn: Turn) -> str:
        return turn.words("mend.ended_earlier", card=self.intent.right, cards=self.cards)

    def on_yes(self, turn: Turn) -> None:
        _put_right(turn, self.intent)


def mend_a_card(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, Mend)
    now, wrong, right = turn.activity, command.intent.wrong, command.intent.right
    if not isinstance(now, RealCards):
        turn.mention(turn.pause(), turn.words("mend.my_cards"), turn.way_on())
    elif wrong not in now.game.history:
        turn.mention(turn.words("mend.never_named", card=wrong), turn.open_question())
    elif too_late := mend(now.game, wrong, right).too_late:
        EndedEarlier(command.intent, len(too_late)).ask(turn)
    else:
        _put_right(turn, command.intent)


def _put_right(turn: Turn, asked: Mend) -> None:
    was = RealCards.at(turn)
    mending = mend(was.game, asked.wrong, asked.right)
    game, unplaced = mending.game, was.game.flips > was.shown.flips
    swapped = asked.right != asked.wrong and asked.right in was.game.history
    news = turn.words("mend.swapped" if swapped else "mend.done", wrong=asked.wrong, right=asked.right)
    same_end = (game.over, game.flips) == (was.game.over, was.game.flips)
    now = replace(was, deal=replace(was.deal, game=game, finished=was.deal.finished and same_end))
    if unplaced:  # The newest card is still in the player's hand.
        mending.misplaced.pop([*game.history, *mending.too_late][-1], None)
    moves = _moves(turn, mending)
    if was.holds_a_card and (game.over or game.next_pile != was.game.next_pile):
        moves.insert(0, turn.words("mend.put_back", pile=was.game.next_pile))
        now = now.empty_handed()
    asks_anew = unplaced and (game.over or game.history[-1] != was.game.history[-1])
    turn.activity = now = now.unasked() if asks_anew else now
    if not now.deal.finished:
        turn.withdraw_every(PlayAgain)
    words = news, *(moves or [turn.words("mend.nothing_moves")])
    if game.over and not now.deal.finished:
        turn.say(*words)
        now.finish(turn)
    elif asks_anew:
        turn.say(*words)
        now.tell_card(turn)
    else:
        turn.say(*words, turn.open_question())


def _moves(turn: Turn, mending: Mending) -> list[str]:
    late = mending.too_late
    return [
        *(turn.words("mend.move", card=card, pile=pile) for card, pile in mending.misplaced.items()),
        *([turn.words("mend.turn_down", count=len(late), cards=late)] if late else []),
        *(turn.words("mend.move_hidden", pile=pile, to=to) for pile, to in mending.face_down),
    ]


ROWS = (
    Row(
        "mend CARD CARD", (), mend_a_card, spoken=frozenset({Context.REAL_CARDS, Context.HOUR, Context.OVER})
    ),
)
