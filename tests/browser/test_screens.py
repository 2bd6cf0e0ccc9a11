import pytest

from tests.support.browser import PLAYABLE, SIZES
from tests.support.scenes import SCENES, TABLE

BOXES = """all => all.map(element => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    return { name, left, top, right, bottom, width, height };
})"""
SCROLLING = """() => [...document.querySelectorAll("html, body *")].filter(element =>
    (element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflowY))
    && (element.scrollHeight > element.clientHeight + 1
        || element.scrollWidth > element.clientWidth + 1)
).map(element => element.className)"""
PARTS = ".card, .seat, .prompt, .status > div, .auction-grid, .meaning, .bidding-box, .toolbar"
TARGETS = f"{PLAYABLE}, .bidding-box button, .toolbar button, .button, .confirm-card"


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(BOXES)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def faults(player, width, height):
    yield from (f"{name} scrolls" for name in player.page.evaluate(SCROLLING))
    for box in boxes(player, TARGETS):
        if min(box["width"], box["height"]) < 44:
            yield f"{box['name']} is only {box['width']} by {box['height']}"
    parts = boxes(player, f":is({PARTS}):not(dialog *)")
    assert parts
    for place, box in enumerate(parts):
        if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5:
            yield f"{box['name']} is off the screen"
        for other in parts[:place]:
            if overlap(box, other):
                yield f"{box['name']} overlaps {other['name']}"


@pytest.mark.parametrize("larger", [False, True], ids=["usual cards", "larger cards"])
@pytest.mark.parametrize("scene", TABLE)
def test_the_table_fits_every_screen_with_large_targets(new_player, scene, larger):
    player = new_player(settings={"largerCards": larger}, reduced_motion="reduce")
    TABLE[scene](player)
    found = []
    for size, (width, height) in SIZES.items():
        player.resize(size)
        player.settle()
        found += [f"{size}: {fault}" for fault in faults(player, width, height)]
    assert found == []


@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_nothing_in_light_or_dark(new_player, scene):
    player = new_player(settings={"fourColours": True}, reduced_motion="reduce")
    SCENES[scene](player)
    assert player.axe_findings() == []
    player.page.emulate_media(color_scheme="dark")
    assert player.axe_findings() == []
