"""What the page is told. It is built from the face-up cards alone, so it cannot leak a hidden one."""

from collections.abc import Sequence

from ..dialogue.commands import BY_NAME
from ..dialogue.events import Means
from ..dialogue.intents import ChoosePlayer, Context, NameFact
from ..dialogue.replies import Happening, Log, Reply, Say
from ..dialogue.state import Pace, State
from ..dialogue.topics.grown_ups import ANSWERS, Sum
from ..dialogue.topics.own_words import Step
from ..dialogue.topics.questions import Posed
from ..dialogue.topics.welcome import Welcome
from ..game.cards import PILES, Card
from ..languages.language import Language
from ..player.facts import Fact, Topic

View = dict[str, object]


def view(state: State, language: Language) -> View:
    last, settings = state.exchange.intent, state.settings
    return {
        **_table(state, language),
        "ask": _ask(state, language),
        "grown_ups": _for_grown_ups(state, language),
        "lesson": state.lesson is not None,
        "stickers": (stickers := state.records.counts.get("stickers", 0)),
        "labels": {
            "stickers": language.words("page.stickers", count=stickers),
            "listening": language.words("page.listening", which=state.listening),
            "auto": language.words("page.stop" if state.pace == Pace.AUTO else "page.auto"),
        },
        "auto": state.pace == Pace.AUTO,
        "listening": state.listening,
        "typing": state.equipment.last_used == Means.TYPED and state.equipment.on_page,
        "saved": state.equipment.saved,
        "command": language.words("page.last_command", intent=last) if last else "",
        "profile": state.household.player.name if state.seated else "",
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
    next_pile = None if question or game.over else game.next_pile
    result = ("won" if game.won else "lost") if state.sitting.finished and game.deck else None
    home = language.words("name.pile", pile=landed.rank) if landed else ""
    minutes = question.details.get("minutes") if question else None
    return {
        "piles": [
            {
                "label": language.words(
                    "page.pile",
                    which="next" if pile == next_pile else "answer" if question else "read",
                    pile=pile,
                    up=len(game.up_at(pile)),
                    down=game.down_at(pile),
                ),
                "up": list(map(face, game.up_at(pile))),
                "down": game.down_at(pile),
            }
            for pile in PILES
        ],
        "card": current and face(current),
        "hour": landed and landed.rank,
        "time": [question.card.rank, minutes] if question and minutes is not None else None,
        "next": next_pile,
        "flips": game.flips,
        "turned": game.turned,
        "cards": len(game.deck),
        "kings": game.kings,
        "over": game.over and bool(game.deck),
        "title": face(current)["name"] if current else "" if question else language.words("page.ready"),
        "subtitle": language.words("page.result", which=result) if result else home,
        "score": language.words("page.score", turned=game.turned, cards=len(game.deck)) if game.deck else "",
    }


def _ask(state: State, language: Language) -> View | None:
    """The open question: its sort, and a button for each answer."""

    def button(name: str, picture: str, value: object = None, label: str = "") -> View:
        return {
            "name": name,
            "picture": picture,
            "value": value,
            "label": label or language.words("page.answer", which=picture),
        }

    prompt = state.prompt
    if isinstance(prompt, Posed):
        facts = [(NameFact(fact), fact) for fact in prompt.choices]
        answers = [
            button(each.name, fact.topic, fact.value, language.words("name.command", intent=each))
            for each, fact in facts
        ]
        return {"sort": "lesson", "answers": answers}
    if isinstance(prompt, Sum):
        numbers = [NameFact(Fact(Topic.NUMBER, number)) for number in ANSWERS]
        answers = [button(each.name, "words", label=str(each.fact.value)) for each in numbers]
        return {"sort": "sum", "answers": [*answers, button("no", "skip")]}
    if prompt and prompt.expects == Context.WHO:
        answers = [
            button(
                ChoosePlayer(each.number).name, "words", label=language.words("name.player", name=each.name)
            )
            for each in state.household.everyone
        ]
        return {"sort": "who", "answers": [*answers, button("new player", "new player")]}
    if prompt and prompt.expects == Context.NAME:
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
    taught = [language.ways(BY_NAME[name])[0] for name in state.household.own_words if name in BY_NAME]
    switches = ("sounds", "mono", "unhurried", "screen", "short", "winnable", "second_chance", "stay_awake")
    return {
        "switches": {name: getattr(settings, name) for name in switches}
        | {"lesson": bool(state.lesson), "challenge": state.challenge is not None},
        "dials": {name: getattr(settings, name) for name in ("rate", "volume", "pause")}
        | {"verbosity": language.words("page.detail_level", which=settings.verbosity)},
        "words": language.words("page.taught", count=len(taught), words=", ".join(taught)),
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
                    "mark": self._language.words("page.mark", which=any(marks)),
                }

    def view(self, state: State, game_speaks: bool) -> View:
        # While the game speaks, a screen reader would say everything a second time.
        return view(state, self._language) | self._said | {"announce": not game_speaks}
