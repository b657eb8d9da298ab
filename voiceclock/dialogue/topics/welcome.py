"""The first start: a few questions, each with a default that silence takes."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from ...player.settings import Level
from ..events import Command, Means
from ..intents import CHILD, FASTER, FLIP, GROWN_UP, NO, SKIP, SLOWER, YES, Context, GiveName, Intent
from ..prompt import Prompt
from ..replies import Errand, SaveSpeaker
from ..state import Pace
from ..turn import Turn
from . import dealing, players, playing, settings


class Step(StrEnum):
    READER = auto()
    NAME = auto()
    CHILD = auto()
    PAGE = auto()
    VOICE = auto()
    SPEED = auto()
    TRIAL = auto()
    ICON = auto()


@dataclass(frozen=True)
class Welcome(Prompt):
    steps: tuple[Step, ...]

    patience = 15

    @property
    def expects(self) -> Context:
        return Context.NAME if self.steps[0] == Step.NAME else Context.WELCOME

    def words(self, turn: Turn) -> str:
        return turn.words("welcome.ask", which=self.steps[0], megabytes=turn.state.equipment.natural_voice)

    def how_to_answer(self, turn: Turn) -> str:
        if self.steps[0] == Step.NAME:
            return players.how_to_give_a_name(turn)
        return turn.words("welcome.how", which=self.steps[0])

    def takes(self, command: Command) -> bool:
        answers = (YES, NO, CHILD, GROWN_UP, FASTER, SLOWER, FLIP, SKIP)
        return command.intent in answers or isinstance(command.intent, GiveName)

    def on_answer(self, turn: Turn, command: Command) -> None:
        intent, step = command.intent, self.steps[0]
        if intent in (FASTER, SLOWER):
            (settings.RATE.up if intent == FASTER else settings.RATE.down)(turn)
            turn.mention(self.words(turn))
        elif intent == FLIP and step == Step.TRIAL:
            turn.mention(turn.words("welcome.heard" if command.means == Means.VOICE else "welcome.keys_work"))
            self._go_on(turn)
        elif intent in (FLIP, SKIP):
            self._finish(turn, flip=intent == FLIP)
        elif step == Step.SPEED and intent == NO:
            turn.mention(self.how_to_answer(turn))
        elif isinstance(intent, GiveName) and (fault := players.name_fault(turn, intent.given)):
            turn.mention(fault)
        else:
            _settle(turn, step, intent)
            self._go_on(turn)

    def on_silence(self, turn: Turn) -> bool:
        turn.mention(turn.words("welcome.unheard" if self.steps[0] == Step.TRIAL else "welcome.left"))
        self._go_on(turn)
        return True

    def _go_on(self, turn: Turn) -> None:
        steps = tuple(
            step for step in self.steps[1:] if step != Step.TRIAL or turn.state.equipment.microphone
        )
        if steps:
            turn.withdraw(self)
            replace(self, steps=steps).ask(turn)
        else:
            self._finish(turn, flip=False)

    def _finish(self, turn: Turn, flip: bool) -> None:
        turn.withdraw(self)
        state = turn.state
        turn.lesson = state.settings.learn
        if turn.state.lesson != state.lesson and not dealing.worth_keeping(state.sitting):
            turn.mention(turn.words("lesson.begin") if turn.state.lesson else "", *dealing.deal_game(turn))
        if flip:
            playing.flip(turn)
        else:
            turn.say(turn.words("welcome.done"), turn.open_question() or turn.words("greeting"))


def _settle(turn: Turn, step: Step, answer: Intent) -> None:
    yes = answer in (YES, CHILD)
    match step:
        case Step.READER:
            turn.equipment = replace(turn.equipment, screen_reader=yes)
            turn.replies.append(SaveSpeaker(yes))
        case Step.NAME if isinstance(answer, GiveName):
            players.rename(turn, answer.given)
        case Step.CHILD:
            turn.adjust(learn=Level.OWN if yes else None)
        case Step.PAGE:
            turn.adjust(screen=yes)
            turn.replies += [Errand.SHOW_PAGE] * yes
        case Step.VOICE if yes:
            turn.adjust(voice="natural")
        case Step.ICON if yes:
            make_icon(turn)


class UpdateIcon(Prompt):
    patience = Welcome.patience

    def words(self, turn: Turn) -> str:
        return turn.words("welcome.update_icon")

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            make_icon(turn)
        turn.mention(turn.open_question() or turn.words("next_card"))

    def on_silence(self, turn: Turn) -> bool:
        turn.withdraw(self)
        turn.mention(turn.words("welcome.left"), turn.open_question() or turn.words("next_card"))
        return True


def offer_update(turn: Turn) -> None:
    if turn.state.equipment.old_icon and not turn.state.prompts and turn.state.pace != Pace.AUTO:
        turn.equipment = replace(turn.equipment, old_icon=False)
        UpdateIcon().ask(turn)


def make_icon(turn: Turn) -> None:
    turn.replies.append(Errand.MAKE_ICON)
    turn.mention(turn.words("welcome.making_icon"))


def begin(turn: Turn, screen_reader_found: bool = False) -> None:
    equipment = turn.state.equipment
    left_out = {Step.READER: not screen_reader_found, Step.VOICE: not equipment.natural_voice}
    steps = [step for step in Step if not left_out.get(step)]
    if equipment.robotic_voice:  # the rest is easier to follow once that is mended
        steps.sort(key=lambda step: step not in (Step.READER, Step.VOICE))
    turn.mention(turn.words("welcome.may_skip"))
    Welcome(tuple(steps)).ask(turn)
