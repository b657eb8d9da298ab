"""The page's main tests again, in Firefox."""

import random

import pytest

from voiceclock.game.rules import Game

from ..support.decks import LOSS
from ..support.english import card_name
from ..support.other_browsers import firefox
from ..support.program import Running
from .browsing import HELD_CLOCK, later
from .scenes import SCENES, Staged
from .test_layout import SIZES, show

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tab():
    with firefox() as opened:
        yield opened


def test_every_state_fits(tab):
    chance, stage = random.Random(2), Staged(tab)
    for name in SCENES:
        for size in (SIZES[0], chance.choice(SIZES[1:])):
            show(stage, name, size)
            assert stage.faults() == [], (name, size)
    stage.server.close()


def test_a_game_by_clicks_keys_and_typing(tab, loss):
    def tap(selector):
        later(tab)
        tab.click(selector)

    with Running("--text", "--screen", "--deck", loss) as game:
        tab.goto(game.wait_for("screen")["url"])
        tab.set_viewport_size({"width": 1280, "height": 720})
        tab.evaluate(f"() => {{ {HELD_CLOCK}; }}")
        tab.wait_for_text("#card-name", "Ready")
        for card in Game(LOSS, 8).history:
            tap("#flip" if card.rank == 7 else ".pile.next")
            tab.wait_for_text("#card-name", card_name(card))
        tap("#open-more")
        tap("#more [data-command=help]")
        tab.press(" \nnew game\nno\n  ")
        tab.wait_for_text("#card-name", "You lost")
        tap("#answers [data-command=yes]")
        tab.wait_for_text("#card-name", "Ready")
        names = [event["name"] for event in game.events("command")]
        assert names[8:] == ["help", "flip", "new game", "no", "flip", "flip", "yes"]
