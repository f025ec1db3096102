"""A tally keeps running sums and indexes. Here they are held to a plain reading of its entries."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.pratt.tally.support import (
    END_PHASE,
    REOPEN,
    SHIPS,
    Evening,
    adjust,
    aground,
    battle,
    collision,
    hits,
    launch,
    sail,
    torpedo,
    undo,
)
from weathergage.game import Refusal
from weathergage.pratt.tally.pages import PAGE, Pages
from weathergage.reuse import Parts

NAMES = ["Anson", "Scout", "Raider"]


def pick_action(rng, tally):
    ship, entries = rng.choice(NAMES), len(tally.log)
    named = rng.choice([entries, entries, rng.randint(0, entries), f"label {rng.randrange(30)}"])
    entry = rng.choice(
        [
            hits(target=ship),
            hits(by="Scout", target="Raider", range=9),
            *(torpedo(ship), launch(), collision(target=ship)),
            adjust(rng.choice([-200_000, -3_000, 3_000, 8_000]), ship),
            rng.choice([sail(ship), aground(ship)]),
            *[undo(named)] * 4,
        ]
    )
    entry |= {"label": f"label {rng.randrange(30)}"}
    late = entry | {"period": rng.randint(0, tally.period + 2)}
    told = {"type": "told", "ships": {ship: rng.randrange(20)}}
    return rng.choice([*[entry] * 5, *[late] * 3, END_PHASE, END_PHASE, REOPEN, told])


def play(seed, actions, **settings):
    rng, evening = Random(seed), Evening(scenario=battle(SHIPS, collisions=True), **settings)
    for _ in range(actions):
        with suppress(Refusal):
            seat = rng.choice(evening.match.to_act)
            yield evening.do(pick_action(rng, evening.match.state), seat=seat)


def harmed_by(entry):
    return {entry.get("target"), entry["by"] if entry["type"] == "collision" else None}


def stands(entry):
    return not entry["undone"] and not entry.get("void")


def reckon_card(entries, name, points, period):
    damage, counted = 0, [each for each in entries if stands(each) and each["period"] < period]
    hers = [each for each in counted if name in harmed_by(each)]
    for ended in range(period):
        damage += sum(
            each.get("damage", 0) if each["target"] == name else each["damage_to_other"]
            for each in hers
            if each["period"] == ended
        )
        damage = max(0, min(damage, points))
    sailed = any(each["type"] == "sail" for each in hers)
    return {
        "damage": damage,
        "status": "wrecked" if damage == points else "sailed" if sailed else "afloat",
        "torpedoes_taken": sum(each["type"] == "torpedo" for each in hers),
    }


def escapes(leaving, blow):
    if leaving["target"] not in harmed_by(blow):
        return False
    if leaving["period"] == blow["period"]:
        return blow["type"] != "hits"
    return leaving["type"] == "sail" and leaving["period"] < blow["period"]


def check_entries(entries, points):
    undone = {each["undoes"] for each in entries if "undoes" in each and not each["undone"]}
    assert {each["entry"] for each in entries if each["undone"]} == undone
    leavings = [each for each in entries if each["type"] in ("sail", "aground") and stands(each)]
    taken = Counter()
    for entry in sorted(entries, key=lambda each: each["period"]):
        if entry["type"] in ("hits", "torpedo", "collision"):
            assert entry.get("missed", False) == any(escapes(each, entry) for each in leavings)
        if entry["type"] in ("hits", "launch") and entry.get("early"):
            shooter = reckon_card(entries, entry["by"], points[entry["by"]], entry["period"])
            assert entry.get("unfired", False) == (shooter["status"] != "afloat")
        if entry["type"] == "torpedo" and stands(entry):
            taken[entry["target"]] += 1
            assert entry["nth"] == taken[entry["target"]]


@pytest.mark.parametrize("seed", range(8))
def test_every_card_and_entry_is_as_if_reckoned_afresh(seed):
    for evening in play(seed, 180):
        view = evening.match.game.view(evening.match.state, "referee")
        points = {ship["name"]: view["classes"][ship["class"]]["points"] for ship in view["ships"]}
        check_entries(view["entries"], points)
        for ship in view["ships"]:
            card = reckon_card(view["entries"], ship["name"], points[ship["name"]], view["period"])
            assert ship.items() >= card.items()
    assert len(view["entries"]) > PAGE / 2


@pytest.mark.parametrize("referee", [True, False])
def test_envelopes_from_shared_parts_are_those_built_afresh(referee):
    parts = Parts()
    for number, evening in enumerate(play(1, 220, referee=referee)):
        parts.drop_unused()
        for seat in [None, *evening.match.seats]:
            shared = parts.lend_to(evening.match.envelope, seat)
            assert number % 5 or shared == evening.match.envelope(seat)


def test_pages_behave_as_a_list_and_leave_the_original_alone():
    rng, pages, plain = Random(1), Pages(), []
    for _ in range(100):
        earlier, was = pages, plain.copy()
        changes = {rng.randrange(len(plain) + 9): object() for _ in range(rng.randrange(4))}
        plain += [None] * (max(changes, default=0) + bool(changes) - len(plain))
        plain = [changes.get(place, item) for place, item in enumerate(plain)] + ["more"] * 3
        pages = pages.revised(changes, None).extended(["more"] * 3)
        assert ([*pages], len(pages), [*earlier]) == (plain, len(plain), was)
        assert {*pages.differences(earlier)} == {*changes, *range(len(was), len(plain))}
