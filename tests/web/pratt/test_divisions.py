"""A division is ordered as one, and the server is told an ordinary order for each of its ships."""

import math
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.lag import block_actions, unblock_actions
from tests.web.pratt.bridge import Bridge, ship, to_shooting, true_bearing, true_range
from tests.web.support import assert_accessible

VAN = ["Orion", "Monarch", "Conqueror", "Thunderer"]
FOES = ["König", "Markgraf", "Kronprinz", "Kaiser"]
GAP = 11.62  # Two of their lengths.


def lines(apart=50, stagger=0, **particulars):
    """Two lines of four steam north. Each red ship lies `stagger` farther off than the last."""
    blues = [
        ship(name, "blue", 100, 100 - GAP * n, division="Van", **particulars.get(name, {}))
        for n, name in enumerate(VAN)
    ]
    reds = [
        ship(name, "red", 100 + apart + stagger * n, 100 - GAP * n) for n, name in enumerate(FOES)
    ]
    return {"ships": blues + reds, "floor": [400, 400]}


def steam(game, bridge, turns=1):
    """Blue's orders are the page's. Nobody fires."""
    for _ in range(turns):
        turn = game.view()["turn"]
        bridge.send("Move")
        game.order("red", "move")
        game.all_order("shoot")
        bridge.wait_for("moving", turn + 1)
    return [game.ships("blue")[name] for name in VAN]


def fire(game, bridge):
    """What each of blue's ships hit."""
    bridge.send("Fire")
    game.order("red", "shoot")
    view = game.view("blue")
    bridge.wait_for("moving", view["turn"])
    last = [salvo for salvo in view["log"] if salvo["turn"] == view["turn"] - 1]
    return {salvo["by"]: "".join(salvo["hits"]) for salvo in last}


def place(each):
    return each["x"], each["y"]


def gaps(ships):
    return [math.dist(place(one), place(next_)) for one, next_ in pairwise(ships)]


def test_in_succession_each_turns_where_the_leader_did_and_keeps_her_distance(command):
    game, bridge = command(lines())
    bridge.field("Turn").fill("-90")
    leader, *rest = steam(game, bridge)
    assert [each["heading"] for each in rest] == [0, 0, 0]
    bridge.page.reload()
    ships = steam(game, bridge, 8)
    assert [each["heading"] for each in ships] == pytest.approx([270] * 4, abs=2)
    assert [each["y"] for each in ships] == pytest.approx([leader["y"]] * 4, abs=0.3)
    assert gaps(ships) == pytest.approx([GAP] * 3, abs=0.5)


def test_together_all_turn_at_once_and_after_turning_about_the_last_leads(command):
    game, bridge = command(lines())
    bridge.press("Together")
    for heading in (90, 180):
        bridge.field("Turn").fill("90")
        ships = steam(game, bridge)
        assert [each["heading"] for each in ships] == [heading] * 4
    assert gaps(ships) == pytest.approx([GAP] * 3)
    bridge.press("In succession")
    bridge.field("Turn").fill("40")
    assert [each["heading"] for each in steam(game, bridge)] == [180, 180, 180, 220]


def test_ships_out_of_station_regain_it(command):
    battle = lines()
    for start, (east, north, heading) in zip(
        battle["ships"][1:4], [(4, 3, 20), (-5, 4, 0), (2, -3, 330)], strict=True
    ):
        start |= {"x": start["x"] + east, "y": start["y"] + north, "heading": heading}
    game, bridge = command(battle)
    bridge.field("Speed").fill("16")
    ships = steam(game, bridge, 6)
    assert [each["x"] for each in ships] == pytest.approx([100] * 4, abs=0.3)
    assert gaps(ships) == pytest.approx([GAP] * 3, abs=0.5)


@pytest.mark.parametrize(("share", "leader", "knots"), [(0.2, "Orion", 17), (0.6, "Monarch", 21)])
def test_a_division_waits_for_a_damaged_ship_but_not_for_a_cripple(
    api, command, share, leader, knots
):
    [card] = api.post("/api/v1/pratt/cards", json={"ships": ["Orion"]}).json()
    game, bridge = command(lines(Orion={"damage": round(share * card["points"])}))
    bridge.field("Turn").fill("30")
    bridge.send("Move")
    assert game.view("blue")["orders"][leader] == {"speed": knots, "turns": [30], "torpedoes": []}


