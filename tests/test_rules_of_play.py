"""Whatever a household does, in whatever order, these rules hold. docs/architecture.md lists them.

The commands come from the table and the switches from the page, so new ones are tried without being added.
"""

import json
import tempfile
from pathlib import Path

from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from voiceclock.activities import KINDS
from voiceclock.activities.changing import GiveUp
from voiceclock.activities.real_cards import RealCards
from voiceclock.dialogue import events
from voiceclock.dialogue.buttons import BOX, buttons
from voiceclock.dialogue.commands import BY_NAME, ROWS, TABLE, can_do, row_for
from voiceclock.dialogue.edition import IN_A_BROWSER, ON_THE_DESKTOP
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.intents import (
    FLIP,
    NO,
    QUIT,
    START_LISTENING,
    YES,
    ChoosePlayer,
    Context,
)
from voiceclock.dialogue.lines import joined
from voiceclock.dialogue.replies import Log, Say
from voiceclock.dialogue.transitions import respond
from voiceclock.dialogue.turn import Turn
from voiceclock.lessons.steps import TOP, at_step
from voiceclock.notices import News
from voiceclock.page.controls import CHALLENGE, OWN, PANEL, Switch, more, panel
from voiceclock.page.messages import event_from
from voiceclock.player.records import BEST_CHALLENGE

from .support.activities import ask_for, being_played
from .support.english import ENGLISH
from .support.family import Family, good_move
from .support.seeded import seeded

ANY_COMMAND = some.sampled_from(
    [row.intents for row in TABLE if row.intents and QUIT not in row.intents]
).flatmap(some.sampled_from)
COMMON = [
    "teach me",
    "challenge me",
    "yes",
    "no",
    "auto",
    "tired",
    "remove player",
    "new game",
    "set up again",
]
COMMAND = ANY_COMMAND | some.sampled_from([BY_NAME[name] for name in COMMON])
KEYS = [key for key, intent in ENGLISH.keyboard.keys.items() if intent != QUIT]
SWITCHES = [
    part
    for parts in (*PANEL.values(), *OWN.values(), [CHALLENGE])
    for part in parts
    if isinstance(part, Switch)
]
NEWS = [News.SPARE_VOICE(), events.SoundLost(News.NO_LOUDSPEAKER()), events.SoundBack(), events.Drowsy()]


def imagine(state, event, until_silent=True):
    """The state after an event and whatever is said about it, with nothing saved. Also what was logged."""
    state, replies = respond(state, event, ENGLISH)
    for _ in range(300 * until_silent):
        if not state.speaking:
            break
        state, _ = respond(state, events.Finished(state.told.number), ENGLISH)
    assert not until_silent or (not state.speaking and (replies or not isinstance(event, Command)))
    return (
        state,
        [reply.fields for reply in replies if isinstance(reply, Log)],
        any(isinstance(each, Say) for each in replies),
    )


def ending(state):
    """What a player who knows every answer would finish this game with."""
    if state.speaking:
        state, *_ = imagine(state, events.Finished(state.told.number))
    for _ in range(300):
        if state.activity.deal.finished:
            break
        state, *_ = imagine(state, Command(good_move(state), Means.TYPED))
    assert state.activity.deal.finished
    records = state.records
    earned = [records.counts.get(name) for name in ("stickers", BEST_CHALLENGE, "lessons")]
    return (
        state.game,
        state.activity.name,
        getattr(state.activity, "score", None),
        earned,
        records.facts,
        records.shuffled,
        records.easier,
        records.chosen,
        records.leagues,
    )


