"""A lesson with a real deck. The child names each card, and then says where it goes."""

from dataclasses import dataclass, replace
from typing import Self

from ..dialogue.activity import Offer
from ..dialogue.events import Command
from ..dialogue.intents import UNDO, Correction, Intent, NameCard, Several
from ..dialogue.turn import Turn
from ..lessons.question import Question
from ..lessons.scheduler import where_it_goes
from .lesson.teaching import Lesson, Quiz
from .questions import OpenQuestion, Posed
from .real_cards import RealCards


class WhereItGoes(Quiz):
    def meaning(self, turn: Turn, command: Command) -> Intent:
        """Another card's name means that this one was misheard."""
        if isinstance(named := command.intent, NameCard | Correction) and named.card != self.asked.card:
            return Several((UNDO, NameCard(named.card)))
        return super().meaning(turn, command)


@dataclass(frozen=True)
class RealCardsLesson(Lesson, RealCards):
    name, leads_on = "real cards lesson", False

    def _next_question(self, turn: Turn) -> Question | None:
        return where_it_goes(self.deal)

    def _prompt(self, asked: Question, so_far: OpenQuestion) -> Posed:
        return WhereItGoes(asked, so_far)

    def _offer(self) -> Offer:
        offer = super()._offer()
        help_lines = offer.help if self.game.over else ("help.real_cards",)
        return offer._replace(controls=(*[UNDO] * (self.dealing is None), *offer.controls), help=help_lines)

    def unasked(self) -> Self:
        return replace(self, question=None)


KIND, ROWS = RealCardsLesson, ()
