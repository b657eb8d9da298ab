"""A sentence may take its command back, correct it, or hold two. docs/hearing.md explains it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from ...dialogue.commands import row_for
from ...dialogue.intents import (
    HELLO,
    HELP,
    NO,
    START_LISTENING,
    STOP,
    YES,
    Answer,
    Context,
    Cost,
    Intent,
    NameFact,
    NoCommand,
    Several,
    each_of,
)
from ...dialogue.rows import IN_PLAY
from ..decide import CLEAR, LIKELY, ONLY_ASKED

PASSABLE, PLAIN = 0.6, 0.8  # enough for an answer that is awaited, and for a typed command
FRAGMENT = 2  # words


class Meaning(NamedTuple):
    intent: Intent | None = None
    chance: float = 0.0
    why_not: NoCommand | None = None

    @property
    def likely(self) -> bool:
        return self.intent is not None and self.chance >= LIKELY

    @property
    def plain(self) -> bool:
        return self.intent is not None and self.chance >= PLAIN

    @property
    def declined(self) -> bool:
        return self.why_not == NoCommand.DECLINED


class Sentence:
    def __init__(self, rules: Mapping[str, str], clause: Callable[[str], Meaning], context: Context) -> None:
        """`clause` tells what some words mean when they are taken as one request."""
        self._rules, self._clause, self._context = rules, clause, context

    def listed(self, text: str, pieces: Sequence[str]) -> Meaning:
        """Commas alone may divide set phrases, as in "flip, status"."""
        parts = [self._clause(piece) for piece in pieces] if pieces[1:] else []
        intents = [each.intent for each in parts if each.intent and each.chance == 1 and each.intent != STOP]
        several = len(set(intents)) == len(pieces) and _together(intents, 1.0)
        found = several or self.meaning(text, pieces)
        found = found if found.plain else self._opening_reply(text, found) or found
        yes_by_rule = found.intent == YES and Meaning(YES, 1.0) not in parts[-1:]
        if yes_by_rule and (whole := self._clause(text)).intent == NO and whole.likely:
            return whole  # A rule finds a yes in "yeah, no", and a wrong yes costs more than a wrong no.
        return (found.intent in (NO, None) and self._wanted_instead(pieces)) or found

    def _wanted_instead(self, pieces: Sequence[str]) -> Meaning | None:
        """Whoever says no to an offer may go on to say what they do want."""
        rest = list(dropwhile(lambda piece: self._clause(piece) == Meaning(NO, 1.0), pieces))
        if self._context != Context.OFFER or len(rest) in (0, len(pieces)):
            return None
        wanted = self.meaning(" ".join(rest), rest)
        only_a_reply = wanted.intent in (YES, NO, HELLO, STOP)
        return wanted if wanted.intent and wanted.chance >= CLEAR and not only_a_reply else None

    def _opening_reply(self, text: str, otherwise: Meaning) -> Meaning | None:
        """People go on after a yes or no. Before something that cannot be undone, only a no is taken so."""
        replies = {Context.OFFER: (YES, NO), Context.CONFIRM: (NO,)}.get(self._context, ())
        if otherwise.why_not == NoCommand.EMERGENCY or (
            otherwise.likely and otherwise.intent not in (YES, NO)
        ):
            return None
        return next((Meaning(each, PLAIN) for each in replies if self._begins(each.name, text)), None)

    def meaning(self, text: str, pieces: Sequence[str] = ()) -> Meaning:
        if (whole := self._clause(text)).intent and whole.chance == 1:
            return whole
        for reading in (self._taken_back, self._corrected, self._joined) if self._rules else ():
            if found := reading(text):
                return found
        return self._amid_chat(self._whole(text), pieces) if pieces[1:] else self._whole(text)

    def _amid_chat(self, whole: Meaning, pieces: Sequence[str]) -> Meaning:
        """A request may be one clause of several. So may a word to someone else, so the game asks."""
        explained = whole.why_not not in (None, NoCommand.ASIDE) and whole.chance >= PLAIN
        if explained or (whole.likely and whole.intent != HELLO):
            return whole
        parts = (self._whole(each) for each in reversed(pieces) if each)
        found = next((each for each in parts if each.plain and each.intent != HELLO), whole)
        if found is whole or found.intent == whole.intent:
            return whole
        # An answer cannot be asked about. It passes, though never as clear enough to be wrong.
        return found._replace(chance=PASSABLE if isinstance(found.intent, Answer) else ONLY_ASKED)

    def _whole(self, text: str) -> Meaning:
        found = self._clause(text)
        row = found.intent and row_for(found.intent)
        # A reply may well be told as news: "I have already dealt."
        an_order = row and row.cost != Cost.ANSWER and Context.PLAY in row.spoken and self._context in IN_PLAY
        if not an_order or found.chance == 1:
            return found
        if self._begins("how_to", text):  # they may well want it done
            return found._replace(chance=min(found.chance, ONLY_ASKED))
        return Meaning(None, found.chance, NoCommand.REMARK) if self._begins("remark", text) else found

    def _begins(self, rule: str, text: str) -> bool:
        return bool(self._rules and re.match(rf"{self._rules['opening']}({self._rules[rule]})\b.", text))

    def _cuts(self, rule: str, text: str) -> Iterator[tuple[str, str]]:
        """The words on each side of wherever that rule fits, once something has been said."""
        opening = re.match(self._rules["opening"], text)
        for found in re.compile(self._rules[rule]).finditer(text, opening.end() if opening else 0):
            yield text[: found.start()], text[found.end() :]

    def _taken_back(self, text: str) -> Meaning | None:
        for head, _ in self._cuts("taken_back", text):
            if (first := self.meaning(head)).likely and first.intent not in (STOP, NO):
                return Meaning(None, first.chance, NoCommand.DECLINED)
        return None

    def _corrected(self, text: str) -> Meaning | None:
        for head, tail in reversed(list(self._cuts("correction", text))):
            if not (first := self._whole(head)).likely:
                continue
            second, words = self.meaning(tail), tail.split()
            whole_by_itself = second.chance == 1 and not isinstance(second.intent, NameFact)
            if not second.likely or (len(words) <= FRAGMENT and not whole_by_itself):  # "pile two, no, six"
                mended = self._whole(" ".join(head.split()[: -len(words)] + words))
                second = mended if mended.likely and mended.intent != first.intent else second
            return second if second.intent or second.declined else first._replace(chance=ONLY_ASKED)
        return None

    def _joined(self, text: str) -> Meaning | None:
        for rule in ("join", "loose_join"):
            for head, tail in self._cuts(rule, text):
                first = self._whole(head)
                if first.intent == STOP and rule != "join" and re.search(self._rules["negation"], head):
                    first = Meaning(why_not=NoCommand.DECLINED)  # "don't flip, just tell me the score"
                if not (
                    first.declined or (first.likely if rule == "join" else first.intent and first.chance == 1)
                ):
                    continue
                second = self.meaning(tail)
                if first.declined and second.likely:
                    return second
                if second.why_not == NoCommand.WISH and second.chance >= LIKELY:
                    return second
                if first.intent and (second.declined or (second.likely and rule != "join")):
                    return first
                if first.intent and second.intent and second.likely:
                    return _together(
                        [first.intent, *each_of(second.intent)], min(first.chance, second.chance)
                    )
        return None


def _together(intents: Sequence[Intent], chance: float) -> Meaning | None:
    """Two answers are one hedge, and "I give up and start again" is one wish. Thanks ask for nothing,
    and nor does "…and what now?", since the game always goes on to say that.
    """
    idle = (HELLO,) if chance == 1 else (HELLO, HELP, START_LISTENING)
    meant = [each for each in intents if each not in idle] or intents
    if len(set(meant)) == 1 and (chance < 1 or len(meant) < len(intents)):
        return Meaning(meant[0], chance)
    if any(isinstance(each, Answer) or each in (YES, NO) for each in meant):
        return None
    return Meaning(Several(tuple(meant)), chance)
