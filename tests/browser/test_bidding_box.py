from playwright.sync_api import expect

from tests.support.scenes import ORDINARY


def enabled(player):
    buttons = player.page.locator(".bidding-box button:enabled")
    return buttons.evaluate_all("all => all.map(button => button.ariaLabel)")


def souths_calls(player):
    return [event["call"] for event in player.log if event.get("seat") == "S"]


def test_only_legal_calls_are_enabled(player):
    player.sit_down([ORDINARY], "1C 5H")
    assert enabled(player) == ["Level 5", "Level 6", "Level 7", "Pass", "Double"]
    player.tap("Level 5")
    assert enabled(player)[3:] == ["5 spades", "5NT", "Pass", "Double"]


def test_redouble_is_offered_after_their_double(player):
    player.sit_down([ORDINARY], "7NT X")
    assert enabled(player) == ["Pass", "Redouble"]


def test_the_facts_of_the_deal_are_in_sight(player):
    player.sit_down([ORDINARY] * 2, "Pass Pass 1S Pass Pass Pass *52 Pass")
    expect(player.page.locator(".status dd")).to_have_text(
        ["East deals", "We", "We 30", "17 points"]
    )


def test_a_call_is_read_in_three_ways_and_none_makes_it(player):
    page = player.page
    player.sit_down([ORDINARY], "1C Pass")
    view = player.view
    shown = page.locator("#meaning")

    page.get_by_role("button", name="East: Pass").tap()
    expect(shown).to_contain_text(view["board"]["calls"][1]["meaning"])

    player.tap("Level 1")
    player.button("1NT").click(delay=900)
    expect(shown).to_contain_text(view["meanings"]["1NT"])

    player.tap("Meanings")
    possible = page.get_by_role("dialog").get_by_role("listitem")
    expect(possible).to_have_count(len(view["legal"]))
    expect(possible.first).to_contain_text(view["meanings"]["Pass"])
    possible.first.tap()
    assert souths_calls(player) == []


def test_a_mouse_that_rests_on_a_call_does_not_hide_the_meaning_of_partners(player):
    page = player.page
    player.sit_down([ORDINARY], "1C Pass")
    player.button("Pass").hover()
    expect(page.locator("#meaning b")).to_have_text("Pass")
    player.api("POST", f"{player.game}/moves", {"version": 3, "move": "1S"})
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator(".game[data-ready=true][data-version='7']").wait_for()
    page.locator("[data-call=Pass]:hover").wait_for()
    expect(page.locator("#meaning b")).to_contain_text("North:")


def test_a_call_waits_for_confirmation_if_asked_to(new_player):
    player = new_player(settings={"confirmCalls": True})
    player.sit_down([ORDINARY], "1C Pass")
    player.tap("Pass")
    player.tap("Level 1")
    player.tap("1 spade")
    assert souths_calls(player) == []
    player.page.get_by_role("button", name="Confirm").tap()
    player.wait()
    assert souths_calls(player) == ["1S"]
