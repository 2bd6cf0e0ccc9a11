"""The screens that need a crowd: the Daily's boards, and clubs."""

from tests.support.crowds import crowd


def _in_a_crowd(address, *shown, owner=True):
    def opened(player):
        known = crowd(player.server)
        if owner:
            player.become(known["token"])
        player.page.goto("/#/" + address.format(**known))
        for text in shown:
            player.page.get_by_text(text).first.wait_for()

    return opened


day_board = _in_a_crowd("daily", "Share", "Show more")


def after_a_daily(player):
    _in_a_crowd("games", "Ranked: ")(player)
    player.page.get_by_role("link", name="Daily of").last.tap()
    player.page.get_by_text("%, rank").wait_for()


def deal_by_deal(player):
    _in_a_crowd("daily/{today}/deals/{club[id]}")(player)
    player.page.get_by_text("Deal 4").tap()
    player.page.locator("[open] .reached summary").first.tap()


def board_offline(player):
    _in_a_crowd("daily/{today}/day/{club[id]}", "All-robot table")(player)
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.reload()
    player.page.get_by_text("how it stood").wait_for()


def reporting(player):
    day_board(player)
    player.page.locator(".who button").first.tap()


def club(player):
    _in_a_crowd("club/{club[id]}")(player)
    player.page.get_by_role("button", name="Remove").last.tap()


BOARDS = {
    "daily-to-play": _in_a_crowd("daily", "Play the Daily", "Show more", owner=False),
    "after-a-daily": after_a_daily,
    "day-board": day_board,
    "reporting": reporting,
    "deal-by-deal": deal_by_deal,
    "week-board": _in_a_crowd("daily/{today}/week", "Show more"),
    "board-offline": board_offline,
    "archive": _in_a_crowd("daily/archive", "%"),
    "my-record": _in_a_crowd("daily/record", "Day streak"),
    "clubs": _in_a_crowd("club", "you own it"),
    "club": club,
    "invitation": _in_a_crowd("club/join/{club[invitation]}", "Join the club", owner=False),
}
