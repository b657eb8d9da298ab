"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence

from ..dialogue.events import Means
from ..dialogue.intents import ChoosePlayer, Context, NameFact
from ..dialogue.learning_words import Step
from ..dialogue.posing import Posed
from ..dialogue.replies import Happening, Log, Reply, Say
from ..dialogue.state import Pace, State
from ..dialogue.welcome import Welcome
from ..game.cards import PILES, Card
from ..languages.language import Language

View = dict[str, object]


def view(state: State, language: Language) -> View:
    last, settings = state.exchange.intent, state.settings
    return {
        **_table(state, language),
        "ask": _ask(state, language),
        "grown_ups": _for_grown_ups(state, language),
        "lesson": state.lesson is not None,
        "stickers": state.records.counts.get("stickers", 0),
        "auto": state.pace == Pace.AUTO,
        "listening": state.listening,
        "typing": state.equipment.last_used == Means.TYPED and state.equipment.on_page,
        "saved": state.equipment.saved,
        "command": language.words("name.command", intent=last) if last else "",
        "profile": state.household.player.name,
        "look": {
            "theme": settings.theme,
            "four_colours": settings.four_colours,
            "one_card": settings.one_card,
        },
        "keys": [*language.keys, *language.other_keys],
    }


def _table(state: State, language: Language) -> View:
    def face(card: Card) -> View:
        return {"rank": card.rank, "suit": card.suit, "name": language.words("name.card", card=card)}

    game, question = state.shown, state.question
    landed = game.history[-1] if game.history and not question else None
    current = question.card if question and question.kind.shows_card else landed
    minutes = question.details.get("minutes") if question else None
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
        "time": [question.card.rank, minutes] if question and minutes is not None else None,
        "next": None if question or game.over else game.next_pile,
        "flips": game.flips,
        "turned": game.turned,
        "cards": len(game.deck),
        "kings": game.kings,
        "over": game.over and bool(game.deck),
        "result": ("won" if game.won else "lost") if state.sitting.finished and game.deck else None,
    }


def _ask(state: State, language: Language) -> View | None:
    """The open question: its sort, and a button for each answer."""

    def button(name: str, picture: str, value: object = None, label: str = "") -> View:
        return {"name": name, "picture": picture, "value": value, "label": label}

    prompt = state.prompt
    if isinstance(prompt, Posed):
        facts = [(NameFact(fact), fact) for fact in prompt.choices]
        answers = [
            button(each.name, fact.topic, fact.value, language.words("name.command", intent=each))
            for each, fact in facts
        ]
        return {"sort": "lesson", "answers": answers}
    if state.context == Context.WHO:
        players = enumerate(state.household.everyone[:13], 1)
        answers = [
            button(ChoosePlayer(n).name, "words", label=language.words("name.player", name=each.name))
            for n, each in players
        ]
        return {"sort": "who", "answers": [*answers, button("new player", "new player")]}
    if state.context == Context.NAME:
        return {"sort": "name", "answers": [button("no", "skip")]}
    if isinstance(prompt, Step):
        return {"sort": "words", "answers": [button("yes", "skip"), button("no", "stop")]}
    speeds = (
        [button(name, name) for name in ("slower", "faster")]
        if isinstance(prompt, Welcome) and prompt.steps[0] == "speed"
        else []
    )
    if not prompt:
        return None
    return {
        "sort": "yes or no",
        "answers": [button("yes", "yes"), *(speeds or [button("no", "no")])],
    }


def _for_grown_ups(state: State, language: Language) -> View:
    settings, records = state.settings, state.records
    switches = ("sounds", "mono", "unhurried", "screen", "short", "winnable", "second_chance")
    return {
        "switches": {name: getattr(settings, name) for name in switches}
        | {"lesson": bool(state.lesson), "challenge": state.challenge},
        "dials": {name: getattr(settings, name) for name in ("rate", "volume", "pause", "verbosity")},
        "words": state.household.own_words,
        "progress": language.words("report", records=records) if records.scores else "",
        "record": language.words("record", records=records),
    }


class Stage:
    """Adds to the view what only the replies show."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._said: View = {"caption": "", "said": 0, "right": None}

    def follow(self, replies: Sequence[Reply]) -> None:
        marks = [
            each.fields["right"]
            for each in replies
            if isinstance(each, Log) and each.event == Happening.ANSWER
        ]
        for say in replies:
            if isinstance(say, Say) and not say.reminder:  # someone may still be reading the last answer
                self._said = {
                    "caption": " ".join(say.lines),
                    "said": say.number,
                    "right": next(iter(marks), None),
                }

    def view(self, state: State, game_speaks: bool) -> View:
        # While the game speaks, a screen reader would say everything a second time.
        return view(state, self._language) | self._said | {"announce": not game_speaks}
