"""The page tells what happened, whoever was looking and however it arrived."""

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import Bridge, abreast, ship, to_shooting

SLOW = {"speed": 2}
WATCH_THE_PHASES = """
window.phases = [];
new MutationObserver(() => {
  const phase = document.querySelector(".battle")?.dataset.phase;
  if (phase && phase !== phases.at(-1)) phases.push(phase);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
"""
# Each view lists its ships in another order, and leaves out some with their classes. The
# socket is made to ask for whole envelopes, so that there are ships to shuffle in every one.
SHUFFLE_AND_THIN = """(hidden) => {
  const [parse, send] = [JSON.parse, WebSocket.prototype.send];
  WebSocket.prototype.send = function (hello) {
    send.call(this, JSON.stringify({ ...parse(hello), changes: undefined }));
  };
  JSON.parse = (text) => {
    const read = parse(text);
    const { view, version } = read ?? {};
    if (!view?.ships || !read.step) return read;
    const ships = view.ships.filter(({ name }) => !hidden.includes(name)).reverse();
    view.ships = ships.map((_, index) => ships[(index + version) % ships.length]);
    view.classes = Object.fromEntries(ships.map((ship) => [ship.class, view.classes[ship.class]]));
    return read;
  };
}"""


def animated(open_page):
    page = open_page(reduced_motion="no-preference")
    page.add_init_script(WATCH_THE_PHASES)
    return page


def torpedo_on_its_way(command, page=None, battle=None, blue=None):
    """Repulse's torpedo will hit Renown in the second move, which is now awaited."""
    game, bridge = command(battle or abreast(apart=14), page)
    game.all_order("move", blue={"Renown": SLOW}, red={"Repulse": SLOW | {"torpedoes": [270]}})
    game.all_order("shoot", blue=blue or {})
    bridge.wait_for("moving", 2)
    return game, bridge


def allies(command):
    ships = [
        ship("Ajax", "blue", 80, 30),
        ship("Exeter", "blue", 80, 60, captain="bell"),
        ship("Admiral Graf Spee", "red", 115, 60),
    ]
    return command({"ships": ships})


def ask_to_resign(bridge):
    bridge.press("Menu", "Resign")
    return bridge.page.get_by_role("dialog")


@pytest.mark.parametrize(
    ("fired", "button"),
    [([{"bearing": 90, "range": 30}], "Move and fire again"), ([], "Move and hold fire")],
)
def test_the_move_is_reported_with_the_shooting_that_followed_it_unasked(
    command, phone, fired, button
):
    game, bridge = torpedo_on_its_way(command, blue={"Renown": fired})
    bridge.send(button)
    game.order("red", "move")
    torpedoed = game.ships("blue")["Renown"]["damage"]
    game.order("red", "shoot", Repulse=[{"bearing": 270, "range": 14.5, "shells": 1}])
    shelled = game.ships("blue")["Renown"]["damage"] - torpedoed
    bridge.wait_for("moving", 3)
    for words in (
        "Renown is torpedoed.",
        f"takes {torpedoed:,} damage",
        f"takes {shelled:,} damage",
    ):
        expect(bridge.report).to_contain_text(words)

    story = bridge.report.text_content()
    bridge.page.reload()
    for reader in (bridge, Bridge(phone()).sit(game, "blue")):
        expect(reader.report).to_have_text(story)
        reader.press("Log")
        expect(reader.page.locator(".reading")).to_contain_text(
            "Turn 2A torpedo from Repulse hit Renown."
        )


def test_phases_that_arrive_together_are_each_played_in_turn(command, desktop):
    game, bridge = command(abreast(), animated(desktop))
    to_shooting(game, bridge)
    bridge.lay(52.2)
    bridge.send("Fire")
    game.order("red", "shoot")
    bridge.wait_for("moving", 2)
    game.call("POST", "/actions", "red", json={"type": "move", "then": "hold-fire"})
    bridge.send("Move and fire again")
    bridge.wait_for("moving", 3)
    by_hand = ["moved", "shooting", "measured", "moving"]
    in_one_envelope = ["moved", "measured", "moving"]
    assert bridge.page.evaluate("phases") == ["moving", *by_hand, *in_one_envelope]
    expect(bridge.report).to_contain_text("1 hit on Repulse")


def test_phases_that_arrive_during_a_film_wait_for_it_and_so_does_the_ending(command, desktop):
    game, bridge = command(abreast(last_turn=1), animated(desktop))
    bridge.page.clock.install()
    bridge.page.clock.pause_at("2100-01-01")
    game.all_order("move")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 52.2}]})
    expect(bridge.page).to_have_title("No winner · Pratt’s wargame · Weathergage")
    for film in ("moved", "measured"):
        bridge.wait_for(film)
        expect(bridge.page.locator("#ending")).to_have_count(0)
        bridge.page.keyboard.press("Escape")
    expect(bridge.page.locator("#ending")).to_contain_text("Night fell.")
    expect(bridge.report).to_contain_text("1 hit on Repulse")


