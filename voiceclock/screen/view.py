"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from ..game.cards import PILES, Card
from ..talk.english import phrases
from ..talk.english.names import card_name, pile_name
from ..talk.state import State

KEYS = [*phrases.KEYS, *phrases.PILE_KEYS, *phrases.LATIN_ON_KEY]


def _card(card: Card) -> dict[str, object]:
    return {"rank": card.rank, "suit": card.suit, "name": card_name(card)}


def view(state: State) -> dict[str, object]:
    game, quiz = state.shown, state.quiz
    landed = game.history[-1] if game.history and not quiz else None
    current = quiz.card if quiz and quiz.context == "hour" else landed
    return {
        "piles": [
            {"name": pile_name(pile), "up": list(map(_card, game.up_at(pile))), "down": game.down_at(pile)}
            for pile in PILES
        ],
        "card": current and _card(current),
        "hour": landed and landed.rank,
        "next": None if quiz or game.over else game.next_pile,
        "asking": quiz and quiz.context,
        "yes_or_no": bool(state.question or state.doubt),
        "flips": game.flips,
        "turned": game.turned,
        "cards": len(game.deck),
        "kings": game.kings,
        "result": ("won" if game.won else "lost") if state.sitting.finished else None,
        "auto": state.auto,
        "listening": state.listening,
        "command": phrases.as_spoken(state.last_command),
        "theme": state.settings.theme,
        "four_colours": state.settings.four_colours,
        "keys": KEYS,
    }
