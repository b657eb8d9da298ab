"""The page on a phone and a tablet by touch, and on a laptop by keys alone."""

from dataclasses import replace
from itertools import pairwise

import pytest

from voiceclock.dialogue.events import Command, Ear, Means
from voiceclock.dialogue.intents import FLIP, ChooseLanguage
from voiceclock.player.settings import SIZES

from ..support.browser import expect
from ..support.conversation import Conversation
from ..support.decks import LOSS
from .browsing import in_view, unfold
from .scenes import SCENES, staged, tapped

SMALL_PHONE, PHONE, TABLET, LAPTOP = (320, 568), (360, 740), (768, 1024), (1280, 720)
by_touch = pytest.mark.parametrize("size", [PHONE, TABLET])
MEASURED = """() => [
  card.firstChild.getBoundingClientRect().height, parseFloat(getComputedStyle(caption).fontSize)]"""
PLACES = """() => [...document.querySelectorAll("#bar > :not(div), #controls > *")]
  .filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect())
  .map(({ x, y, width }) => [x, y, width].map(Math.round))"""
RINGED = """() => {
  const focus = document.activeElement, { x, y, width, height } = focus.getBoundingClientRect();
  const under = document.elementFromPoint(x + width / 2, y + height / 2).closest("button, input");
  const { outlineStyle, outlineWidth } = getComputedStyle(focus);
  return outlineStyle === "solid" && outlineWidth === "5px" && (under.dataset.command ?? under.id);
}"""


@pytest.fixture(scope="module")
def touched(browser):
    with staged(browser, reduced_motion="reduce", has_touch=True) as stage:
        yield stage


@pytest.fixture
def keyed(browser):
    with staged(browser, reduced_motion="reduce") as stage:
        stage.resize(LAPTOP)
        yield stage


def at(stage, size, talk, **look):
    if stage.page.locator("dialog[open]").count():
        stage.page.keyboard.press("Escape")
    stage.resize(size)
    stage.show(talk, **look)
    stage.received.clear()
    return stage.page


def tap(stage, command, then_wait=4000):
    stage.page.locator(f'[data-command="{command}"]:visible').last.tap()
    return stage.answer(then_wait)


def press(stage, key):
    stage.page.keyboard.press(key)
    return stage.answer()


def test_zoom_enlarges_the_card_and_the_caption(keyed):
    seen, talk = [], SCENES["playing"]()
    for zoom in (1, 1.25, 1.5, 2):
        page = at(keyed, [round(side / zoom) for side in LAPTOP], talk)
        seen.append([length * zoom for length in page.evaluate(MEASURED)])
    for lengths in zip(*seen, strict=True):
        assert all(larger > 1.05 * smaller for smaller, larger in pairwise(lengths)), seen
        assert lengths[-1] > 1.4 * lengths[0], seen


@pytest.mark.parametrize("size", [PHONE, TABLET, LAPTOP])
def test_each_size_is_larger_than_the_last(touched, size):
    page, seen = at(touched, size, SCENES["playing"]()), []
    page.locator("#open-more").tap()
    touched.page.evaluate("window.now += 4000")
    for command in ("smaller", *["bigger"] * (len(SIZES) - 1)):
        assert tap(touched, command) == [command]
        touched.show(tapped(touched.talk, "last card"))
        assert touched.faults() == []
        seen.append(page.evaluate(MEASURED))
    for lengths in zip(*seen, strict=True):
        assert all(larger >= smaller for smaller, larger in pairwise(lengths)), seen
        assert lengths[0] < lengths[1] < lengths[2] < lengths[4] > 1.35 * lengths[1], seen


@by_touch
def test_controls_keep_their_places_through_hints_questions_and_the_end(touched, size):
    for names in (
        ["ready", "help", "give up", "lost", "stakes", "real", "rank"],
        ["right", "wrong", "sticker"],
    ):
        places = [at(touched, size, SCENES[name]()).evaluate(PLACES) for name in names]
        assert places == places[:1] * len(names)
    bars = [
        at(touched, size, SCENES[name]()).locator("#bar").inner_text() for name in ("ready", "help", "lost")
    ]
    assert len(set(bars)) == 1


def test_try_again_goes_with_the_question(touched):
    page = at(touched, PHONE, talk := SCENES["wrong"]())
    expect(page.get_by_role("img", name="Try again")).to_be_visible()
    while talk.state.question:
        question = talk.state.question
        wrong = [each["id"] for each in touched.view["offer"]["answers"] if not each["spent"]]
        tap(touched, next(name for name in wrong if name not in [fact.name for fact in question.answer]))
    expect(page.locator("#mark")).to_be_hidden()


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_no_caption_is_cut_on_a_phone_in_any_language(touched, code):
    for size in (SMALL_PHONE, PHONE):
        for commands in (
            ["set up again"],
            ["flip", "help"],
            ["auto"],
            ["real cards"],
            ["teach me"],
            ["rules"],
        ):
            talk = Conversation(LOSS)
            talk.send(Command(ChooseLanguage(code), Means.TAP, on_page=True))
            at(touched, size, tapped(talk, *commands))
            assert touched.faults() == [], (size, commands)


