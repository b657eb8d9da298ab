"""The first start: a few questions, each with a default that silence takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import dropwhile

from ... import activities
from ...player.facts import Fact, Topic
from ...player.household import called
from ...player.settings import Level
from ..edition import Can
from ..events import Command, Means
from ..intents import (
    CHILD,
    DONT_KNOW,
    FASTER,
    FLIP,
    GROWN_UP,
    NO,
    REPEAT,
    SKIP,
    SLOWER,
    YES,
    Context,
    GiveAge,
    GiveName,
    Intent,
    NameFact,
    ReadPile,
)
from ..prompt import Choice, Confirm, Prompt
from ..replies import Errand, SaveSpeaker
from ..state import Icon, Pace
from ..turn import Turn
from . import players, settings

AGES, LIKELY_AGES = range(3, 10), range(1, 121)
PATIENCE = 15  # seconds


class Step(StrEnum):
    READER = auto()
    NAME = auto()
    CHILD = auto()
    AGE = auto()
    PAGE = auto()
    VOICE = auto()
    SPEED = auto()
    TRIAL = auto()
    ICON = auto()


@dataclass(frozen=True)
class Welcome(Prompt):
    steps: tuple[Step, ...]

    big_card, bears_interruption = REPEAT, True

    @property
    def patience(self) -> float:
        return PATIENCE

    @property
    def steps_left(self) -> tuple[str, ...]:
        return self.steps

    @property
    def expects(self) -> Context:
        return {Step.NAME: Context.NAME, Step.AGE: Context.NUMBER}.get(self.steps[0], Context.WELCOME)

    @property
    def in_words(self) -> bool:  # type: ignore[override]
        return self.steps[0] == Step.NAME

    def answers(self, turn: Turn) -> list[Choice]:
        if self.steps[0] in (Step.NAME, Step.TRIAL, Step.AGE):
            ages = [Choice(NameFact(Fact(Topic.NUMBER, age))) for age in AGES if self.steps[0] == Step.AGE]
            return [*ages, Choice(NO, turn.words("label.skip"))]
        return list(map(Choice, (YES, SLOWER, FASTER) if self.steps[0] == Step.SPEED else (YES, NO)))

    def heading(self, turn: Turn) -> str:
        return turn.words("welcome.ask", which=self.steps[0], megabytes=turn.state.equipment.natural_voice)

    def how_to_answer(self, turn: Turn) -> str:
        if self.steps[0] == Step.NAME:
            return players.how_to_give_a_name(turn)
        return turn.words("welcome.how", which=self.steps[0])

    def takes(self, command: Command) -> bool:
        answers = (YES, NO, CHILD, GROWN_UP, FASTER, SLOWER, FLIP, SKIP)
        if self.steps[0] == Step.AGE and (_age_in(command.intent) is not None or command.intent == DONT_KNOW):
            return True
        return command.intent in answers or (self.in_words and isinstance(command.intent, GiveName))

    def on_answer(self, turn: Turn, command: Command) -> None:
        intent, step = command.intent, self.steps[0]
        if intent in (FASTER, SLOWER):
            (settings.RATE.up if intent == FASTER else settings.RATE.down)(turn)
            turn.mention(self.words(turn))
        elif intent == FLIP and step == Step.TRIAL:
            turn.mention(turn.words("welcome.heard" if command.means == Means.VOICE else "welcome.keys_work"))
            self.go_on(turn)
        elif intent in (FLIP, SKIP):
            self._finish(turn, flip=intent == FLIP)
        elif step == Step.SPEED and intent == NO:
            turn.mention(turn.words("welcome.which_way"))
        elif _age_in(intent) not in (None, *LIKELY_AGES):
            turn.mention(self.words(turn), self.how_to_answer(turn))
        elif isinstance(intent, GiveName):
            self._take_name(turn, intent, command.means)
        else:
            _settle(turn, step, intent)
            self.go_on(turn)

    def _take_name(self, turn: Turn, intent: GiveName, means: Means) -> None:
        player = turn.state.household.player
        # A recogniser's spelling of a name says nothing about how it is written.
        if intent.given == player.name or (means == Means.VOICE and called(intent.given, [player])):
            turn.mention(turn.words("hello", name=player.name))
            self.go_on(turn)
        elif fault := players.name_fault(turn, intent.given, renaming=True):
            turn.mention(fault, self.words(turn))
        elif player.name:  # It may be someone else, who does not mean to take over this record.
            ChangeName(intent, self).ask(turn)
        else:
            players.rename(turn, intent.given)
            self.go_on(turn)

    def on_silence(self, turn: Turn) -> bool:
        turn.mention(turn.words("welcome.unheard" if self.steps[0] == Step.TRIAL else "welcome.left"))
        self.go_on(turn)
        return True

    def go_on(self, turn: Turn) -> None:
        turn.withdraw(self)
        if steps := _from_the_first_needed(turn, self.steps[1:]):
            replace(self, steps=steps).ask(turn)
        else:
            self._finish(turn, flip=False)

    def _finish(self, turn: Turn, flip: bool) -> None:
        turn.withdraw(self)
        if flip and not turn.state.prompts:
            turn.activity.flip(turn)
        else:
            turn.say(turn.words("welcome.done"), turn.way_on())


@dataclass(frozen=True)
class ChangeName(Confirm):
    intent: GiveName
    welcome: Welcome

    def heading(self, turn: Turn) -> str:
        return turn.words("who.replace", old=turn.state.household.player.name, name=self.intent.given)

    def on_yes(self, turn: Turn) -> None:
        players.rename(turn, self.intent.given)
        self.welcome.go_on(turn)


def _from_the_first_needed(turn: Turn, steps: Sequence[Step]) -> tuple[Step, ...]:
    """Each step is judged when its turn comes, since an answer or a restart can change what is needed."""
    equipment = turn.equipment
    game_speaks = equipment.has_sound and not equipment.screen_reader
    page_is_shown = equipment.has_page or equipment.on_page or Errand.SHOW_PAGE in turn.replies
    needed = {
        Step.READER: Can.ASK_WHO_SPEAKS in equipment.can,
        Step.AGE: turn.state.settings.learn is not None,
        Step.PAGE: Can.PLAY_WITHOUT_THE_PAGE in equipment.can and not page_is_shown,
        Step.VOICE: game_speaks and equipment.natural_voice and turn.language.has("welcome.ask.voice"),
        Step.SPEED: game_speaks,
        Step.TRIAL: equipment.microphone and not turn.state.muted,
        Step.ICON: Can.MAKE_AN_ICON in equipment.can and equipment.icon == Icon.NONE,
    }
    return tuple(dropwhile(lambda step: not needed.get(step, True), steps))


def _age_in(answer: Intent) -> int | None:
    match answer:
        case GiveAge(age) | ReadPile(age) | NameFact(Fact(Topic.NUMBER, int() as age)):
            return age
    return None


def _settle(turn: Turn, step: Step, answer: Intent) -> None:
    yes = answer in (YES, CHILD)
    match step:
        case Step.READER:
            turn.equipment = replace(turn.equipment, screen_reader=yes)
            turn.replies.append(SaveSpeaker(yes))
        case Step.CHILD:
            turn.dealer = replace(turn.dealer, learn=None)
            turn.adjust(learn=Level.OWN if yes else None)
            activities.follow_settings(turn)
        case Step.AGE if age := _age_in(answer):
            activities.start_at_age(turn, age)
        case Step.PAGE:
            turn.adjust(screen=yes)
            turn.replies += [Errand.SHOW_PAGE] * yes
        case Step.VOICE if yes:
            turn.adjust(voice="natural")
        case Step.ICON if yes:
            make_icon(turn)


class UpdateIcon(Prompt):
    @property
    def patience(self) -> float:
        return PATIENCE

    def heading(self, turn: Turn) -> str:
        return turn.words("welcome.update_icon")

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            make_icon(turn)
        turn.mention(turn.way_on())

    def on_silence(self, turn: Turn) -> bool:
        turn.withdraw(self)
        turn.mention(turn.words("welcome.left"), turn.way_on())
        return True


def offer_update(turn: Turn) -> None:
    if turn.equipment.icon == Icon.OLD and not turn.state.prompts and turn.state.pace != Pace.AUTO:
        turn.equipment = replace(turn.equipment, icon=Icon.MADE)
        UpdateIcon().ask(turn)


def make_icon(turn: Turn) -> None:
    turn.replies.append(Errand.MAKE_ICON)
    turn.mention(turn.words("welcome.making_icon"))


def begin(turn: Turn) -> None:
    """Whoever has chosen a screen reader can change their mind here."""
    begin_in_full(turn, ask_who_speaks=turn.equipment.screen_reader)


def begin_in_full(turn: Turn, ask_who_speaks: bool) -> None:
    steps = [step for step in Step if step != Step.READER or ask_who_speaks]
    if turn.equipment.robotic_voice:  # the rest is easier to follow once that is mended
        steps.sort(key=lambda step: step not in (Step.READER, Step.VOICE))
    _ask(turn, steps)


def begin_briefly(turn: Turn) -> None:
    """For a new player at a computer that is already set up."""
    _ask(turn, [Step.CHILD, Step.AGE, Step.PAGE, Step.SPEED])


def resume(turn: Turn, left: Sequence[str]) -> bool:
    """A script is never asked: its lines would be taken for answers."""
    steps = [Step(step) for step in left if step in list(Step) and not turn.state.equipment.piped]
    return _ask(turn, steps)


def _ask(turn: Turn, steps: Sequence[Step]) -> bool:
    turn.withdraw_every(Welcome)
    if needed := _from_the_first_needed(turn, steps):
        turn.mention(turn.words("welcome.may_skip"))
        Welcome(needed).ask(turn)
    return bool(needed)