def test_a_division_takes_one_target_at_the_spot_that_was_guessed(command):
    game, bridge = command(lines(apart=40))
    to_shooting(game, bridge)
    bridge.press("One target")
    ships = game.ships()
    bridge.lay(true_range(ships["Orion"], ships["König"]), interval=0)
    assert fire(game, bridge) == dict.fromkeys(VAN, "König")


def test_a_division_pairs_off_and_each_ship_corrects_from_her_own_fall_of_shot(command):
    game, bridge = command(lines(stagger=3))
    hit = []
    for _ in range(3):
        to_shooting(game, bridge)
        bridge.lay(54.6)
        hit.append(fire(game, bridge))
    assert list(hit[0].values()) == ["König", "Markgraf", "", ""]
    assert hit[-1] == dict(zip(VAN, FOES, strict=True))


@pytest.mark.parametrize("firing", ["One target", "Pair off"])
def test_no_followers_range_is_measured_to_the_enemy(command, firing):
    def ranges(apart):
        game, bridge = command(lines(apart))
        to_shooting(game, bridge)
        bridge.press(firing)
        bridge.lay(55)
        bridge.send("Fire")
        return [arrows[0]["range"] for arrows in game.view("blue")["orders"].values()]

    assert ranges(45) == ranges(65)


def test_one_ship_takes_her_own_orders_for_a_phase_or_is_detached_for_good(command):
    game, bridge = command(lines())
    bridge.press("Single ships")
    bridge.take_in_hand("Thunderer")
    bridge.field("Turn").fill("20")
    assert [each["heading"] for each in steam(game, bridge)] == [0, 0, 0, 20]
    assert steam(game, bridge, 4)[-1]["x"] == pytest.approx(100, abs=0.3)

    bridge.press("Single ships")
    bridge.take_in_hand("Thunderer")
    bridge.press("Detach")
    bridge.field("Turn").fill("45")
    assert steam(game, bridge, 3)[-1]["heading"] == pytest.approx(45, abs=2)
    bridge.field("Select Van too").click()
    bridge.press("Form a division")
    expect(bridge.page.locator(".squadron .name")).to_have_text(["Van 421 kn"])


def test_ships_that_began_in_no_division_can_form_one(command):
    battle = lines()
    for start in battle["ships"]:
        start.pop("division", None)
    game, bridge = command(battle)
    bridge.field("All ships").click()
    bridge.press("Form a division")
    expect(bridge.prompt).to_contain_text("Orion’s division")
    bridge.field("Turn").fill("30")
    assert [each["heading"] for each in steam(game, bridge)] == [30, 0, 0, 0]


def test_a_division_is_handed_to_the_computer_and_taken_back(command, phone):
    game, bridge = command(lines(), phone())
    bridge.press("Hand to the computer…", "Admiral")
    expect(bridge.field("Turn")).to_have_count(0)
    assert_accessible(bridge.page)
    bridge.send("Move")
    assert list(game.view("blue")["orders"]) == VAN
    game.order("red", "move")
    bridge.page.reload()
    expect(bridge.field("Range")).to_have_count(0)
    assert fire(game, bridge).keys() == set(VAN)

    bridge.press("Take it back")
    bridge.field("Turn").fill("-10")
    bridge.send("Move")
    orders = game.view("blue")["orders"]
    assert orders["Orion"]["turns"] == [-10]
    assert min(order["speed"] for order in orders.values()) >= 10


def test_a_second_tab_neither_undoes_a_standing_order_nor_ignores_it(command):
    game, bridge = command(lines())
    other = Bridge(bridge.page.context.new_page()).sit(game, "blue")
    other.wait_for("moving")
    bridge.press("Together")
    other.field("Turn").fill("30")
    assert [each["heading"] for each in steam(game, other)] == [30] * 4


