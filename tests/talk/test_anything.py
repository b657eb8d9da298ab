"""Random commands, speech endings and faults, in every mode."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as some

from voiceclock.screen.view import view
from voiceclock.storage import SavedGame
from voiceclock.talk import events
from voiceclock.talk.dialogue import next_announcement
from voiceclock.talk.english import phrases
from voiceclock.talk.english.names import card_name
from voiceclock.talk.player import VERBOSITIES, Records, Settings

from ..support.conversation import Conversation

NAMES = sorted(phrases.COMMANDS.keys() - {"quit"})
COMMON = ["flip", "auto", "yes", "no", "stop", "status", "repeat", "new game", "teach me", "don't know"]
NAME = some.sampled_from(COMMON) | some.sampled_from(NAMES)
STEP = some.one_of(
    some.builds(events.Command, NAME, some.sampled_from(["voice", "typed"]), some.booleans()),
    some.builds(
        events.Key, some.sampled_from(sorted({*phrases.KEYS, *phrases.PILE_KEYS, "z"} - {"q", "f4"}))
    ),
    some.builds(events.Typed, some.sampled_from(["", "7", "nonsense"])),
    some.builds(events.Tapped, some.integers(1, 13)),
    some.builds(events.Unsure, some.sampled_from([None, "auto", "flip", "new game"])),
    some.builds(events.Hearing, some.sampled_from([None, "sphinx", "whisper"])),
    some.builds(events.Notice, some.just("A fault."), some.booleans()),
    some.builds(events.Finished, some.integers(0, 30)),
    some.sampled_from([events.Waited(), events.SoundBack(), "finished", "many flips"]),
)
MODE = some.fixed_dictionaries(
    {
        "seed": some.integers(0, 1000),
        "learn": some.sampled_from([None, "own", "hours", "cards"]),
        "short": some.sampled_from([None, True]),
        "settings": some.builds(Settings, verbosity=some.sampled_from(VERBOSITIES)),
        **dict.fromkeys(
            ("winnable", "second_chance", "auto", "screen_reader", "reader_found"), some.booleans()
        ),
    }
)


def step(talk, event, seen):
    first = len(talk.replies)
    said = talk.send(event, finish=False).lower()
    state, game = talk.state, talk.state.game
    logs = [reply for reply in talk.replies[first:] if isinstance(reply, events.Log)]
    assert said or not any(log.event == "command" for log in logs)
    assert len(set(game.deck)) == len(game.deck) == 13 * game.suits in (26, 52)
    assert game.turned + sum(map(game.down_at, range(1, 14))) == len(game.deck)
    assert SavedGame.of(state.sitting).sitting() == state.sitting
    assert not re.search(r"[^ -~\n]", said)

    seen |= set(game.history)  # a past game's cards can be heard again through "back"
    asked_where = state.last_command.startswith("where")
    seen |= {card for card in game.deck if asked_where and card.code in state.last_command}
    shown = json.dumps(view(state) | {"command": ""})  # those are the player's own words
    for card in game.deck:
        assert card in seen or card_name(card) not in said
        assert card in game.history or card_name(card) not in shown
    next_announcement(state)


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(MODE, some.lists(STEP, min_size=10, max_size=50))
def test_the_game_holds_together(mode, steps):
    talk = Conversation(**mode | {"settings": Settings(**vars(mode["settings"]))}, records=Records())
    seen = set(talk.state.game.history)
    for each in steps:
        if each == "many flips":
            for _ in range(15):
                step(talk, events.Key(" "), seen)
        else:
            step(talk, events.Finished(talk.state.number) if each == "finished" else each, seen)
    talk.send(events.Finished(talk.state.number))
    ends = len(talk.logged("end"))
    for _ in range(110):
        if len(talk.logged("end")) == ends:
            talk.send(events.Key(" "))
    assert len(talk.logged("end")) == ends + 1
