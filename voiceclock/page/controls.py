"""Buttons as the page is told of them, and the grown-ups' panel. Each holds the message that it sends."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from ..dialogue.commands import BY_NAME, can_do
from ..dialogue.edition import Can
from ..dialogue.intents import Intent, NameFact
from ..dialogue.prompt import Choice
from ..dialogue.state import State
from ..languages import names
from ..languages.language import Language
from ..lessons.steps import step_of
from ..player.records import Records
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


PANEL: dict[str, tuple[Switch | Dial | str, ...]] = {
    "page": (
        Switch("one_card"),
        Switch("four_colours"),
        Switch("screen", "show the page", "no page"),
        Switch("stay_awake", "stay awake", "let it sleep"),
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
    "game": (
        Switch("lesson", "teach me", "stop teaching"),
        Dial("step", "easier", "harder"),
        Switch("challenge", "challenge me", "end the challenge"),
        Switch("winnable", "always lucky", "no lucky deals"),
        Switch("second_chance", "always a second chance", "no second chances"),
        Switch("short"),
        Switch("one_switch", "one switch", "no switch"),
    ),
    "players": (
        "change player",
        "new player",
        "rename player",
        "remove player",
        "set up again",
        "make an icon",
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
            "label": called[0],
            "send": {"type": "speak", "code": code},
            "on": code == state.language,
        }
        for code, called in names().items()
    ]


def panel(state: State, language: Language) -> list[View]:
    """Before anyone is chosen there is only the look, which they may need in order to choose."""
    say, control = language.words, partial(_control, state, language)
    themes = [
        {
            "id": theme,
            "label": say("page.theme", which=theme),
            "send": {"type": "look", "theme": theme},
            "on": theme == state.settings.theme,
        }
        for theme in get_args(Theme)
    ]
    taught = [language.ways(BY_NAME[name])[0] for name in state.household.own_words if name in BY_NAME]
    notes = {"words": say("page.taught", count=len(taught), words=", ".join(taught))}
    sections: list[View] = [{"heading": say("page.section.colours"), "controls": themes}]
    copies = [_copies(say)] if Can.SAVE_A_COPY in state.equipment.can else []
    if not state.seated:
        return [
            *sections,
            {"heading": say("page.section.page"), "controls": list(map(control, PANEL["page"][:2]))},
            *copies,
        ]
    sections += [
        {
            "heading": say("page.section", which=name),
            "text": notes.get(name),
            "controls": [control(part) for part in parts if _applies(part, state)],
        }
        for name, parts in PANEL.items()
        if any(_applies(part, state) for part in parts)
    ]
    me = state.household.player
    others = [(player, records) for player, records in state.reports if player.folder != me.folder]
    sections += [
        {"heading": say("page.section.progress", name=player.name), "text": _progress(say, records)}
        for player, records in ((me, state.records), *others)
    ]
    return sections + copies


def _applies(part: Switch | Dial | str, state: State) -> bool:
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


def _progress(say: Callable[..., str], records: Records) -> str:
    report = say("report", records=records) if records.scores else ""
    return f"{report}\n{say('record', records=records)}".strip()


def _control(state: State, language: Language, part: Switch | Dial | str) -> View:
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
