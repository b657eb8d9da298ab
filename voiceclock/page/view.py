"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..dialogue.buttons import Buttons, buttons
from ..dialogue.edition import Can
from ..dialogue.events import Cover
from ..dialogue.intents import MY_STICKERS, NO, YES, Context, Intent
from ..dialogue.language import Manner
from ..dialogue.lines import Line, joined
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..dialogue.turn import Turn
from ..game.cards import PILES, Card, ordered_deck
from ..game.rules import Game
from ..languages.language import Language
from ..lessons.question import Picture
from .controls import View, answer, button, more, panel

NOTHING = Line()
REAL_DECK = (Context.REAL_CARDS, Context.DEALING)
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
    "name_box",
    "send",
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
        "offer": _offer(state, offer, language, said),
        "has_panel": state.seated or Can.SAVE_A_COPY in state.equipment.can,
        "more": more(state, language, offer),
        "card": _big_card(state, language),
        "table": _table(state, language),
        "panel": panel(state, language) if state.cover == Cover.PANEL else [],
        "cover": state.cover,
        "look": {
            "theme": settings.theme,
            "size": settings.size,
            "real_cards": any(each.expects in REAL_DECK for each in state.prompts),
            "naming": state.expecting == Context.NAME,
            "four_colours": settings.four_colours,
            "one_card": settings.one_card,
            "lesson": state.activity.for_a_child,
        },
        "stickers": stickers,
        "listening": state.hears_just_now,
        "keys": [*language.keyboard.keys, *language.keyboard.other_keys],
    }


def _offer(state: State, offer: Buttons, language: Language, said: Line) -> View:
    def drawn(intent: Intent) -> View:
        return button(language, intent) | {"named": intent in offer.named, "idle": intent in offer.idle}

    labels = {choice.intent: choice.label for choice in offer.answers}
    # If the player has just been told to type something, Enter must open the box.
    keys = {intent.name for intent in language.keyboard.keys.values()}
    to_type = state.manner == Manner.PRESS and not keys.issuperset(said.names)
    key = "y" if offer.default == YES else "n" if offer.default == NO else " "
    # A Space that comes late must not cut the result short, and a flip never does.
    space = " " if offer.default == YES and state.game.over and state.seated else key
    default = offer.default and {"id": offer.default.name, "enter": key, " ": space}
    return {
        "question": offer.question,
        "answers": [answer(language, choice) for choice in offer.answers],
        "in_words": offer.in_words,
        "default": None if to_type else default,
        "brisk": state.expecting in REAL_DECK and not state.on_top,
        "card": offer.card and button(language, offer.card, labels.get(offer.card, "")),
        "controls": list(map(drawn, offer.controls)),
        "extras": list(map(drawn, offer.extras)),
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
    if scene.rank:
        drawn = {"picture": "rank", "rank": scene.rank}
        name, home = say("page.rank", rank=scene.rank), ""
    if scene.result:
        name, home = scene.result, name
    if scene.minutes is not None:
        drawn = {"picture": Picture.TIME, "rank": drawn["rank"]}
    if scene.sticker is not None:
        drawn = {"picture": "sticker", "number": scene.sticker}
        home = say("page.new_sticker", animal=scene.sticker)
    if state.exchange.intent == MY_STICKERS and not question:
        drawn = {"picture": "book", "number": state.records.stickers}
        name, home = (
            say("page.stickers", count=state.records.stickers),
            say("sticker_clue", have=state.records.stickers),
        )
    return drawn | {
        "minutes": question.details.get("minutes") if question else scene.minutes,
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
        if offer.table_is_secret:
            return {"label": language.words("name.pile", pile=number), "up": [], "down": 0}
        use = "next" if number == offer.pile_to_turn else "answer" if question else "read"
        up, down = game.up_at(number), game.down_at(number)
        label = language.words("page.pile", which=use, pile=number, up=len(up), down=down)
        return {"label": label, "up": list(map(face, up)), "down": down}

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
        marked = self.right or (
            self.right is False and state.question
        )  # Without one, there is nothing to try.
        return view(state, language, self.said) | {
            "said": self.number,
            "announce": "" if game_speaks else self.spoken,  # Otherwise a screen reader says it twice.
            "mark": mark if marked else None,
        }
