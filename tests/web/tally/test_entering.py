"""Making entries while the network, another referee or a thumb misbehaves."""

import re

from playwright.sync_api import expect

from tests.pratt.tally.support import END_PHASE, enlist, hits, launch
from tests.web.lag import held_up, release_answers, withhold_answers
from tests.web.tally.support import (
    await_answers,
    end,
    enter_hits,
    enter_launch,
    new_tally,
    outage,
    press,
    region,
    sit_down,
    tap,
)


def logged(game, *keys):
    entries = game.envelope("referee")["view"]["entries"]
    return [tuple(entry.get(key) for key in keys) for entry in entries]


def test_an_entry_begun_as_another_referee_ends_the_phase_counts_in_it(api, desktop):
    game = new_tally(api)
    game.act("referee", END_PHASE)
    referee = sit_down(desktop(), game)
    tap(referee, "Shooter", "Anson")
    tap(referee, "Within 41 inches?", "Yes")
    game.act("referee", END_PHASE)
    expect(referee.get_by_label("Counts in").locator(":checked")).to_have_text(
        "Turn 1, shooting (late: counts at once)"
    )
    referee.keyboard.type("11")
    expect(referee.get_by_text("She has only 10 to fire.")).to_be_visible()
    referee.keyboard.type("1\n")
    expect(region(referee, "Log")).to_contain_text(re.compile("Turn 1, shooting.*counted"))
    assert game.envelope("referee")["view"]["ships"][2]["damage"] == 6_260


def test_the_keys_never_move(api, phone):
    game = new_tally(api)
    referee = sit_down(phone(), game)
    key = referee.locator(".keypad button").nth(11)
    places = [key.bounding_box()]

    def measure_after(action, words):
        game.act("referee", action)
        expect(referee.locator(".tally")).to_contain_text(words)
        places.append(key.bounding_box())

    measure_after(END_PHASE, "Shooter")
    measure_after(hits(4), "1 pending")
    measure_after(END_PHASE, "read out")
    for name in ("York", "Admiral Graf Spee", "Prince of Wales"):
        measure_after(enlist(name=name), name)
    measure_after(END_PHASE, "Shooter")
    referee.get_by_label("Shooter").select_option("York")
    with outage(referee):
        places.append(key.bounding_box())
        expect(key).to_be_in_viewport(ratio=1)
    assert places == [places[0]] * 9


def test_nothing_waits_for_a_slow_answer_and_entries_keep_their_order(api, desktop):
    referee = sit_down(withhold_answers(desktop()), new_tally(api))
    end(referee, "moving")
    press(referee, "End shooting")
    release_answers(referee)
    expect(referee.get_by_role("heading", name="Turn 2 · Moving")).to_be_visible()
    with held_up(referee, "**/actions", lambda: enter_launch(referee, "2 torpedoes")):
        enter_launch(referee, "1 torpedo")
    expect(region(referee, "Log")).to_contain_text(
        re.compile("2Scout launches 1.*1Scout launches 2")
    )


def test_a_referee_carries_on_unheard_and_a_reload_loses_nothing(api, phone):
    game = new_tally(api)
    game.act("referee", launch(2))
    referee = sit_down(phone(), game)
    with outage(referee):
        press(referee, "Undo entry 1")
        end(referee, "moving")
        enter_hits(referee, "4 hits")
        referee.reload()
        expect(region(referee, "Unsent actions")).to_contain_text("3 waiting to be sent")
        expect(region(referee, "Log")).to_contain_text("Raider on Anson: 4 hits (belt)")
        expect(region(referee, "Log")).to_contain_text("undo waiting to be sent")
        expect(referee.get_by_role("heading", name="Turn 1 · Shooting")).to_be_visible()
        enter_hits(referee, "2 hits")
        press(referee, "Undo “Raider on Anson: 2 hits (belt)”")
        press(referee, "Correct")
        press(referee, "1 hit")
        tap(referee, "Kind of entry", "Launch")
        press(referee, "Turn 2, next")
        enter_launch(referee, "3 torpedoes")
        end(referee, "moving")
    expect(referee.get_by_text("3 moves left")).to_be_attached()
    assert logged(game, "type", "period", "count", "status") == [
        ("launch", 0, 2, "undone"),
        ("undo", 0, None, "counted"),
        ("hits", 1, 4, "counted"),
        ("hits", 1, 2, "undone"),
        ("undo", 1, None, "counted"),
        ("hits", 1, 1, "counted"),
        ("launch", 2, 3, "counted"),
    ]


def test_a_refused_entry_holds_up_no_other_and_is_kept_until_it_is_put_right(api, phone):
    game = new_tally(api)
    referee = sit_down(phone(), game)
    with outage(referee):
        enter_launch(referee, "5 torpedoes")
        end(referee, "moving")
        game.act("referee", launch(6))
    expect(referee.get_by_text("2 torpedoes left to fire, not 5")).to_be_visible()
    expect(region(referee, "Log")).to_contain_text(re.compile("6 torpedoes.*counted"))
    referee.reload()
    press(referee, "Put it right")
    press(referee, "Cancel")
    expect(region(referee, "Unsent actions")).to_contain_text("Not done: Scout launches 5")
    press(referee, "Put it right")
    press(referee, "2 torpedoes")
    expect(region(referee, "Log")).to_contain_text(re.compile("2Scout launches 2.*Turn 1, moving"))
    expect(region(referee, "Unsent actions").get_by_role("alert")).to_have_count(0)


def test_a_double_tap_enters_undoes_or_ends_once(api, phone):
    game = new_tally(api)
    referee = sit_down(phone(), game, hurried=False)
    tap(referee, "Launched by", "Scout")
    referee.get_by_role("button", name="2 torpedoes", exact=True).dblclick()
    await_answers(referee)
    referee.get_by_role("button", name="Undo entry 1").dblclick()
    referee.get_by_role("button", name="End moving").dblclick()
    enter_hits(referee, "1 hit")
    expect(region(referee, "Log")).to_contain_text(re.compile("3Raider on Anson.*Turn 1, shooting"))


def test_a_report_is_not_told_to_a_phone_in_a_pocket(api, phone):
    game = new_tally(api).join("Anson")
    captain = sit_down(phone(), game, "Anson")
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    captain.evaluate(set_hidden, True)
    for action in (END_PHASE, hits(), *[END_PHASE] * 5):
        game.act("referee", action)
    expect(captain.get_by_role("heading", name="Turn 4 · Moving")).to_be_visible()
    assert not game.envelope("referee")["view"]["reports"][0]["told"]
    captain.evaluate(set_hidden, False)
    game.when("referee", lambda envelope: envelope["view"]["reports"][0]["told"])
    expect(captain.get_by_text("Hit by 1 shell.", exact=True)).to_be_in_viewport()
