"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..dialogue.intents import MY_STICKERS, ReadPile
from ..dialogue.offer import Offer, offered
from ..dialogue.replies import Happening, Log, Reply, Say
from ..dialogue.state import State
from ..game.cards import PILES, Card, ordered_deck
from ..game.rules import Game
from ..languages.language import Language
from ..lessons.question import Picture
from ..player.sitting import Mode
from .controls import View, answer, button, languages, panel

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


def view(state: State, language: Language, said: str = "") -> View:
    language = language.called(state.language)
    say, settings, offer = language.words, state.settings, offered(state, language, said)
    last, stickers = state.exchange.intent, state.records.stickers
    name = state.household.player.name if state.seated else ""
    return {
        "language": language.code,
        "words": {word: say(f"page.{word}") for word in FIXED_WORDS}
        | {
            "profile": name,
            "panel": say("page.panel", which=name, name=name),
            "stickers": say("page.stickers", count=stickers),
            "listening": say("page.listening", which=state.listening),
            "command": say("page.last_command", intent=last) if last else "",
            "closed": say("page.closed", which=state.equipment.saved),
        },
        "caption": said.replace(offer.question, "").strip(),
        "offer": _offer(offer, language),
        "card": _big_card(state, language),
        "table": _table(state, language),
        "panel": panel(state, language) if state.equipment.panel_open else [],
        "look": {
            "theme": settings.theme,
            "four_colours": settings.four_colours,
            "one_card": settings.one_card,
            "lesson": state.lesson is not None,
        },
        "languages": languages(state),
        "stickers": stickers,
        "listening": state.listening,
        "keys": [*language.keys, *language.other_keys],
    }


def _offer(offer: Offer, language: Language) -> View:
    drawn = partial(button, language)
    return {
        "question": offer.question,
        "answers": [answer(language, choice) for choice in offer.answers],
        "in_words": offer.in_words,
        "card": offer.card and drawn(offer.card),
        "controls": [drawn(each) | {"named": each in offer.named} for each in offer.named + offer.controls],
        "more": list(map(drawn, offer.more)),
    }


def _big_card(state: State, language: Language) -> View:
    say, game, question = language.words, state.shown, state.question
    for_points = state.sitting.mode == Mode.FOR_POINTS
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
    progress = say("page.score", turned=game.turned, cards=len(game.deck)) if game.deck else ""
    drawn: View = {"picture": picture, **{part: getattr(card, part) for part in parts}}
    home = say("name.pile", pile=card.rank) if card and not question else ""
    if outcome := _outcome(state):
        name, home = (
            say("page.points", count=game.score) if for_points else say("page.result", which=outcome),
            name,
        )
    if outcome and state.bookmark.earns_a_sticker:
        number = state.records.stickers - 1
        drawn, home = {"picture": "sticker", "number": number}, say("page.new_sticker", animal=number)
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
        "score": say("page.points", count=game.points) if for_points and not outcome else progress,
    }


def _outcome(state: State) -> str:
    return ("won" if state.game.score else "lost") if state.sitting.finished and state.game.deck else ""


def _table(state: State, language: Language) -> View:
    def face(card: Card) -> View:
        return {"rank": card.rank, "suit": card.suit}

    def pile(number: int) -> View:
        use = "next" if number == next_pile and not state.real_cards else "answer" if question else "read"
        up, down = game.up_at(number), game.down_at(number)
        label = language.words("page.pile", which=use, pile=number, up=len(up), down=down)
        read = button(language, ReadPile(number), language.words("name.pile", pile=number))
        return {"label": label, "up": list(map(face, up)), "down": down, "read": read}

    game, question = state.shown if state.seated else Game(ordered_deck()), state.question
    next_pile = None if question or game.over else game.next_pile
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

    said: str = ""
    spoken: str = ""  # which may be a reminder
    number: int = 0
    right: object = None

    def follow(self, replies: Sequence[Reply]) -> None:
        marks = [
            each.fields["right"]
            for each in replies
            if isinstance(each, Log) and each.event == Happening.ANSWER
        ]
        for say in replies:
            if isinstance(say, Say):
                self.spoken, self.number = " ".join(say.lines), say.number
                if not say.reminder:  # someone may still be reading the last answer
                    self.said, self.right = self.spoken, next(iter(marks), None)

    def view(self, state: State, language: Language, game_speaks: bool) -> View:
        mark = {
            "right": self.right,
            "label": language.called(state.language).words("page.mark", which=bool(self.right)),
        }
        return view(state, language, self.said) | {
            "said": self.number,
            "announce": "" if game_speaks else self.spoken,  # or a screen reader would say it a second time
            "mark": None if self.right is None else mark,
        }
