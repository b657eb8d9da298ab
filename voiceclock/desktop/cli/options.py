"""The command line's options, and the refusal of bad ones in one sentence."""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from ...dialogue.events import Ear
from ...dialogue.intents import Context
from ...game.cards import Deck
from ...game.deals import LAST_DEAL
from ...languages import names
from ...languages.decks import BadDeck, read_deck
from ...languages.language import Language
from ...lessons.question import Asking
from ...player.household import LONGEST_NAME, is_a_name
from ...player.settings import RATES, VERBOSITIES, Choices, Level, Verbosity
from ...version import VERSION

LARGEST_DECK_FILE = 1_000_000


class Refusal(Exception):
    """Bad usage or unreadable input: one line, and exit status 2."""


@dataclass(frozen=True)
class Options:
    subcommand: str = "play"
    deal: int | None = None
    deck: Path | None = None
    text: bool = False
    no_mic: bool = False
    no_sounds: bool = False
    mono: bool = False
    auto: bool = False
    any_sound: bool = False
    rate: int | None = None
    verbosity: Verbosity | None = None
    voice: str | None = None
    recogniser: Ear | None = None
    learn: Level | None = None
    winnable: bool = False
    short: bool = False
    second_chance: bool = False
    screen: bool = False
    screen_reader: bool | None = None
    microphone: str | None = None
    speaker: str | None = None
    model: str | None = None
    profile: str | None = None
    language: str | None = None
    offline: bool = False
    log: Path | None = None
    context: Context = Context.PLAY
    files: Sequence[str] = ()
    games: int = 20_000
    json: bool = False
    unhurried: bool = False
    add: Sequence[str] = ()
    forget: str | None = None
    remember: bool = False
    window: bool = False
    all: bool = False
    csv: bool = False
    remove: bool = False
    report: str | None = None  # a file, or empty for the usual place
    any_for_play: bool = False  # whether an option has shaped this run

    @property
    def choices(self) -> Choices:
        return Choices(self.short or None, self.winnable, self.second_chance)


_MODEL = ("--recogniser", "--model", "--offline")
SUBCOMMANDS = {
    "hear": (*_MODEL, "--profile", "--unhurried", "--language", "--context", "files"),
    "words": ("--profile", "--model", "--offline", "--add", "--forget"),
    "doctor": (*_MODEL, "--microphone", "--speaker", "--voice", "--profile", "--report"),
    "setup": ("--language", "--model", "--offline", "--voice", "--profile"),
    "odds": ("--short", "--second-chance", "--games", "--json"),
    "records": ("--profile", "--language", "--json", "--all", "--csv"),
    "shortcut": ("--remove",),
    "voices": (),
}
NOT_FOR_PLAY = (
    "--context",
    "files",
    "--games",
    "--json",
    "--add",
    "--forget",
    "--all",
    "--csv",
    "--remove",
    "--report",
)
_TYPED = {"recogniser": Ear, "learn": Level, "context": Context}


def flags(language: Language) -> dict[str, dict[str, Any]]:
    def number(least: int, most: int) -> Callable[[str], int]:
        def check(text: str) -> int:
            if text.strip().isdecimal() and len(text) < 30 and least <= int(text) <= most:
                return int(text)
            words = language.words("refusal.not_a_number", text=text[:30], least=least, most=most)
            raise argparse.ArgumentTypeError(words)

        return check

    def profile(name: str) -> str:
        if not is_a_name(name):
            raise argparse.ArgumentTypeError(language.words("refusal.bad_name", most=LONGEST_NAME))
        return name.strip()

    switches = (
        "text no-mic no-sounds mono auto any-sound winnable short second-chance screen offline json unhurried"
    )
    switches += " remember window all csv remove"
    return {
        "--version": {"action": "version", "version": f"voiceclock {VERSION}"},
        "--report": {"nargs": "?", "const": "", "metavar": "FILE"},
        "--deal": {"type": number(0, LAST_DEAL), "metavar": "N"},
        "--deck": {"type": Path, "metavar": "FILE"},
        **{f"--{name}": {"action": "store_true"} for name in switches.split()},
        "--rate": {"type": number(RATES[0], RATES[-1]), "metavar": "WPM"},
        "--verbosity": {"choices": VERBOSITIES},
        "--language": {"choices": list(names())},
        "--recogniser": {"choices": [Ear.SPHINX.value, Ear.WHISPER.value]},
        "--learn": {"nargs": "?", "const": "own", "choices": [level.value for level in Level]},
        "--screen-reader": {"action": argparse.BooleanOptionalAction},
        **{flag: {"metavar": "NAME"} for flag in ("--voice", "--microphone", "--speaker")},
        "--model": {"metavar": "FOLDER"},
        "--profile": {"type": profile, "metavar": "NAME"},
        "--log": {"type": Path, "metavar": "FILE"},
        "--context": {
            "choices": (
                "play",
                "offer",
                "confirm",
                "real",
                "dealing",
                "stakes",
                *(asking.value for asking in Asking),
            )
        },
        "files": {"nargs": "+", "metavar": "FILE"},
        "--add": {"nargs": "+", "metavar": ("COMMAND", "FILE")},
        "--forget": {"metavar": "COMMAND"},
        "--games": {"type": number(1, 1_000_000), "metavar": "N"},
    }


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def parse(language: Language) -> Options:
    known = flags(language)

    def usage(name: str) -> str:
        return language.words("usage", which=name)

    def offer(parser: argparse.ArgumentParser, wanted: Sequence[str]) -> None:
        for flag in wanted:  # These have no default, so that the same option may come before the command.
            parser.add_argument(flag, help=usage(flag), default=argparse.SUPPRESS, **known[flag])

    parser = _Parser(prog="voiceclock", description=usage("voiceclock"))
    offer(parser, [flag for flag in known if flag not in NOT_FOR_PLAY])
    others = parser.add_subparsers(dest="subcommand", title=usage("others"), metavar="[COMMAND]")
    for name, wanted in SUBCOMMANDS.items():
        offer(others.add_parser(name, help=usage(name), description=usage(name)), wanted)
    given: dict[str, Any] = {
        name: _TYPED[name](value) if name in _TYPED else value
        for name, value in vars(parser.parse_args()).items()
        if value is not None
    }
    options = Options(**given, any_for_play=bool(given.keys() - {"log", "window"}))
    if options.deck and (options.deal is not None or options.winnable):
        raise Refusal(language.words("refusal.deck_and_deal"))
    if options.json and (options.all or options.csv):
        raise Refusal(language.words("refusal.json_and_table"))
    return options


def load_deck(path: Path, short: bool, language: Language) -> Deck:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_DECK_FILE + 1)
        if len(data) > LARGEST_DECK_FILE:
            raise Refusal(language.words("refusal.large_deck", path=path))
        return read_deck(data.decode(json.detect_encoding(data), errors="replace"), short, language)
    except (OSError, BadDeck) as error:
        reason = getattr(error, "strerror", error)
        raise Refusal(language.words("refusal.deck", path=path, reason=reason)) from error