def test_firing_again_does_not_need_the_page(command):
    line = [ship(name, "blue", 80, y, division="Van") for name, y in (("Hood", 40), ("Lion", 20))]
    game, bridge = command({"ships": [*line, ship("Repulse", "red", 130, 30)]})
    to_shooting(game, bridge)
    bridge.press("One target")
    bridge.lay(30)
    bridge.send("Fire")
    game.order("red", "shoot")
    bridge.send("Move and fire again")
    bridge.page.close()
    game.order("red", "move")
    game.order("red", "shoot")
    assert {salvo["by"] for salvo in game.view("blue")["log"] if salvo["turn"] == 2} == {
        "Hood",
        "Lion",
    }


def test_lost_tubes_are_reported_and_a_share_of_damage_is_the_same_everywhere(api, command):
    [card] = api.post("/api/v1/pratt/cards", json={"ships": ["Renown"]}).json()
    battle = abreast(apart=14, last_turn=2)
    battle["ships"][0]["damage"] = round(0.443 * card["points"])
    game, bridge = torpedo_on_its_way(command, battle=battle)
    game.all_order("move")
    expect(bridge.report).to_contain_text("and 1 torpedo tube.")
    expect(bridge.page.locator(".damage-gauge")).to_contain_text("(64.3%)")
    game.all_order("shoot")
    expect(bridge.page.locator("#ending")).to_contain_text("Blue 64.3%")
    fleet = bridge.page.locator('.fleet[data-side="blue"]')
    expect(fleet.locator("h3")).to_contain_text("64.3% damaged")
    expect(fleet.locator(".damage-gauge")).to_contain_text("(64.3%)")


def test_an_allys_resignation_is_told_and_leaves_the_heirs_range_to_one_ship(command, desktop):
    game, blue = allies(command)
    game.all_order("move")
    bell, red = (Bridge(desktop()).sit(game, seat) for seat in ("bell", "red"))
    red.press("Log")
    bell.wait_for("shooting")
    bell.page.keyboard.type("3")

    dialog = ask_to_resign(blue)
    expect(dialog).to_contain_text("Your ships pass to Bell, and your side fights on.")
    dialog.get_by_role("button", name="Resign").click()
    expect(bell.report).to_have_text("Blue has resigned. You now command Ajax.")
    expect(red.page.locator(".toast")).to_have_text("Blue has resigned. Bell now commands Ajax.")
    expect(blue.report).to_contain_text("You have resigned.")
    blue.press("Menu")
    expect(blue.page.get_by_role("link", name="Rules")).to_be_visible()
    expect(blue.button("Resign")).to_have_count(0)

    bell.page.keyboard.type("6")
    bell.page.reload()
    expect(bell.field("Range")).to_have_value("36")
    expect(ask_to_resign(bell)).to_contain_text("so your side loses")
    bell.press("Cancel", "Fire")
    bell.send("Send anyway")
    orders = game.view("bell")["orders"]
    ranges = {name: [arrow["range"] for arrow in arrows] for name, arrows in orders.items()}
    assert ranges == {"Exeter": [36], "Ajax": []}


@pytest.mark.parametrize("hidden", [["König"], ["König", "Derfflinger"]])
def test_ships_may_be_listed_in_any_order_or_not_at_all(command, desktop, hidden):
    van = ["Orion", "Lion", "Iron Duke"]
    ships = [ship(name, "blue", 100, 100 - 13 * n, division="Van") for n, name in enumerate(van)]
    ships += [ship("König", "red", 140, 100), ship("Derfflinger", "red", 140, 80)]
    page = animated(desktop)
    page.add_init_script(f"({SHUFFLE_AND_THIN})({hidden})")
    game, bridge = command({"ships": ships}, page)
    game.all_order("move", red={"Derfflinger": {"torpedoes": [270]}})
    bridge.lay(44)
    bridge.field("Bearing").fill("90")
    bridge.send("Fire")
    assert game.view("blue")["orders"]["Orion"][0]["range"] == 44
    game.order("red", "shoot", König=[{"bearing": 270, "range": 42}])
    expect(bridge.report).to_contain_text("Orion takes")
    assert bridge.tags().keys().isdisjoint(hidden)
    for sheet in ("Log", "Cards", "Briefing", "Orders"):
        bridge.press(sheet)
    bridge.field("Turn").fill("30")
    bridge.send("Move")
    turns = {name: sum(move["turns"]) for name, move in game.view("blue")["orders"].items()}
    assert turns == pytest.approx({"Orion": 30, "Lion": 0, "Iron Duke": 0}, abs=3)
