"""Prints a player's results, and what they know and need to practise."""

import csv
import io
import json
import re
import sys
from dataclasses import asdict
from datetime import date

from ...languages.language import Language
from ...lessons.scheduler import own_level
from ...lessons.steps import step_of
from ...player.facts import CARD_FACTS, FACTS, Fact, Topic
from ...player.household import FIRST_PLAYER, Player
from ...player.records import Records
from ...player.settings import FIRST_LANGUAGE, Settings
from ...storage.home import Home
from ..output import note, show, someone_is_reading
from .computer import open_home, worded
from .options import Options
from .starting import starting_language


def _standing(records: Records, fact: Fact) -> str:
    """These are keys of the JSON, so they are the same in every language."""
    if records.knows(fact):
        return "known"
    if not (score := records.score(fact)).asked:
        return "not asked yet"
    return "needs practice" if score.missed or 2 * score.right <= score.asked else "right so far"


def _row(home: Home, player: Player, language: Language) -> list[str]:
    records = home.profile_of(player).records.read() or Records()
    fair, others = records.shuffled, (records.chosen, records.easier)
    figures = [
        fair.games,
        fair.wins,
        fair.closest_loss or "",
        sum(each.games for each in others),
        sum(each.wins for each in others),
    ]
    lessons = [
        language.words("step_name", which=step_of(records)) if records.facts else "",
        sum(map(records.knows, FACTS)),
    ]
    return [language.words("name.player", name=player.name), *map(str, figures + lessons)]


def _table(rows: list[list[str]], as_csv: bool) -> str:
    if not as_csv:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    text = io.StringIO()
    for name, *rest in rows:  # a spreadsheet would run "=1+1", and make a number or a date of "007"
        name = re.sub(r"(^|(?<=[;\t]))(?![^\W\d_])", "'", name)  # some split their columns at a semicolon
        csv.writer(text, lineterminator="\n").writerow([name, *rest])
    if isinstance(sys.stdout, io.TextIOWrapper) and not text.getvalue().isascii() and not sys.stdout.isatty():
        # Without a byte order mark, Excel guesses the wrong encoding.
        sys.stdout.reconfigure(encoding="utf-8-sig", errors="replace")
    return text.getvalue().rstrip("\n")


def run(options: Options, language: Language) -> int:
    home = open_home(options, worded(language, note))
    if options.json:
        language = language.called(FIRST_LANGUAGE)
    elif someone_is_reading() and not options.csv:
        language = language.called(starting_language(options, home))
    everyone = home.everyone()
    known = {FIRST_PLAYER.folder, *(player.folder for player in everyone)}
    if not options.all and home.player.folder not in known:
        real = ", ".join(language.words("name.player", name=player.name) for player in everyone) or "-"
        note(f"voiceclock: {language.words('printed.no_such_player', name=options.profile, names=real)}")
    if options.all or options.csv:
        rows = [_row(home, player, language) for player in (everyone if options.all else [home.player])]
        show(_table([language.words("printed.columns").split("|"), *rows], options.csv))
        return 0
    records = home.profile.records.read() or Records()
    records = records.in_language(options.language or (home.profile.settings.read() or Settings()).language)
    learning: dict[Topic, dict[str, list[str]]] = {fact.topic: {} for fact in CARD_FACTS}
    for fact in CARD_FACTS:
        names = learning[fact.topic].setdefault(_standing(records, fact), [])
        names.append(language.words("name.fact", fact=fact))
    if options.json:
        apart = {"chosen": asdict(records.chosen), "easier": asdict(records.easier)}
        by_topic = {f"{topic}s": standings for topic, standings in learning.items()}
        name = options.profile or FIRST_PLAYER.folder
        rest = {"profile": name, "level": own_level(records), "learning": by_topic}
        daily = records.daily
        streak = daily.streak_on(date.today().toordinal())
        apart["daily"] = {"played": daily.played, "streak": streak, "best_streak": daily.best_streak}
        apart["beat_the_clock"] = {name: asdict(scores) for name, scores in records.leagues.items()}
        show(json.dumps(asdict(records.shuffled) | apart | rest))
        return 0
    show(language.words("printed.records_for", name=home.player.name))
    if records.scores or records.answers:
        show(language.words("report", records=records, name=home.player.name))
    else:
        show(language.words("record", records=records))
    return 0
