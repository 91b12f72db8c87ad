"""The browser keeps every seat, each tab obeys its address, and no page goes stale."""

from playwright.sync_api import expect

from tests.service.console.window import DESKTOP, on_both
from tests.support.client import hit, ok, pony


def title(window):
    return window.page.get_by_role("heading", level=1)


def entered(window, server, client, name="Thistledown"):
    expect(title(window.enter(server, client))).to_have_text(name)
    return window.page.url


def change(gm, seat, **changes):
    ok(gm.request("PATCH", f"/seats/{seat.seat_id}", json=changes))


@on_both
def test_every_seat_is_kept_and_listed_and_each_bookmark_opens_its_own(server, window):
    campaigns = {name: server.campaign(name=name) for name in ("Ash", "Birch", "Cedar")}
    tab = window(campaigns["Ash"])
    bookmarks = {name: entered(tab, server, gm, name) for name, gm in campaigns.items()}
    entered(tab, server, campaigns["Ash"].seat("player"), "Ash")

    later = tab.new_tab()
    for name, bookmark in bookmarks.items():
        later.page.goto(bookmark)
        expect(title(later)).to_have_text(name)
        expect(later.button("Redo")).to_be_visible()
    later.go_to("All campaigns")
    seats = later.page.get_by_role("region", name="Seats in this browser").get_by_role("link")
    expect(seats).to_have_text(["Ash as GM", "Ash as Sam", "Birch as GM", "Cedar as GM"])


def test_signing_out_ends_that_seat_in_every_tab_and_no_other(bridge, server, window):
    gm = window(bridge)
    player, again, admin, other_admin = (gm.new_tab() for _ in range(4))
    again.page.goto(entered(player, server, bridge.seat("player", "rosie")))
    expect(again.card("Rosie")).to_be_visible()
    for tab in (admin, other_admin):
        expect(tab.enter(server, server.admin).button("New campaign")).to_be_visible()
    for tab, twin in ((player, again), (admin, other_admin)):
        tab.press("Sign out")
        tab.submit()
        expect(twin.button("Sign in")).to_be_visible()
    gm.page.reload()
    expect(gm.button("Redo")).to_be_visible()


@on_both
def test_a_revoked_players_tab_never_reopens_as_the_gm(bridge, server, window):
    gm, sam = window(bridge), bridge.seat("player", "rosie")
    expect(gm.card("Rosie")).to_be_visible()
    entered(player := gm.new_tab(), server, sam)
    gm.expect_failed_requests(401)
    bridge.request("DELETE", f"/seats/{sam.seat_id}")
    expect(player.page.get_by_role("alert")).to_contain_text("revoked")
    player.page.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("not signed in to that seat")
    expect(player.enter(server, sam).page.get_by_role("alert")).to_contain_text("revoked")
    player.page.reload()
    expect(player.button("Sign in")).to_be_visible()


def test_a_seat_is_given_a_new_link(bridge, window):
    gm, player = window(bridge), window(bridge.seat("player", "rosie"))
    player.expect_failed_requests(401)
    expect(player.card("Rosie")).to_be_visible()
    gm.go_to("Seats")
    gm.press("New link Sam")
    gm.submit()
    expect(player.page.get_by_role("alert")).to_contain_text("new link")
    player.page.get_by_label("Your link or token").fill(gm.field("Link").input_value())
    player.press("Sign in")
    expect(player.card("Rosie")).to_contain_text("Yours")


def test_a_new_link_for_a_gm_says_what_ended_with_the_old_one(bridge, window):
    helper = bridge.seat("gm", name="Helper")
    helper.seat("gm", name="Back door")
    helper.request("POST", "/webhooks", json={"url": "http://127.0.0.1:1/", "name": "Spy"}).raise_for_status()
    gm = window(bridge)
    gm.go_to("Seats")
    gm.press("New link Helper")
    gm.submit()
    expect(gm.dialog).to_contain_text("Webhooks deleted with the old link: Spy.GMs' seats revoked with it: Back door.")


