"""Random commands, speech endings and faults, in every mode."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as some

from voiceclock.activities.real_cards import RealCards
from voiceclock.dialogue import events
from voiceclock.dialogue.commands import BY_NAME, ROWS
from voiceclock.dialogue.intents import QUIT, Locate
from voiceclock.dialogue.replies import Errand, Log, TurnTo
from voiceclock.dialogue.transitions import next_announcement
from voiceclock.notices import News
from voiceclock.page.view import view
from voiceclock.player.records import Records
from voiceclock.player.settings import VERBOSITIES, Settings
from voiceclock.storage.profile import GAME
from voiceclock.storage.saved_game import GameFile

from ..support.conversation import Conversation
from ..support.english import ENGLISH, card_name

INTENTS = [intent for intent in ROWS if intent != QUIT and intent.name != "what was left"]
COMMON = ["flip", "auto", "yes", "no", "stop", "status", "repeat", "new game", "teach me", "don't know"]
INTENT = some.sampled_from([BY_NAME[name] for name in COMMON]) | some.sampled_from(INTENTS)
KEYS = [key for key, intent in ENGLISH.keyboard.keys.items() if intent != QUIT]
STEP = some.one_of(
    some.builds(events.Command, INTENT, some.sampled_from(events.Means), clear=some.booleans()),
    some.builds(events.Key, some.sampled_from([*KEYS, "z"])),
    some.builds(events.Typed, some.sampled_from(["", "7", "nonsense"])),
    some.builds(events.Tapped, some.integers(1, 13)),
    some.builds(events.Unsure, some.sampled_from([None, *map(BY_NAME.get, ("auto", "flip", "new game"))])),
    some.builds(events.Hearing, some.sampled_from([None, *events.Ear])),
    some.sampled_from([News.SPARE_VOICE(), events.SoundLost(News.NO_LOUDSPEAKER())]),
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
    logs = [reply for reply in talk.replies[first:] if isinstance(reply, Log)]
    errands = [reply for reply in talk.replies[first:] if isinstance(reply, TurnTo | Errand)]
    assert said or errands or not any(log.event == "command" for log in logs)
    assert len(set(game.deck)) == len(game.deck) == 13 * game.suits in (26, 52)
    assert game.turned + sum(map(game.down_at, range(1, 14))) == len(game.deck)
    assert (
        GAME.decode(json.loads(json.dumps(GAME.encode(GameFile.of(state.saved_game))))).game
        == state.saved_game
    )
    assert not re.search(r"[^ -~\n]", said)

    seen |= set(game.history)  # a past game's cards can be heard again through "back"
    seen |= {state.exchange.intent.card} if isinstance(state.exchange.intent, Locate) else set()
    shown = json.dumps(view(state, ENGLISH) | {"words": None})  # those are the player's own words
    for card in game.deck:
        assert card in seen or card_name(card) not in said
        assert card in game.history or card_name(card) not in shown
    next_announcement(state, ENGLISH)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(MODE, some.lists(STEP, min_size=10, max_size=50))
def test_the_game_holds_together(mode, steps):
    talk = Conversation(**mode, records=Records())
    seen = set(talk.state.game.history)
    for each in steps:
        if each == "many flips":
            for _ in range(15):
                step(talk, events.Key(" "), seen)
        else:
            step(talk, events.Finished(talk.state.told.number) if each == "finished" else each, seen)
    talk.send(events.Finished(talk.state.told.number))
    if isinstance(talk.state.activity, RealCards):
        talk.type("skip", "new game", "new game")
    ends = len(talk.logged("end"))
    for _ in range(110):
        if len(talk.logged("end")) == ends:
            talk.send(events.Key(" "))
    assert len(talk.logged("end")) == ends + 1
