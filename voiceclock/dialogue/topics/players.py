"""Who is playing: choosing, adding, renaming and removing players."""

from dataclasses import dataclass, replace

from ...player.household import folded, is_a_name
from ..events import Command, Ear
from ..intents import FLIP, HELP, NO, QUIT, SKIP, Action, ChoosePlayer, Context, GiveName
from ..prompt import Confirm, Prompt
from ..replies import Errand, SaveName, TurnTo
from ..turn import Turn


@dataclass(frozen=True)
class WhoIsPlaying(Prompt):
    at_the_start: bool = False

    @property
    def passing(self) -> bool:  # type: ignore[override]
        return not self.at_the_start

    @property
    def expects(self) -> Context:
        return Context.WHO

    def words(self, turn: Turn) -> str:
        everyone = enumerate(turn.state.household.everyone, 1)
        choices = (turn.words("who.choice", number=number, name=player.name) for number, player in everyone)
        return " ".join((turn.words("who.ask"), *choices))

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("who.how")

    def takes(self, command: Command) -> bool:
        """At the start there is no game yet, so nothing else may be done."""
        return command.intent in (FLIP, SKIP, NO) or (
            self.at_the_start and command.intent not in (HELP, QUIT)
        )

    def on_answer(self, turn: Turn, command: Command) -> None:
        if isinstance(command.intent, ChoosePlayer):
            choose(turn, command)
        elif not self.at_the_start:
            turn.withdraw(self)
            turn.mention(turn.words("carry_on"), turn.open_question())
        elif command.intent in (FLIP, SKIP):  # so that one switch can always begin
            turn.replies.append(TurnTo(turn.state.household.player))
        elif command.intent == NEW_PLAYER:
            new_player(turn)
        else:
            turn.mention(self.words(turn), self.how_to_answer(turn))


@dataclass(frozen=True)
class WhatName(Prompt):
    renaming: bool

    @property
    def expects(self) -> Context:
        return Context.NAME

    def words(self, turn: Turn) -> str:
        return turn.words("who.new_name" if self.renaming else "who.name")

    def how_to_answer(self, turn: Turn) -> str:
        return how_to_give_a_name(turn)

    def takes(self, command: Command) -> bool:
        return isinstance(command.intent, GiveName) or command.intent in (NO, SKIP)

    def on_answer(self, turn: Turn, command: Command) -> None:
        if not isinstance(command.intent, GiveName):
            turn.withdraw(self)
            turn.mention(turn.words("carry_on"), turn.open_question())
        elif fault := name_fault(turn, name := command.intent.given):
            turn.mention(fault)
        else:
            turn.withdraw(self)
            CallYou(command.intent, name, self.renaming).ask(turn)


@dataclass(frozen=True)
class CallYou(Confirm):
    intent: GiveName
    name: str
    renaming: bool

    def words(self, turn: Turn) -> str:
        return turn.words("who.rename" if self.renaming else "who.add", name=self.name)

    def on_yes(self, turn: Turn) -> None:
        if self.renaming:
            rename(turn, self.name)
            turn.mention(turn.open_question())
        else:
            turn.replies.append(TurnTo(self.name))


class Remove(Confirm):
    intent = Action("remove player")

    def words(self, turn: Turn) -> str:
        return turn.words("who.remove", name=turn.state.household.player.name)

    def on_yes(self, turn: Turn) -> None:
        turn.replies.append(Errand.REMOVE_PLAYER)


NEW_PLAYER = Action("new player")


def how_to_give_a_name(turn: Turn) -> str:
    return turn.words("who.say_or_type" if turn.state.equipment.ear == Ear.WHISPER else "who.type")


def name_fault(turn: Turn, name: str) -> str:
    if not is_a_name(name):
        return turn.words("who.bad_name")
    others = {folded(player.name) for player in turn.state.household.everyone}
    return turn.words("who.taken", name=name) if folded(name) in others | {"default"} else ""


def rename(turn: Turn, name: str) -> None:
    household = turn.state.household
    player = household.player._replace(name=name)
    everyone = tuple(player if each.folder == player.folder else each for each in household.everyone)
    turn.household = replace(turn.household, player=player, everyone=everyone)
    turn.replies.append(SaveName(name))
    turn.mention(turn.words("hello", name=name))


def choose(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, ChoosePlayer)
    if chosen := turn.state.household.everyone[command.intent.number - 1 : command.intent.number]:
        turn.replies.append(TurnTo(chosen[0]))
    else:
        turn.mention(turn.words("who.nobody"), turn.open_question())


def new_player(turn: Turn) -> None:
    WhatName(renaming=False).ask(turn)
