"""A language's example sentences, and the practice that is made from them."""

import hashlib
import random
import re
import tomllib
from collections import defaultdict
from typing import NamedTuple

from voiceclock.dialogue.commands import BY_NAME, FAMILIES, ROWS
from voiceclock.dialogue.intents import Context, Cost, NoCommand
from voiceclock.hearing.meaning.idle_words import fluent, said_once
from voiceclock.hearing.meaning.situations import ANSWER, labels_in, situation_of

from ..script import clauses

ASIDE, DECLINED = NoCommand.ASIDE.value, NoCommand.DECLINED.value
SITUATIONS = sorted({situation_of(each) for each in Context} - {Context.ASLEEP, Context.TRYING})
# What these mean depends on what was asked, so they are practised only where they were written.
REPLIES = {
    ANSWER,
    "correction CARD",
    "mend CARD CARD",
    "yes",
    "no",
    "skip",
    "bank",
    "undo",
    "child",
    "grown-up",
    "don't know",
}
# Where these cannot be said they are too like a reply to be taught as asides.
LIKE_A_REPLY = {"flip", "new game", "quit", "auto", "pile N", "home N", "where CARD", "back"}
BY_DEGREES = {"faster", "slower", "louder", "quieter", "bigger", "smaller", "longer pause", "shorter pause"}
DENIALS = 45  # of each command that changes something


class Example(NamedTuple):
    text: str
    labels: tuple[str, ...]  # Any of these is right, and the first is best.
    situation: Context


def files(language):
    return sorted((language.folder / "examples").glob("*.toml"))


def fingerprint(language):
    return hashlib.sha256(
        repr([tomllib.loads(each.read_text("utf-8")) for each in files(language)]).encode()
    ).hexdigest()


def tidy(language, line):
    return said_once(language.reader.tidy(fluent(line, language.sentences) or line))


def written(language):
    found = []
    for file in files(language):
        for situation, table in tomllib.loads(file.read_text("utf-8")).items():
            for key, lines in table.items():
                if unknown := set(key.split("|")) - {*FAMILIES, *NoCommand, ANSWER}:
                    raise SystemExit(f"{file} has {unknown}, which is no row of the table of commands.")
                labels = tuple(key.split("|"))
                found += [
                    Example(tidy(language, each), labels, Context(situation)) for each in lines.splitlines()
                ]
    return [each for each in dict.fromkeys(found) if each.text]


def set_phrases(language, labels, chance):
    """They are matched before the model is asked, but a line may hold one among other words."""
    for intent, row in ROWS.items():
        if row.name in labels and row.name not in REPLIES:
            ways = language.ways(intent)
            for way in ways if len(row.intents) == 1 else chance.sample(ways, min(len(ways), 1)):
                yield Example(tidy(language, way), (row.name,), Context.PLAY)


def denials(language, examples, chance):
    """Requests that have been turned into their opposites. The result need not be good grammar."""
    rules, requests = language.sentences, defaultdict(list)
    for text, (label, *_), situation in examples:
        changes = label in FAMILIES and FAMILIES[label].cost in (Cost.SMALL, Cost.SPOILS)
        plain = not re.search(rules["negation"], text) and not re.match(rf"({rules['no_order']})\b", text)
        if changes and plain and situation == Context.PLAY and len(text.split()) <= 6:
            requests[label].append(text)
    known = {each.text for each in examples}
    for texts in requests.values():
        for text in chance.choices(texts, k=min(DENIALS, 2 * len(texts))):
            if (
                denial := tidy(language, f"{chance.choice(rules['denials'].split('|'))} {text}")
            ) not in known:
                yield Example(denial, (DECLINED,), Context.PLAY)


def to_every_degree(language, examples, chance):
    """Otherwise a rare "a smidge" is learned as meaning whichever way it was first seen with."""
    degrees = [language.reader.tidy(each) for each in language.sentences["degrees"].split("|")]
    any_degree = re.compile(rf"\b({'|'.join(sorted(degrees, key=len, reverse=True))})\b")
    for label in sorted(BY_DEGREES):
        found = [each for each in examples if each.labels == (label,) and any_degree.search(each.text)]
        short = sorted(found, key=lambda each: len(each.text.split()))[:12]
        for degree in degrees:
            yield Example(
                tidy(language, f"{degree} {language.ways(BY_NAME[label])[0]}"), (label,), Context.PLAY
            )
            for each in chance.sample(short, min(3, len(short))):
                yield each._replace(text=any_degree.sub(degree, each.text, count=1))


def elsewhere(example, situation, a_card):
    """The same words in another situation, or None if there is no telling what they would mean there."""
    text, labels, home = example
    if labels[0] in ("yes", "no") and home == Context.CONFIRM:
        takes_any = situation in (Context.OFFER, Context.OVER, Context.WELCOME)
        return Example(text, labels, situation) if takes_any or len(text.split()) <= 2 else None
    if labels[0] in REPLIES or (home != Context.PLAY and labels[0] in LIKE_A_REPLY):
        return None
    if labels[0] == "flip" and situation in (Context.OFFER, Context.WELCOME, Context.HOUR):
        # "Go on then" is a yes there, or only a child's chatter, so a card must be spoken of.
        return Example(text, labels, situation) if re.search(a_card, text) else None
    if offered := tuple(each for each in labels if each in labels_in(situation)):
        return Example(text, offered, situation)
    return None if labels[0] in LIKE_A_REPLY else Example(text, (ASIDE,), situation)


def padded(language, example, chance):
    """With the polite and idle words that people put around anything."""
    before, after = (chance.choice(language.sentences[side].split("|")) for side in ("before", "after"))
    line = chance.choice(
        [f"{before} {example.text}", f"{example.text} {after}", f"{before} {example.text} {after}"]
    )
    return example._replace(text=tidy(language, line))


def practice(language):
    chance, examples = random.Random(0), written(language)
    examples += set_phrases(language, {label for each in examples for label in each.labels}, chance)
    meant = {each.text for each in examples}
    # A screen reader says the game's own words into the microphone.
    own = sorted({tidy(language, clause) for clause in clauses(language)} - {""})
    examples += [Example(text, (ASIDE,), Context.PLAY) for text in own if text not in meant]
    # Where they are also a reply, as "Spot on" is, they need more practice to outweigh it.
    examples += [
        Example(text, (ASIDE,), Context.OFFER) for text in own for _ in range(1 + 4 * (text in meant))
    ]
    examples += denials(language, examples, chance)
    examples += list(to_every_degree(language, examples, chance))
    settled, found = {(each.text, each.situation) for each in examples}, []
    for each in examples:
        others = [situation for situation in SITUATIONS if (each.text, situation) not in settled]
        everywhere = each.situation == Context.CONFIRM and each.labels[0] in ("yes", "no")
        moved = [
            elsewhere(each, other, language.sentences["a_card"])
            for other in (others if everywhere else chance.sample(others, min(3, len(others))))
        ]
        found += [each, each, padded(language, each, chance), *filter(None, moved)]
    return [each._replace(labels=labels) for each in found if (labels := _offered(each))]


def _offered(example):
    return tuple(label for label in example.labels if label in labels_in(example.situation))
