"""Who is playing: choosing, adding, renaming and removing players."""

from dataclasses import dataclass, replace

from ...player.household import FIRST_PLAYER, Player, called, folded, is_a_name, nearest
from ..events import Command, Ear, Means
from ..intents import (
    BIGGER,
    FLIP,
    HELP,
    NO,
    QUIT,
    REPEAT,
    SKIP,
    SMALLER,
    Action,
    ChooseLanguage,
    ChoosePlayer,
    Context,
    GiveName,
    Intent,
)
from ..prompt import Choice, Confirm, Prompt
from ..replies import Errand, SaveName, TurnTo
from ..turn import Turn
from .grown_ups import Guard, guard

WORTH_ASKING = 0.6  # how like a player's name another must be


@dataclass(frozen=True)
class WhoIsPlaying(Prompt):
    at_the_start: bool = False

    in_words, big_card = True, REPEAT

    @property
    def gives_way(self) -> bool:  # type: ignore[override]
        return not self.at_the_start

    @property
    def expects(self) -> Context:
        return Context.WHO

    def heading(self, turn: Turn) -> str:
        return turn.words("who.ask")

    def detail(self, turn: Turn) -> str:
        everyone = turn.state.household.everyone
        return " ".join(turn.words("who.choice", number=each.number, name=each.name) for each in everyone)

    def on_key(self, turn: Turn, number: int) -> Intent:
        return ChoosePlayer(number)

    def answers(self, turn: Turn) -> list[Choice]:
        names = [
            Choice(ChoosePlayer(each.number), turn.words("name.player", name=each.name))
            for each in turn.state.household.everyone
        ]
        return [*names, Choice(NEW_PLAYER)]

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("who.how" if turn.state.household.everyone else "who.how_with_nobody")

    def meaning(self, turn: Turn, command: Command) -> Intent:
        """A player called Skip is heard as the command, and means the name."""
        for player in turn.state.household.everyone if command.means == Means.VOICE else ():
            if turn.language.typed(player.name, Context.PLAY) == command.intent:
                return ChoosePlayer(player.number)
        return command.intent

    def takes(self, command: Command) -> bool:
        """At the start there is no game yet, so nothing else may be done."""
        intent = command.intent
        answer = intent in (FLIP, SKIP, NO, NEW_PLAYER) or isinstance(intent, ChoosePlayer | GiveName)
        return answer or (
            self.at_the_start
            and intent not in (HELP, QUIT, STAY_AWAKE, BIGGER, SMALLER)
            and not isinstance(intent, ChooseLanguage)
        )

    def on_answer(self, turn: Turn, command: Command) -> None:
        if isinstance(command.intent, ChoosePlayer):
            choose(turn, command)
        elif isinstance(command.intent, GiveName):
            introduce(turn, command)
        elif command.intent == NEW_PLAYER:
            guard(turn, Guard.PLAYER, new_player)
        elif not self.at_the_start:
            turn.withdraw(self)
            turn.mention(turn.words("carry_on"), turn.open_question())
        elif command.intent in (FLIP, SKIP):  # so that one switch can always begin
            turn.replies.append(TurnTo(turn.state.household.player))
        else:
            turn.mention(self.words(turn), self.how_to_answer(turn))


@dataclass(frozen=True)
class AreYou(Confirm):
    intent: GiveName
    player: Player

    def heading(self, turn: Turn) -> str:
        return turn.words("who.are_you", given=self.intent.given, name=self.player.name)

    def takes(self, command: Command) -> bool:
        return command.intent != self.intent and super().takes(command)

    def on_answer(self, turn: Turn, command: Command) -> None:
        if command.intent == NO:
            turn.withdraw(self)
            _offer_to_add(turn, self.intent)
        else:
            super().on_answer(turn, command)

    def on_yes(self, turn: Turn) -> None:
        turn.replies.append(TurnTo(self.player))


