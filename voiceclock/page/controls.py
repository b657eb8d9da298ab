"""Buttons as the page is told of them, with More and the grown-ups' panel. Each holds what it sends."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from ..dialogue.buttons import Buttons
from ..dialogue.commands import BY_NAME, can_do, row_for
from ..dialogue.edition import Can
from ..dialogue.intents import NEW_GAME, Cost, Intent, NameFact, ReadPile
from ..dialogue.prompt import Choice
from ..dialogue.state import State
from ..game.cards import PILES
from ..languages import names
from ..languages.language import Language
from ..lessons.steps import step_of
from ..player.settings import Theme

View = dict[str, object]


class Switch(NamedTuple):
    name: str
    on: str = ""  # commands. Without them the setting of that name is changed.
    off: str = ""

    def is_on(self, state: State) -> bool:
        """One that is no setting is on while the activity offers to turn it off."""
        if hasattr(state.settings, self.name):
            return bool(getattr(state.settings, self.name))
        return BY_NAME[self.off] in state.activity.offer.for_grown_ups


class Dial(NamedTuple):
    name: str
    down: str
    up: str


Part = Switch | Dial | str
SIZE = Dial("size", "smaller", "bigger")
LOOK = (Switch("four_colours"), Switch("one_card"))
CHALLENGE = Switch("challenge", "challenge me", "end the challenge")
# These are under More for a grown-up, who chooses for themselves, and in the panel for a child.
OWN: dict[str, tuple[Part, ...]] = {
    "game": (
        Switch("winnable", "always lucky", "no lucky deals"),
        Switch("second_chance", "always a second chance", "no second chances"),
        Switch("short"),
        Switch("one_switch", "one switch", "no switch"),
    ),
    "voice": (
        Dial("rate", "slower", "faster"),
        Dial("volume", "quieter", "louder"),
        Dial("verbosity", "say less", "say more"),
        Dial("pause", "shorter pause", "longer pause"),
        Switch("sounds", "sounds on", "sounds off"),
        Switch("mono", "mono", "stereo"),
        Switch("unhurried", "give me time", "answer promptly"),
        "change voice",
    ),
}
PANEL: dict[str, tuple[Part, ...]] = {
    "lessons": (Switch("lesson", "teach me", "stop teaching"), Dial("step", "easier", "harder")),
    "players": (
        "change player",
        "new player",
        "rename player",
        "remove player",
        "set up again",
        "make an icon",
    ),
    "page": (
        Switch("screen", "show the page", "no page"),
        Switch("stay_awake", "stay awake", "let it sleep"),
    ),
    "words": ("learn my words", "forget my words"),
}


def button(language: Language, intent: Intent, label: str = "") -> View:
    return {
        "id": intent.name,
        "label": label or language.words("label", which=intent.name, it=intent.name),
        "send": {"type": "button", "name": intent.name},
    }


def answer(language: Language, choice: Choice) -> View:
    if not isinstance(intent := choice.intent, NameFact):
        return button(language, intent, choice.label)
    name = language.words("name.command", intent=intent)
    label = language.words("page.spent", answer=name) if choice.spent else name
    return button(language, intent, label) | {"picture": intent.fact, "spent": choice.spent}


def languages(state: State) -> list[View]:
    """Each under its own name, so that anyone can find theirs."""
    return [
        {
            "id": code,
            "lang": code,
            "label": called[0],
            "send": {"type": "speak", "code": code},
            "on": code == state.language,
        }
        for code, called in names().items()
    ]


def more(state: State, language: Language, offer: Buttons) -> list[View]:
    """What fits this moment is open, and the rest is folded under its heading."""
    say, child = language.words, state.activity.for_a_child
    under_way = state.seated and state.game.flips > 0 and not state.game.over
    secret = state.activity.offer.table_is_secret

    def section(name: str, controls: Sequence[View], folded: bool = False) -> View:
        return {
            "id": name,
            "heading": say("page.section", which=name),
            "controls": controls,
            "folded": folded,
        }

    def controls(*parts: Part) -> list[View]:
        return _controls(state, language, parts)

    games = [each for each in offer.more if row_for(each).cost == Cost.SPOILS]
    unfitting = {"all piles": secret or not under_way, "my record": under_way}
    now = dict.fromkeys((*offer.controls, *offer.extras, *offer.more))
    now_buttons = [
        button(language, each)
        for each in now
        if each not in (*games, *offer.idle, NEW_GAME)
        and (each in offer.named or not unfitting.get(each.name))
    ]
    themes: list[View] = [
        {
            "id": theme,
            "label": say("page.theme", which=theme),
            "send": {"type": "look", "theme": theme},
            "on": theme == state.settings.theme,
        }
        for theme in get_args(Theme)
    ]
    piles = [button(language, ReadPile(pile), say("name.pile", pile=pile)) for pile in PILES]
    own = state.seated and not child
    other_games = [*(button(language, each) for each in games), *controls(CHALLENGE)] if own else []
    sections = [
        section("now", now_buttons),
        section("games", other_games, folded=under_way),
        section("size", controls(SIZE)),
        section("colours", themes + controls(*LOOK), folded=True),
        *(section(name, controls(*parts), folded=True) for name, parts in OWN.items() if own),
        section("piles", piles if own and not secret else [], folded=True),
        section("language", languages(state)),
    ]
    return [each for each in sections if each["controls"]]


def panel(state: State, language: Language) -> list[View]:
    say = language.words
    copies = [_copies(say)] if Can.SAVE_A_COPY in state.equipment.can else []
    if not state.seated:
        return copies
    taught = [language.ways(BY_NAME[name])[0] for name in state.household.own_words if name in BY_NAME]
    notes = {"words": say("page.taught", count=len(taught), words=", ".join(taught))}
    parts = PANEL
    if state.activity.for_a_child:
        parts = {"lessons": PANEL["lessons"], **OWN, "game": (CHALLENGE, *OWN["game"]), **PANEL}
    sections: list[View] = [
        {"heading": say("page.section", which=name), "text": notes.get(name), "controls": controls}
        for name in parts
        if (controls := _controls(state, language, parts[name]))
    ]
    me = state.household.player
    others = [(player, records) for player, records in state.reports if player.folder != me.folder]
    sections += [
        {
            "heading": say("page.section.progress", name=player.name),
            "text": say("report", records=records, name=player.name),
        }
        for player, records in ((me, state.records), *others)
    ]
    return sections + copies


def _controls(state: State, language: Language, parts: Sequence[Part]) -> list[View]:
    return [_control(state, language, part) for part in parts if _applies(part, state)]


def _applies(part: Part, state: State) -> bool:
    if isinstance(part, Dial):
        return hasattr(state.settings, part.name) or BY_NAME[part.down] in state.activity.offer.for_grown_ups
    command = part if isinstance(part, str) else part.on
    return not command or can_do(state, BY_NAME[command])


def _copies(say: Callable[..., str]) -> View:
    ways = [
        {"id": way, "label": say("site.copy", which=way), "send": {"type": way}, "stays": True}
        for way in ("save", "restore")
    ]
    return {"heading": say("site.copy.heading"), "text": say("site.copy.why"), "controls": ways}


def _control(state: State, language: Language, part: Part) -> View:
    if isinstance(part, str):
        return button(language, BY_NAME[part]) | {"stays": part == "change voice"}
    if isinstance(part, Dial):
        value = step_of(state.records) if part.name == "step" else getattr(state.settings, part.name)
        label = language.words("page.dial", which=part.name, value=value)
        ways = [button(language, BY_NAME[name]) | {"stays": True} for name in (part.down, part.up)]
        return {"id": part.name, "label": label, "controls": ways}
    on = part.is_on(state)
    send = (
        {"type": "button", "name": part.off if on else part.on}
        if part.on
        else {"type": "look", part.name: not on}
    )
    return {"id": part.name, "label": language.words("page.switch", which=part.name), "send": send, "on": on}