def test_fire_is_led_by_a_ship_whose_guns_reach(command):
    battle = lines()
    battle["ships"].insert(0, ship("Nestor", "blue", 100, 110, division="Van"))
    game, bridge = command(battle)
    to_shooting(game, bridge)
    bridge.lay(54.6)
    assert fire(game, bridge) == dict(zip(VAN, FOES, strict=True))


def test_a_division_that_is_handed_over_has_its_orders_wait_for_the_network_too(
    command, console_errors
):
    game, bridge = command(lines())
    bridge.press("Hand to the computer…", "Cadet")
    block_actions(bridge.page)
    bridge.press("Move")
    bridge.page.reload()
    expect(bridge.page.locator("#outbox")).to_contain_text("Orders to move")
    assert game.view("blue")["orders"] is None
    with bridge.page.expect_response("**/actions"):
        unblock_actions(bridge.page)
    assert list(game.view("blue")["orders"]) == VAN
    console_errors.clear()


def test_a_turn_of_jutland_with_new_orders_for_every_division_takes_a_dozen_actions(command):
    game, bridge = command("jutland")
    keys = bridge.page.keyboard
    before = game.ships("blue")
    actions = [
        lambda: bridge.field("Turn").fill("20"),
        lambda: bridge.take_in_hand("Light forces"),
        lambda: bridge.field("Turn").fill("-30"),
        lambda: bridge.take_in_hand("Battle line"),
        lambda: bridge.press("S-turn to port"),
        lambda: (bridge.send("Move"), game.order("red", "move"), bridge.wait_for("shooting")),
        lambda: keys.type("60\n"),
        lambda: keys.type("24\n"),
        lambda: keys.type("65\n"),
        lambda: bridge.send("Fire"),
    ]
    for action in actions:
        action()
    view = game.view("blue")
    own = {name for name, each in before.items() if each["side"] == "blue"}
    assert view["last_orders"]["move"].keys() == own
    assert sum(bool(arrows) for arrows in view["orders"].values()) > 20


def test_a_fleets_report_is_folded_on_a_phone_and_leaves_the_helm_in_view(command, phone):
    game, bridge = command(lines(), phone())
    to_shooting(game, bridge)
    volley = {name: [{"bearing": 270, "range": 54}] for name in FOES}
    game.all_order("shoot", red=volley)
    bridge.wait_for("moving", 2)
    last = bridge.report.get_by_text("Thunderer takes")
    expect(last).to_be_hidden()
    expect(bridge.field("Turn")).to_be_in_viewport(ratio=1)
    assert_accessible(bridge.page)
    bridge.report.locator("summary").tap()
    bridge.press("Slower")
    expect(last).to_be_visible()


def test_the_loss_of_the_leader_is_the_headline_and_the_next_ship_leads_on(api, command, phone):
    [card] = api.post("/api/v1/pratt/cards", json={"ships": ["Orion"]}).json()
    game, bridge = command(lines(45, Orion={"damage": round(card["points"] * 0.3)}), phone())
    bridge.field("Turn").fill("-60")
    steam(game, bridge, 4)
    bridge.send("Move")
    game.order("red", "move")
    ships = game.ships()
    volley = {
        name: [
            {
                "bearing": true_bearing(ships[name], ships["Orion"]),
                "range": true_range(ships[name], ships["Orion"]),
                "interval": 0,
            }
        ]
        for name in FOES[:3]
    }
    game.all_order("shoot", red=volley, blue={"Monarch": [{"bearing": 0, "range": 30}]})
    expect(bridge.report.locator("summary")).to_contain_text("Orion is wrecked.")
    assert [each["heading"] for each in steam(game, bridge, 6)[1:]] == pytest.approx(
        [300] * 3, abs=3
    )


def test_a_second_device_commands_the_division_with_no_papers_of_its_own(command, phone):
    game, bridge = command(lines())
    bridge.field("Turn").fill("30")
    steam(game, bridge)
    ships = steam(game, Bridge(phone()).sit(game, "blue"), 9)
    assert [each["heading"] for each in ships] == pytest.approx([30] * 4, abs=3)