def test_the_seat_that_the_first_release_remembered_still_opens(bridge, server, window):
    tab = window(bridge, DESKTOP)
    expect(tab.card("Rosie")).to_be_visible()
    tab.page.evaluate("token => { localStorage.clear(); localStorage['retcon.token'] = token }", bridge.token)
    tab.page.goto(server.url)
    expect(tab.card("Rosie")).to_be_visible()


@on_both
def test_a_character_moves_between_seats_at_once(bridge, window):
    player = window(bridge.seat("player", "rosie"))
    bridge.seat("player", "flint", name="Kit")
    gm = window(bridge)
    expect(player.card("Rosie")).to_contain_text("Yours")
    gm.go_to("Seats")
    gm.press("Change Kit")
    gm.choose("Characters", "Rosie")
    gm.submit()
    # Sooner than the stream's next keep-alive.
    expect(player.card("Rosie")).not_to_contain_text("Yours", timeout=7000)
    expect(gm.page.locator(".seats .hint")).to_have_text(["", "", "Flint, Rosie"])


@on_both
def test_what_a_seat_sees_follows_its_role(bridge, window):
    bridge.play(pony("Troll", kind="npc", hidden=True))
    sam = bridge.seat("player", "rosie")
    tab = window(sam)
    expect(tab.card("Rosie")).to_be_visible()
    change(bridge, sam, role="gm")
    expect(tab.card("Troll")).to_be_visible()
    expect(tab.button("Redo")).to_be_visible()
    change(bridge, sam, role="viewer")
    expect(tab.button("Undo")).to_have_count(0)
    expect(tab.entry(5)).to_be_visible()
    assert "troll" not in tab.page.content().lower()


def test_a_page_that_is_opened_during_an_outage_fills_in_afterwards(bridge, window):
    gm = window(bridge)
    gm.expect_failed_requests("ERR_INTERNET_DISCONNECTED")
    expect(gm.entry(5)).to_be_visible()
    for view, sign in (("Seats", "Invite"), ("Audit", "Verify the log")):
        gm.page.context.set_offline(True)
        expect(gm.page.get_by_text("Connection lost")).to_be_visible()
        gm.go_to(view)
        gm.page.wait_for_timeout(1000)
        gm.page.context.set_offline(False)
        expect(gm.button(sign)).to_be_visible()
        expect(gm.page.get_by_text("Connection lost")).to_be_hidden()


def test_a_rewind_goes_ahead_after_someone_else_has_acted(bridge, window):
    bridge.play(hit("rosie", amount=5))
    gm = window(bridge)
    gm.expect_failed_requests(412)
    gm.from_entry(5, "Rewind to here")
    expect(gm.button("Rewind")).to_be_visible()
    bridge.play(hit("rosie", amount=6))
    gm.press("Rewind")
    expect(gm.refusal).to_contain_text("Play moved on")
    gm.press("Rewind")
    expect(gm.level("Rosie", "Fortitude")).to_have_text("21")


def test_the_console_works_below_a_path(bridge, server, window):
    def proxy(route):
        inside = route.request.url.replace("/games/retcon/", "/", 1)
        return route.abort() if inside == route.request.url else route.continue_(url=inside)

    gm = window(bridge, DESKTOP)
    expect(gm.entry(1)).to_be_visible()
    gm.expect_failed_requests("icon.svg")  # The browser fetches this past the test's proxy.
    gm.page.goto("about:blank")
    gm.page.route("**/*", proxy)
    gm.page.goto(f"{server.url}/games/retcon/#token={bridge.token}")
    expect(gm.entry(5)).to_be_visible()
    bridge.play(hit("rosie", amount=4))
    expect(gm.level("Rosie", "Fortitude")).to_have_text("17")
    gm.go_to("Seats")
    gm.press("Show the link GM")
    expect(gm.field("Link")).to_have_value(f"{server.url}/games/retcon/#token={bridge.token}")