class Household(RuleBasedStateMachine):
    @initialize(
        seed=some.integers(0, 999),
        step=some.integers(0, TOP),
        game=some.sampled_from(list(KINDS)),
        can=some.sampled_from([ON_THE_DESKTOP, IN_A_BROWSER]),
    )
    def move_in(self, seed, step, game, can):
        self.folder = tempfile.TemporaryDirectory()
        self.family = Family(Path(self.folder.name), seed, can=can)
        self.family.add("Ada", "Ben")
        self.family.storage.profile.records.update(lambda records: at_step(records, step, placed=False))
        self.family.restart()
        ask_for(self.family, game)

    def teardown(self):
        if hasattr(self, "family"):
            self.family.storage.close()
            self.folder.cleanup()

    @property
    def state(self):
        return self.family.state

    def switches(self):
        """A switch moves between More and the grown-ups' panel when lessons begin or end."""
        parts = (*panel(self.state, ENGLISH), *more(self.state, ENGLISH, buttons(self.state, ENGLISH)))
        controls = (each for part in parts for each in part.get("controls", ()))
        return {each["id"]: each for each in controls if "on" in each}

    def others(self):
        mine = self.state.household.player.folder
        files = self.family.home.glob("profiles/*/*.json")
        return {file: file.read_bytes() for file in files if file.parent.name != mine}

    @rule(intent=COMMAND, means=some.sampled_from(Means), finish=some.booleans())
    def give_a_command(self, intent, means, finish):
        if means != Means.VOICE or self.state.context in row_for(intent).spoken:
            self.family.send(Command(intent, means), finish)

    @rule(
        event=some.builds(events.Key, some.sampled_from(KEYS))
        | some.builds(events.Tapped, some.integers(1, 13))
        | some.builds(events.Unsure, some.none() | ANY_COMMAND)
        | some.builds(events.Typed, some.sampled_from(["Cy", "I'm Ada"]))
    )
    def press_tap_or_mumble(self, event):
        self.family.send(event)

    @rule(steps=some.integers(1, 14))
    def play_well(self, steps):
        for _ in range(steps):
            self.family.send(Command(good_move(self.state), Means.TYPED))

    @precondition(lambda self: self.state.seated and self.state.activity.deal.under_way)
    @rule(by_visitor=some.booleans())
    def stopping_changes_nothing(self, by_visitor):
        before, me = self.state, self.state.household.player
        visitor = next((each for each in before.household.everyone if each != me), None)
        if by_visitor and visitor:
            for event in (ChoosePlayer(visitor.number), FLIP, ChoosePlayer(me.number)):
                self.family.send(Command(event, Means.TYPED))
        else:
            self.family.restart()
        assert (self.state.household.player, self.state.question) == (me, before.question)
        assert self.state.saved_game.welcome == before.saved_game.welcome
        assert ending(self.state) == ending(before)

    @precondition(lambda self: self.state.seated)
    @rule(game=some.sampled_from(list(KINDS)))
    def any_activity_leads_to_any_other(self, game):
        self.family.restart()
        self.family.type(*["skip"] * bool(self.state.saved_game.welcome))
        ask_for(self.family, game)
        assert being_played(self.family) == game

    @invariant()
    def only_what_this_edition_can_do_is_offered_or_done(self):
        state = self.state
        shown = buttons(state, ENGLISH, joined(*self.family.last_lines).names)
        offered = [
            *shown.named,
            *shown.controls,
            *shown.extras,
            *shown.more,
            *(each.intent for each in shown.answers),
        ]
        assert all(each == BOX or can_do(state, each) for each in offered)
        if state.equipment.can == IN_A_BROWSER:
            for answer in (state, imagine(state, Command(YES, Means.TAP), until_silent=False)[0]):
                assert answer.speech.name != "GOODBYE"

    @rule(news=some.sampled_from(NEWS))
    def news_arrives(self, news):
        prompts = self.state.prompts
        self.family.send(news)
        assert self.state.prompts == prompts

    @invariant()
    def yes_answers_the_question_that_is_before_the_player(self):
        state = self.state
        if (
            state.awake
            and state.prompt
            and state.prompt.asked_again
            and not state.speaking
            and state.prompt.takes(Command(YES, Means.VOICE))
        ):
            assert (
                self.family.said[-1]
                .removesuffix(" " + state.prompt.how_to_answer(Turn(state, ENGLISH)))
                .endswith(state.prompt.words(Turn(state, ENGLISH)))
            )

    @rule(times=some.integers(1, 8), cover=some.none() | some.sampled_from(events.Cover))
    def nothing_is_recorded_about_an_empty_chair(self, times, cover):
        self.family.send(events.Covered(cover))
        before = self.state
        for _ in range(times):
            self.family.send(events.Waited())
        assert self.state.records.facts == before.records.facts
        if cover:
            assert (self.state.activity, self.state.prompts) == (before.activity, before.prompts)
        self.family.send(events.Covered(None))

    @precondition(lambda self: self.state.seated and not self.state.speaking)
    @rule()
    def a_voice_alone_gets_back_to_an_ordinary_game(self):
        state, expected = self.state, None
        for _ in range(40):
            own_rules = not state.activity.plain_cards
            if state.context == Context.PLAY and not state.activity.for_a_child:
                return
            wishes = [
                expected,
                START_LISTENING if not state.attentive else None,
                BY_NAME["stop teaching"] if state.activity.for_a_child else None,
                YES if state.context == Context.CONFIRM and own_rules else None,
                BY_NAME["new game"] if own_rules else None,
                FLIP,
                NO,
            ]
            intent = next(each for each in wishes if each and state.context in ROWS[each].spoken)
            state, logged, answered = imagine(state, Command(intent, Means.VOICE))
            assert answered
            expected = next((BY_NAME[each["expect"]] for each in logged if "expect" in each), None)
        raise AssertionError(f"stranded at {state.prompts}")

    @precondition(lambda self: not self.state.speaking and not isinstance(self.state.activity, RealCards))
    @rule()
    def one_switch_alone_turns_a_card(self):
        before = self.state.game
        for _ in range(4):
            self.family.send(events.Key(" "))
            if self.state.game.flips and self.state.game != before:
                return
        raise AssertionError(f"stranded at {self.state.prompts}")

    @precondition(lambda self: self.state.seated)
    @rule(switch=some.sampled_from(SWITCHES), short=some.booleans())
    def one_switch_changes_one_thing(self, switch, short):
        name, others = switch.name, self.others()
        self.family.type(*["always lucky", "always a second chance"] * short)
        self.family.send(events.Covered(events.Cover.PANEL))
        if name not in (before := self.switches()):
            self.family.send(events.Covered(None))
            return
        self.family.send(event_from(json.dumps(before[name]["send"])))
        self.family.type(*["yes"] * isinstance(self.state.prompt, GiveUp))
        changed = {each for each, now in self.switches().items() if now["on"] != before[each]["on"]}
        self.family.send(events.Covered(None))
        either_or = {"lesson", "challenge"}
        assert name in changed
        assert changed <= (either_or if name in either_or else {name})
        assert self.others() == others


TestHousehold = Household.TestCase
TestHousehold.settings = seeded(examples=60, steps=25)
