"""A card looks like what the game says that it is, in every theme."""

import base64

import pytest

from ..support.browser import expect
from .scenes import SCENES, staged

LOOKS = [
    pytest.param({"color_scheme": scheme, "forced_colors": forced}, id=f"{scheme}, forced colours {forced}")
    for scheme in ("light", "dark")
    for forced in ("none", "active")
]
THEMES = ["system", "light", "dark", "yellow"]
# Each suit's ace, as the large card, as a pile's card and as a lesson's answer.
LAY_OUT = """async () => {
  const { largeCard, smallCard, suitShape } = await import("./cards.js");
  const tray = document.getElementById("answers").cloneNode();
  tray.style.cssText = "position: fixed; inset: 0 auto auto 0; z-index: 9; display: flex; gap: 0";
  for (const suit of "SCHD") {
    const answer = Object.assign(document.createElement("button"), { ariaLabel: suit });
    answer.append(suitShape(suit));
    for (const each of [largeCard({ rank: 1, suit }), smallCard({ rank: 1, suit }), answer]) {
      each.style.cssText = "flex: none; width: 80px; height: 112px; box-shadow: none";
      tray.append(each);
    }
  }
  document.body.append(tray);
}"""
# The colours on the screen itself: in the middle of each picture's largest pip, and of the paper beside it.
PRINTED = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const at = (x, y) => [...canvas.getImageData(x, y, 1, 1).data].slice(0, 3);
  return [...document.querySelectorAll("body > #answers [data-suit]")].map((each) => {
    const pip = each.lastChild.getBoundingClientRect();
    const whole = each.closest("#answers > *").getBoundingClientRect();
    return [each.dataset.suit, at(pip.x + pip.width / 2, pip.y + pip.height * 0.42), at(whole.x + 14, 100)];
  });
}"""


def printed(page):
    return page.evaluate(PRINTED, base64.b64encode(page.screenshot()).decode())


def light(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def called(colour):
    strongest, second, _ = sorted(colour, reverse=True)
    if strongest < 40:
        return "black"
    plain = strongest > 2.5 * second and strongest > (140 if colour[0] == strongest else 70)
    return ["red", "green", "blue"][colour.index(strongest)] if plain else str(colour)


@pytest.mark.parametrize("system", LOOKS)
def test_suits_have_the_colours_that_a_lesson_teaches_and_stand_out(browser, system):
    two = {"S": "black", "C": "black", "H": "red", "D": "red"}
    four = two | {"C": "green", "D": "blue"}
    cases = [("playing", False, two), ("playing", True, four), ("wrong", True, two)]
    with staged(browser, viewport={"width": 1000, "height": 600}, **system) as stage:
        stage.page.evaluate(LAY_OUT)
        for scene, four_colours, names in cases:
            talk = SCENES[scene]()
            for theme in THEMES:
                stage.show(talk, theme=theme, four_colours=four_colours)
                seen = printed(stage.page)
                assert len(seen) == 12
                for suit, ink, paper in seen:
                    assert called(ink) == names[suit], (scene, theme, suit)
                    assert light(paper) / light(ink) >= 7, (scene, theme, suit)


def test_the_twelve_courts_differ_in_more_than_colour_and_index(browser):
    with staged(browser) as stage:
        figures = stage.page.evaluate("""async () => {
          const { largeCard } = await import("./cards.js");
          return [..."SHDC"].flatMap((suit) => [11, 12, 13].map((rank) =>
            [...largeCard({ rank, suit }).querySelectorAll(".engraved path")]
              .map((each) => each.getAttribute("d")).join()));
        }""")
    assert len(set(figures)) == 12
    assert not [each for each in figures if "NaN" in each or "undefined" in each]


@pytest.mark.parametrize("size", ["largeCard", "smallCard"])
def test_a_half_named_card_shows_its_rank_in_the_players_language_and_no_suit(browser, size):
    with staged(browser) as stage:
        stage.show(SCENES["ready"]())
        for letters, queen in [("A J Q K", "Q"), ("A V D R", "D")]:
            stage.page.evaluate(
                """async ([size, letters]) => {
                  const cards = await import("./cards.js");
                  cards.useLetters(letters);
                  document.getElementById("card").replaceChildren(cards[size]({ rank: 12, suit: null }));
                }""",
                [size, letters],
            )
            expect(stage.page.locator("#card text").last).to_have_text(queen)
            marks = stage.page.locator("#card path").all()
            assert marks
            for mark in marks:
                expect(mark).to_have_css("fill", "none")
                expect(mark).not_to_have_css("stroke-dasharray", "none")


def test_the_cards_the_clock_and_the_page_share_one_typeface(browser):
    with staged(browser) as stage:
        stage.show(SCENES["queen"]())
        written = stage.page.locator("h1, p, button, input, #card-name, svg text")
        faces = written.evaluate_all("all => all.map((each) => getComputedStyle(each).fontFamily)")
    assert len(set(faces)) == 1
