"""Prints a player's results, and what they know and need to practise."""

import json
from dataclasses import asdict

from ..languages.language import Language
from ..lessons.scheduler import own_level
from ..player.facts import FACTS, Score, Topic
from ..player.records import Records
from ..storage.profile import Storage
from ..system import folders
from ..system.output import note, show
from .computer import worded
from .options import Options


def _standing(score: Score) -> str:
    """These are keys of the JSON, so they are the same in every language."""
    if score.known:
        return "known"
    if not score.asked:
        return "not asked yet"
    return "needs practice" if score.right < score.asked else "right so far"


def run(options: Options, language: Language) -> int:
    records = Storage(folders.home(), options.profile, worded(language, note)).records.read() or Records()
    learning: dict[Topic, dict[str, list[str]]] = {topic: {} for topic in Topic}
    for fact in FACTS:
        names = learning[fact.topic].setdefault(_standing(records.score(fact)), [])
        names.append(language.words("name.fact", fact=fact))
    if options.json:
        apart = {"chosen": asdict(records.chosen), "easier": asdict(records.easier)}
        by_topic = {f"{topic}s": standings for topic, standings in learning.items()}
        rest = {"profile": options.profile, "level": own_level(records), "learning": by_topic}
        show(json.dumps(asdict(records.shuffled) | apart | rest))
        return 0
    show(language.words("printed.records_for", name=options.profile))
    show(language.words("record", records=records))
    if records.facts:
        show(language.words("printed.level", level=own_level(records)))
        for topic, standings in learning.items():
            for standing, names in sorted(standings.items()):
                show(
                    language.words("printed.standing", topic=topic, standing=standing, names=", ".join(names))
                )
    return 0
