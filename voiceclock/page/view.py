"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..dialogue.buttons import Buttons, buttons
from ..dialogue.events import Cover
from ..dialogue.intents import MY_STICKERS, ReadPile
from ..dialogue.lines import Line, joined
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..dialogue.turn import Turn
from ..game.cards import PILES, Card, ordered_deck
from ..game.rules import Game
from ..languages.language import Language
from ..lessons.question import Picture
from .controls import View, answer, button, languages, panel

NOTHING = Line()
FIXED_WORDS = (
    "title",
    "keys",
    "caption",
    "box",
    "game",
    "clock",
    "more",
    "back",
    "grown_ups",
    "next",
    "letters",
)


def view(state: State, language: Language, said: Line = NOTHING) -> View:
    language = language.called(state.language)
    say, settings, offer = language.words, state.settings, buttons(state, language, said.names)
    last, stickers = state.exchange.intent, state.records.stickers
    name = state.household.player.name if state.seated else ""
    return {
        "language": language.code,
        "words": {word: say(f"page.{word}") for word in FIXED_WORDS}
        | {
            "profile": name,
            "panel": say("page.panel", which=name, name=name),
            "stickers": say("page.stickers", count=stickers),
            "listening": say("page.listening", which=state.hears_just_now)
            if state.equipment.ear_loaded is None
            else say("site.loading_ear", percent=state.equipment.ear_loaded),
            "command": say("page.last_command", intent=last) if last else "",
            "closed": say("page.closed", which=state.equipment.saved),
        },
        "caption": said.without(state.prompt.subject) if state.prompt else str(said),
        "offer": _offer(offer, language),
        "card": _big_card(state, language),
        "table": _table(state, language),
        "panel": panel(state, language) if state.cover == Cover.PANEL else [],
        "cover": state.cover,
        "look": {
            "theme": settings.theme,
            "four_colours": settings.four_colours,
            "one_card": settings.one_card,
            "lesson": state.activity.for_a_child,
        },
        "languages": languages(state),
        "stickers": stickers,
        "listening": state.hears_just_now,
        "keys": [*language.keyboard.keys, *language.keyboard.other_keys],
    }


def _offer(offer: Buttons, language: Language) -> View:
    drawn, labels = partial(button, language), {choice.intent: choice.label for choice in offer.answers}
    return {
        "question": offer.question,
        "answers": [answer(language, choice) for choice in offer.answers],
        "in_words": offer.in_words,
        "card": offer.card and drawn(offer.card, labels.get(offer.card, "")),
        "controls": [drawn(each) | {"named": each in offer.named} for each in offer.named + offer.controls],
        "more": list(map(drawn, offer.more)),
    }


def _big_card(state: State, language: Language) -> View:
    say, game, question = language.words, state.activity.shown, state.question
    scene = state.activity.scene(Turn(state, language))
    card = question.card if question else game.history[-1] if game.history else None
    picture = question.kind.picture if question else Picture.CARD if card else Picture.BACK
    parts = {
        Picture.CARD: ("rank", "suit"),
        Picture.FACE: ("rank", "suit"),
        Picture.OUTLINE: ("suit",),
        Picture.PLACE: ("rank",),
        Picture.TIME: ("rank",),
    }.get(picture, ())
    name = say("name.card", card=card) if picture == Picture.CARD else "" if question else say("page.ready")
    drawn: View = {"picture": picture, **{part: getattr(card, part) for part in parts}}
    home = say("name.pile", pile=card.rank) if card and not question else ""
    if scene.result:
        name, home = scene.result, name
    if scene.sticker is not None:
        drawn = {"picture": "sticker", "number": scene.sticker}
        home = say("page.new_sticker", animal=scene.sticker)
    if state.exchange.intent == MY_STICKERS and not question:
        drawn = {"picture": "book", "number": state.records.stickers}
        name, home = (
            say("page.stickers", count=state.records.stickers),
            say("clue", which=state.records.stickers),
        )
    return drawn | {
        "minutes": question and question.details.get("minutes"),
        "name": name,
        "home": home,
        "score": scene.score,
    }


def _outcome(state: State) -> str:
    return ("won" if state.game.score else "lost") if state.activity.deal.finished and state.game.deck else ""


def _table(state: State, language: Language) -> View:
    def face(card: Card) -> View:
        return {"rank": card.rank, "suit": card.suit}

    def pile(number: int) -> View:
        read = button(language, ReadPile(number), name := language.words("name.pile", pile=number))
        if offer.table_is_secret:
            return {"label": name, "up": [], "down": 0, "read": read}
        use = "next" if number == offer.pile_to_turn else "answer" if question else "read"
        up, down = game.up_at(number), game.down_at(number)
        label = language.words("page.pile", which=use, pile=number, up=len(up), down=down)
        return {"label": label, "up": list(map(face, up)), "down": down, "read": read}

    offer, question = state.activity.offer, state.question
    game = state.activity.shown if state.seated else Game(ordered_deck())
    next_pile = None if question or game.over or not state.seated else game.next_pile
    return {
        "piles": list(map(pile, PILES)),
        "hour": game.history[-1].rank if game.history and not question else None,
        "next": next_pile,
        "flips": game.flips,
        "suits": game.suits,
        "kings": game.kings,
        "outcome": _outcome(state),
    }


@dataclass
class Stage:
    """Adds to the view what only the replies show."""

    said: Line = NOTHING
    spoken: str = ""  # Unlike `said`, it may be a reminder.
    number: int = 0
    right: bool | None = None

    def follow(self, replies: Sequence[Reply]) -> None:
        for say in replies:
            if isinstance(say, Say):
                self.spoken, self.number = " ".join(say.lines), say.number
                if not say.reminder:  # Someone may still be reading the last answer.
                    self.said, self.right = joined(*say.lines), say.right

    def view(self, state: State, language: Language, game_speaks: bool) -> View:
        mark = {
            "right": self.right,
            "label": language.called(state.language).words("page.mark", which=bool(self.right)),
        }
        return view(state, language, self.said) | {
            "said": self.number,
            "announce": "" if game_speaks else self.spoken,  # Otherwise a screen reader says it twice.
            "mark": None if self.right is None else mark,
        }