@dataclass(frozen=True)
class WhatName(Prompt):
    renaming: bool

    in_words = True

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(SKIP)]

    @property
    def expects(self) -> Context:
        return Context.NAME

    def heading(self, turn: Turn) -> str:
        return turn.words("who.new_name" if self.renaming else "who.name")

    def how_to_answer(self, turn: Turn) -> str:
        return how_to_give_a_name(turn)

    def takes(self, command: Command) -> bool:
        return isinstance(command.intent, GiveName) or command.intent in (NO, SKIP)

    def on_answer(self, turn: Turn, command: Command) -> None:
        if not isinstance(command.intent, GiveName):
            turn.withdraw(self)
            turn.mention(turn.words("carry_on"), turn.open_question())
        elif fault := name_fault(turn, command.intent.given, self.renaming):
            turn.mention(fault, self.words(turn))
        else:
            turn.withdraw(self)
            CallYou(command.intent, self.renaming).ask(turn)


@dataclass(frozen=True)
class CallYou(Confirm):
    intent: GiveName
    renaming: bool

    def heading(self, turn: Turn) -> str:
        return turn.words("who.rename" if self.renaming else "who.add", name=self.intent.given)

    def on_yes(self, turn: Turn) -> None:
        if self.renaming:
            rename(turn, self.intent.given)
            turn.mention(turn.open_question())
        else:
            turn.replies.append(TurnTo(self.intent.given))


class Remove(Confirm):
    intent = Action("remove player")

    def heading(self, turn: Turn) -> str:
        return turn.words("who.remove", name=turn.state.household.player.name)

    def on_yes(self, turn: Turn) -> None:
        turn.replies.append(Errand.REMOVE_PLAYER)


NEW_PLAYER, STAY_AWAKE = Action("new player"), Action("stay awake")


def how_to_give_a_name(turn: Turn) -> str:
    return turn.words("who.say_or_type" if turn.state.equipment.ear == Ear.WHISPER else "who.type")


def name_fault(turn: Turn, name: str, renaming: bool) -> str:
    if not is_a_name(name):
        return turn.words("who.bad_name")
    household = turn.state.household
    others = [
        each for each in household.everyone if not (renaming and each.folder == household.player.folder)
    ]
    kept = folded(name) in (FIRST_PLAYER.folder, folded(turn.words("name.player", name="")))
    return turn.words("who.taken", name=name) if kept or called(name, others) else ""


def rename(turn: Turn, name: str) -> None:
    household = turn.state.household
    player = household.player._replace(name=name)
    everyone = tuple(player if each.folder == player.folder else each for each in household.everyone)
    turn.household = replace(turn.household, player=player, everyone=everyone)
    turn.replies.append(SaveName(name))
    turn.mention(turn.words("hello", name=name))


def choose(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, ChoosePlayer)
    if chosen := [each for each in turn.state.household.everyone if each.number == command.intent.number]:
        turn.replies.append(TurnTo(chosen[0]))
    else:
        turn.mention(turn.words("who.nobody"), turn.open_question())


def introduce(turn: Turn, command: Command) -> None:
    """Someone has given a name that is not plainly one player's."""
    assert isinstance(command.intent, GiveName)
    given, everyone = command.intent.given, turn.state.household.everyone
    if len(alike := called(given, everyone)) > 1:
        turn.mention(turn.words("who.several", numbers=[each.number for each in alike]), turn.open_question())
    elif player := next(iter(alike), None) or nearest(given, everyone, WORTH_ASKING):
        AreYou(command.intent, player).ask(turn)
    else:
        _offer_to_add(turn, command.intent)


def _offer_to_add(turn: Turn, intent: GiveName) -> None:
    if fault := name_fault(turn, intent.given, renaming=False):
        turn.mention(fault, turn.open_question())
    else:
        guard(turn, Guard.PLAYER, CallYou(intent, renaming=False).ask)


def new_player(turn: Turn) -> None:
    WhatName(renaming=False).ask(turn)
