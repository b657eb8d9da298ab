"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence

from ..dialogue.replies import Reply, Say
from ..dialogue.state import Pace, State
from ..game.cards import PILES, Card
from ..languages.language import Language


def view(state: State, language: Language) -> dict[str, object]:
    def face(card: Card) -> dict[str, object]:
        return {"rank": card.rank, "suit": card.suit, "name": language.words("name.card", card=card)}

    last = state.exchange.intent
    game, quiz = state.shown, state.question
    landed = game.history[-1] if game.history and not quiz else None
    current = quiz.card if quiz and quiz.kind.shows_card else landed
    return {
        "piles": [
            {
                "name": language.words("name.pile", pile=pile),
                "up": list(map(face, game.up_at(pile))),
                "down": game.down_at(pile),
            }
            for pile in PILES
        ],
        "card": current and face(current),
        "hour": landed and landed.rank,
        "next": None if quiz or not game.deck or game.over else game.next_pile,
        "asking": quiz and quiz.asking,
        "yes_or_no": bool(state.prompt and not state.prompt.question),
        "flips": game.flips,
        "turned": game.turned,
        "cards": len(game.deck),
        "kings": game.kings,
        "result": ("won" if game.won else "lost") if state.sitting.finished else None,
        "auto": state.pace == Pace.AUTO,
        "listening": state.listening,
        "command": language.words("name.command", intent=last) if last else "",
        "theme": state.settings.theme,
        "four_colours": state.settings.four_colours,
        "keys": [*language.keys, *language.other_keys],
    }


class Stage:
    """Adds to the view what only the replies show."""

    def __init__(self, language: Language) -> None:
        self._language, self._caption = language, ""

    def follow(self, replies: Sequence[Reply]) -> None:
        self._caption = next(
            (" ".join(each.lines) for each in replies if isinstance(each, Say)), self._caption
        )

    def view(self, state: State, game_speaks: bool) -> dict[str, object]:
        return view(state, self._language) | {
            "caption": self._caption,
            "said": state.told.number,
            "announce": not game_speaks,  # or a screen reader would say everything a second time
            "profile": state.household.player.name,
        }
