"""A tournament's games on the replay page: as they were, and as each bot saw them."""

import copy
import json

import pytest
from playwright.sync_api import expect

from tests.web.bot_records import NIGHT, answering, open_record, record_of
from tests.web.pratt.bridge import Bridge
from tests.web.support import assert_accessible

FLEET = {"Carrier": "A1-E1", "Battleship": "A2-D2", "Destroyer": "A3-C3"}
FLEET |= {"Submarine": "A4-C4", "Patrol Boat": "A5-B5"}
SALVO = ["J1", "J2", "J3", "J4", "J5"]


@pytest.fixture(scope="module")
def salvos():
    """Blue places, fires one salvo, and then forgets to speak JSON."""
    actions = [{"type": "place", "ships": FLEET}, {"type": "fire", "squares": SALVO}]
    return record_of(answering(*map(json.dumps, actions), "oops"), "cadet", variant="salvo")


@pytest.fixture(scope="module")
def night():
    return record_of("cadet", "cadet", game="pratt", scenario=NIGHT)


def opened(page, record):
    page.goto("/replay")
    open_record(page, record)
    return page


def see_as(page, side):
    page.get_by_role("button", name=f"As {side} saw it").click()


@pytest.mark.parametrize("game", ["battleships", "pratt"])
@pytest.mark.parametrize("opponent", ["commander", "true"], ids=["fought", "forfeited"])
def test_a_tournaments_record_replays(desktop, game, opponent):
    record = record_of("cadet", opponent, game=game)
    page = opened(desktop(), record)
    page.get_by_role("slider").press("End")
    winner = {"blue": "cadet", "red": opponent}[record["outcome"]["winner"]]
    expect(page.locator(".caption")).to_contain_text(f"{winner} wins")
    if opponent == "true":
        expect(page.locator(".caption")).to_contain_text("true forfeited.")
        expect(page.locator(".exchange").first).to_contain_text("it ended before answering")


def test_battleships_as_a_bot_saw_it_with_its_log_and_its_forfeit(salvos, phone):
    page = opened(phone(), salvos)
    slider, card = page.get_by_role("slider"), page.locator(".exchange")
    own, enemy = page.locator(".waters[data-side=blue]"), page.locator(".waters[data-side=red]")
    expect(card.locator("h2")).to_have_text(["Turn 0, placing"] * 2)

    shots = salvos["history"]["shots"]
    step = next(number for number, shot in enumerate(shots, 1) if shot["square"] == "J3")
    slider.fill(str(step))
    expect(enemy.locator(".ship")).to_have_count(5)
    see_as(page, "Blue")
    expect(slider).to_have_value(str(step))
    expect(own.locator(".ship")).to_have_count(5)
    expect(enemy.locator(".ship, .miss, .hit")).to_have_count(0)
    expect(enemy.locator(".aimed")).to_have_count(len(SALVO))
    expect(card.get_by_role("group", name="Log")).to_have_text("№ 2")

    page.keyboard.press("End")
    turn = salvos["forfeit"]["turn"]
    expect(enemy.locator(".miss, .hit, .sunk")).to_have_count(len(SALVO))
    expect(card.locator(".fault")).to_contain_text(salvos["forfeit"]["detail"])
    expect(card.get_by_role("group", name="Answer")).to_have_text("oops")
    expect(card).to_contain_text(f"weathergage rerun game-0001.json --side blue --turn {turn} ")
    assert_accessible(page)

    see_as(page, "Red")
    expect(card.locator("h2")).to_have_text(f"Turn {turn - 1} (its latest)")
    expect(own.locator(".ship")).to_have_count(0)


def test_a_log_stays_text(salvos, desktop):
    record = copy.deepcopy(salvos)
    record["exchanges"][0]["log"] = "<img src=x>\x1b[31m\tred\r\n\u202eover\rwritten"
    log = opened(desktop(), record).get_by_role("group", name="Log").first
    assert log.text_content() == "<img src=x>\\x1b[31m\tred\r\n\\u202eover\\x0dwritten"


def test_a_battle_is_drawn_from_the_captains_own_envelope(night, desktop):
    record = copy.deepcopy(night)
    sent = [each["envelope"] for each in record["exchanges"] if each["seat"] == "Anson"]
    # Only this envelope has the name, so nothing else can have put it on the floor.
    next(each for each in sent[1]["view"]["ships"] if each["side"] == "red")["name"] = "Stranger"
    bridge = Bridge(desktop(permissions=["clipboard-read"], color_scheme="dark"))
    page = opened(bridge.page, record)
    bridge.press("Step forward")
    expect(page.locator(".exchange h2").first).to_have_text("Turn 1, shooting")
    truth = bridge.tags()
    assert "Exeter" in truth

    see_as(page, "Blue")
    seen = bridge.tags()
    assert seen.keys() == {"Renown", "Ajax", "Repulse"}
    assert seen["Repulse"] != truth["Repulse"]
    page.get_by_role("combobox", name="Captain").select_option("Anson")
    assert bridge.tags().keys() == {"Renown", "Ajax", "Stranger"}
    assert_accessible(page)

    bridge.press("Envelope", "Copy as one line")
    expect(page.get_by_text("Copied.")).to_be_visible()
    kept = {key: sent[0]["view"][key] for key in sent[1].pop("unchanged")}
    assert "rules" in kept
    copied = json.loads(page.evaluate("navigator.clipboard.readText()"))
    assert copied == sent[1] | {"view": kept | sent[1]["view"]}

    bridge.press("Close", "Fleets")
    expect(page.locator(".tabs button")).to_have_text(["Log", "Fleets", "Cards"])
    expect(page.locator(".fleet i")).to_have_text(["Renown", "Ajax", "Stranger"])


def test_one_record_after_another(salvos, night, desktop):
    page = opened(desktop(), salvos)
    see_as(page, "Red")
    open_record(page, night)
    expect(page.locator(".floor")).to_be_visible()
    expect(page.locator("link[href$='battleships/page.css']")).to_have_count(0)

    for record, key in [(salvos, "shots"), (night, "ships")]:
        damaged = copy.deepcopy(record)
        del damaged["exchanges"][1]["envelope"]["view"][key]
        open_record(page, damaged)
        expect(page.get_by_role("alert")).to_have_text(
            f"The record is damaged. “exchanges.1.envelope.view.{key}” is missing or wrong."
        )

    open_record(page, {key: value for key, value in salvos.items() if key != "exchanges"})
    expect(page.locator(".ship")).to_have_count(10)
    expect(page.locator(".pictures, .exchange")).to_have_count(0)