@by_touch
def test_more_opens_only_what_fits_the_moment(touched, size):
    page = at(touched, size, SCENES["playing"]())
    page.locator("#open-more").tap()
    assert page.locator("#more button:visible").count() <= 12
    expect(page.get_by_role("button", name="Challenge")).to_be_hidden()
    unfold(page, "Other games")
    unfold(page, "Colours")
    for name in ("Challenge", "Yellow on black", "Bigger"):
        expect(page.locator("#more").get_by_role("button", name=name)).to_be_visible()
    at(touched, size, SCENES["ready"]()).locator("#open-more").tap()
    expect(page.get_by_role("button", name="Beat the clock")).to_be_visible()
    at(touched, size, SCENES["wrong"]()).locator("#open-more").tap()
    expect(page.locator("#more h3")).to_have_text(["This game", "Writing and card", "Colours", "Language"])


@by_touch
def test_the_name_has_a_large_box_above_where_a_keyboard_comes(touched, size):
    page = at(touched, size, SCENES["name"]())
    box, skip = (page.locator(each).bounding_box() for each in ("#line", "#answers button"))
    assert box["width"] * box["height"] > 3 * skip["width"] * skip["height"]
    assert box["y"] + box["height"] < size[1] / 3
    page.locator("#line").tap()
    page.keyboard.type("Ada")
    page.get_by_role("button", name="OK").tap()
    touched.answer()
    expect(page.locator("#question")).to_contain_text("Ada")


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, TABLET])
def test_real_cards_keep_the_table_and_take_two_quick_taps_but_not_a_bounce(touched, size):
    page = at(touched, size, SCENES["real"]())
    table, spot = (
        page.locator("#clock").bounding_box(),
        page.locator('[data-command="rank 9"]').bounding_box(),
    )
    assert tap(touched, "rank 9", then_wait=200) == ["rank 9"]
    expect(page.locator("#card")).to_have_text("9")
    in_view(page.locator("#clock"))
    assert page.locator("#clock").bounding_box() == table
    page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    assert tap(touched, "suit S") == ["suit S"]
    expect(page.locator("#card-name")).to_have_text("nine of spades")


def test_a_screen_reader_on_a_tablet_taps_and_is_not_told_of_keys(browser):
    with staged(browser, has_touch=True) as stage:
        page = at(stage, TABLET, Conversation(LOSS))
        expect(page.locator("#keys")).to_have_accessible_name("Flip")
        page.locator("#keys").dispatch_event("click")
        assert stage.answer() == ["flip"]
        assert "Tap Flip" in stage.talk.silence()


def test_whoever_has_asked_the_site_to_listen_is_told_what_to_say():
    talk = Conversation(LOSS)
    equipment = replace(talk.state.equipment, asks_for_microphone=True, microphone=True, ear=Ear.WHISPER)
    talk.state = replace(talk.state, equipment=equipment)
    talk.send(Command(FLIP, Means.TAP, on_page=True))
    assert "Say flip" in talk.silence()
    assert "Tap Flip" in tapped(talk, "stop listening", "help").said_last[0]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_the_ring_is_round_the_default_and_the_default_is_what_a_key_gives(keyed, key):
    page = at(keyed, LAPTOP, SCENES["ready"]())
    assert page.evaluate(RINGED) == "flip"
    for name, default in (("give up", "no"), ("lost", "yes")):
        at(keyed, LAPTOP, SCENES[name]())
        assert page.evaluate(RINGED) == default
        expect(page.locator("#answers .main")).to_have_attribute("data-command", default)
        press(keyed, key)
        assert (keyed.talk.state.prompts, keyed.talk.state.game.flips) == ((), int(default == "no"))
    assert at(keyed, LAPTOP, SCENES["name"]()).evaluate(RINGED) == "line"


def test_keys_alone_reach_more_and_work_with_real_cards_and_in_a_challenge(keyed):
    page = at(keyed, LAPTOP, SCENES["real"]())
    assert [press(keyed, key) for key in "s93r"] == [["status"], ["rank 9"], ["suit H"], ["repeat"]]
    talk = tapped(Conversation(deal=1476), "challenge me")
    while not talk.state.question:
        tapped(talk, "flip")
    at(keyed, LAPTOP, talk)
    assert press(keyed, "r") == ["repeat"]
    while page.evaluate("document.activeElement.id") != "open-more":
        page.keyboard.press("Tab")
        assert page.evaluate(RINGED)
    page.keyboard.press("Enter")
    while not page.locator("summary:focus", has_text="Colours").count():
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Yellow on black")).to_be_visible()
