"""What a tally may cost: what it stores, what it builds again, and where it says no."""

import json

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    REOPEN,
    SHIPS,
    Evening,
    adjust,
    battle,
    enlist,
    hits,
    torpedo,
    undo,
)
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.pratt import muster
from weathergage.pratt.card import card_for, count_rows
from weathergage.pratt.register import built_in
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.tally import game, limits
from weathergage.pratt.tally.pages import PAGE
from weathergage.reuse import Parts

BRISTLING = {
    "tons": 1,
    "top_speed": 100,
    "tubes": 100,
    "batteries": [{"calibre": 5, "guns": 200}] * 2,
}


def refusal_of(evening, action, seat="referee"):
    with pytest.raises(Refusal) as refused:
        evening.do(action, seat=seat)
    return refused.value.code


def test_undoing_each_undo_in_turn_stores_no_more_each_time():
    evening = Evening(adjust(5), END_PHASE, *map(undo, range(1, 200)))
    assert {len(event["entries"]) for event in evening.match.events[3:]} == {2}
    assert evening.entries("status") == ["undone", "counted"] * 100
    assert (evening.ship()["damage"], evening.do(undo(200)).ship()["damage"]) == (0, 5)


def test_an_entry_builds_only_its_own_page_and_nothing_for_a_captain():
    def view(seat):
        return parts.lend_to(evening.match.envelope, seat)["view"]

    evening, parts = Evening(adjust(5), END_PHASE, *[hits()] * 2 * PAGE), Parts()
    referee, captain = view("referee"), view("Anson")
    evening.do(hits())
    parts.drop_unused()
    runs = zip(referee["entries"].runs, view("referee")["entries"].runs, strict=True)
    assert [was is now for was, now in runs] == [True, True, False]
    for key in ("ships", "classes", "rules", "reports"):
        assert view("referee")[key] is referee[key]
        assert view("Anson")[key] is captain[key]
    assert view("Scout")["happenings"] is view("Raider")["happenings"]
    assert view("Scout")["classes"] is referee["classes"]


def test_a_fleet_of_the_longest_cards_is_refused_before_any_is_made(monkeypatch):
    monkeypatch.delattr(muster, "card_for")
    ships = [{"ship": BRISTLING | {"name": f"S{n}"}, "side": "blue"} for n in range(500)]
    with pytest.raises(Refusal, match="50,000 knots, mounts and tubes in all, not 300,000"):
        Evening(ships=ships)


@pytest.mark.parametrize("single_mounts", [False, True])
@pytest.mark.parametrize("name", ["King George V", "Bismarck", "Exeter"])
def test_five_hundred_real_ships_are_within_the_limit(name, single_mounts):
    ship, rules = built_in(name).ship, rule_book({"cards": {"single_mounts": single_mounts}})
    assert len(card_for(ship, rules)["rows"]) <= count_rows(ship, rules) <= limits.MOST_ROWS / 500


def test_a_ship_that_is_withdrawn_still_counts_since_her_card_is_kept(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 1_000)
    evening = Evening(enlist(ship=BRISTLING | {"name": "A"}), undo(1))
    assert refusal_of(evening, enlist(ship=BRISTLING | {"name": "B"})) == "cards-too-long"


def test_the_longest_club_list_can_be_a_reserve():
    reserve = [{"name": f"Spare {number}", "ship": "Exeter"} for number in range(5_000)]
    assert len(Evening(scenario=battle(reserve=reserve)).view()["reserve"]) == 5_000


def test_a_report_that_reopening_repeats_is_held_once_and_still_listed():
    evening = Evening(adjust(5), *[END_PHASE, REOPEN] * 3)
    reports = evening.view()["reports"]
    assert [(each["number"], each["damage"]["now"]) for each in reports] == [
        *enumerate([5, 0] * 3, 1)
    ]
    assert len({id(notice) for notice, _ in evening.match.state.bulletin.posted}) == 2


def test_a_stored_tally_past_the_limits_opens_and_is_finished(monkeypatch):
    stored = Evening(adjust(5), END_PHASE, undo(1), scenario=battle())
    for limit in ("MOST_ROWS", "MOST_REVISIONS", "MOST_PASSES"):
        monkeypatch.setattr(limits, limit, 0)
    opening, *events = json.loads(json.dumps(stored.match.events))
    stored.match = Match.opened_by("stored", game, opening).after(events)
    assert stored.do(hits(), END_PHASE, END_BATTLE).ship()["damage"] == 8_550


@pytest.mark.parametrize(
    ("allowed", "correction"),
    [
        ([adjust(5), adjust(5, "Raider"), END_PHASE, *[REOPEN, END_PHASE] * 8], REOPEN),
        ([*[torpedo()] * 20, undo(1), undo(21)], undo(22)),
    ],
    ids=["reopening", "ranking torpedoes again"],
)
def test_corrections_have_a_limit_on_all_that_they_go_over(monkeypatch, allowed, correction):
    monkeypatch.setattr(limits, "MOST_REVISIONS", 30)
    evening = Evening(*allowed)
    assert refusal_of(evening, correction) == "too-many-corrections"
    assert evening.do(adjust(5), END_PHASE, END_BATTLE).match.outcome


@pytest.mark.parametrize("idle", [END_PHASE | {"period": 7}, {"type": "told", "ships": {}}])
def test_actions_that_change_nothing_have_a_limit(monkeypatch, idle):
    monkeypatch.setattr(limits, "MOST_PASSES", 2)
    evening = Evening(idle, idle)
    assert evening.view() == Evening().view()
    assert refusal_of(evening, idle) == "already-done"
    assert evening.do(hits(), END_PHASE, END_BATTLE).match.record()["outcome"]


def test_with_no_referee_the_log_is_shorter_the_more_captains_have_one(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES_SHOWN", 4)
    evening = Evening(ships=SHIPS, referee=False).do(adjust(5), adjust(5), seat="Anson")
    evening.seat("Anson")
    evening.seat("Raider")
    assert refusal_of(evening, adjust(5), "Anson") == "too-many-entries"


def test_a_tally_grows_lighter_when_a_busy_turn_is_forgotten():
    evening = Evening()
    actions = [[], [hits(target="Scout")] * 50, [END_PHASE] * 6]
    empty, busy, later = [game.weigh(evening.do(*each).match.state) for each in actions]
    assert empty < later < busy
