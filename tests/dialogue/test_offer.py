"""What the dialogue offers the page."""

import re

from voiceclock.dialogue.buttons import buttons
from voiceclock.dialogue.commands import BY_NAME, TABLE
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.lines import joined
from voiceclock.page.controls import button

from ..support.conversation import Conversation
from ..support.decks import LOSS
from ..support.english import ENGLISH
from .test_teaching import asked_about


def tap(talk, name):
    return talk.send(Command(BY_NAME[name], Means.TAP, on_page=True))


def test_whatever_the_game_says_to_tap_is_offered():
    named = set()
    for name in (row.intents[0].name for row in TABLE if row.intents):
        for before in (
            [],
            ["auto"],
            ["auto", "no"],
            ["teach me", "auto"],
            ["sounds off", "challenge me", "auto"],
        ):
            talk = Conversation(LOSS)
            for each in (*before, name):
                said = tap(talk, each)
            offer = buttons(talk.state, ENGLISH, joined(*talk.said_last).names)
            on_screen = [offer.card, *offer.named, *(each.intent for each in offer.answers)]
            labels = {button(ENGLISH, each)["label"].split()[0] for each in on_screen if each}
            labels |= {each.label for each in offer.answers}
            wanted = set(re.findall(r"\b[Tt]ap ([A-Z]\w*)", said))
            assert wanted <= labels, said
            named.update(wanted)
    assert {"Flip", "New", "Rules", "Type", "Yes"} <= named


def test_at_a_question_the_big_card_repeats_it_and_a_wrong_answer_is_spent_once():
    talk = asked_about("JC")
    assert tap(talk, buttons(talk.state, ENGLISH).card.name) == talk.question
    assert "hour 11" not in talk.state.records.facts
    tap(talk, "hour 3")
    assert tap(talk, "hour 3") == "You tried that one. Choose another."
    assert [each.intent.name for each in buttons(talk.state, ENGLISH).answers if each.spent] == ["hour 3"]
    tap(talk, "hour 11")
    assert talk.logged("answer") == [{"right": False}, {"right": True}]


def test_a_player_at_the_page_with_no_microphone_is_told_to_tap():
    assert "Tap Flip" in Conversation(LOSS, microphone=False, started={"page": True}).opening
