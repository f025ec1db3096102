"""The tally agrees with its own log, and with the online battle."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.pratt.tally.support import (
    END_PHASE,
    REOPEN,
    Evening,
    adjust,
    hits,
    launch,
    torpedo,
    undo,
)
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.pratt.adjudication import adjudicate
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.tally import game

LINES = (Path(__file__).parents[1] / "cases" / "battles.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
BATTLES = {
    case["title"]: case["battle"]
    for case in CASES
    if any(
        turn["torpedo_hits"] or any(shell["hit"] for shell in turn["shells"])
        for turn in case["result"]["turns"]
    )
}


def random_evening(seed):
    rng, evening = Random(seed), Evening(seed=seed)
    for _ in range(60):
        target = rng.choice(["Anson", "Anson", "Scout", "Raider"])
        late = {"period": rng.randrange(evening.view()["period"] + 1)}
        actions = [
            hits(rng.randint(1, 3), target=target, range=rng.randint(30, 76)),
            *(hits(**late), torpedo(target), torpedo(target, **late), launch(rng.randint(1, 3))),
            *(adjust(rng.randint(-9_000, 9_000), target), END_PHASE, END_PHASE, REOPEN),
            *[undo(rng.randint(1, len(evening.entries("entry")) + 1))] * 2,
        ]
        with suppress(Refusal):
            evening.do(rng.choice(actions))
    return evening


@pytest.mark.parametrize("seed", range(10))
def test_the_stored_events_and_the_record_both_replay_to_the_live_cards(seed):
    evening = random_evening(seed)
    opening, *events = json.loads(json.dumps(evening.match.events))
    assert Match.opened_by("evening", game, opening).after(events).state == evening.match.state

    history = evening.match.record()["history"]
    ships = {ship["name"]: ship for ship in history["ships"]}
    for change in history["changes"]:
        ships |= {name: ships[name] | card for name, card in change["ships"].items()}
    for recorded, live in zip(ships.values(), evening.view()["ships"], strict=True):
        assert recorded | {"since": 0, "until": live["until"]} == live


@pytest.mark.parametrize("seed", range(10))
def test_mistakes_put_right_leave_the_cards_of_an_evening_without_them(seed):
    muddled = random_evening(seed)
    tidy = Evening(seed=seed).do(*[END_PHASE] * muddled.view()["period"])
    keys = {
        "hits": ("by", "target", "range", "armour", "count"),
        "torpedo": ("target",),
        "launch": ("by", "count"),
        "adjust": ("target", "damage"),
    }
    kept = [each for each in muddled.view()["entries"] if each["status"] == "counted"]
    # A launch that was entered during the shooting was made in that turn's move.
    kept = [e | {"period": e["period"] // 2 * 2} if e["type"] == "launch" else e for e in kept]
    # The latest first, so that no entry is refused for a wreck that an undo has since made.
    for entry in sorted(kept, key=lambda entry: -entry["period"]):
        if entry["type"] in keys:
            tidy.do({key: entry[key] for key in ("type", "period", *keys[entry["type"]])})
    assert tidy.view()["ships"] == muddled.view()["ships"]


@pytest.mark.parametrize("title", BATTLES)
def test_the_online_battle_and_the_tally_give_the_same_damage_for_the_same_hits(title):
    battle = BATTLES[title]
    keys = ("name", "ship", "side", "damage")
    ships = [{key: ship[key] for key in keys if key in ship} for ship in battle["ships"]]
    evening = Evening(ships=ships)
    for turn in adjudicate(battle, rule_book()).history["turns"]:
        evening.do(*(torpedo(hit["hit"]) for hit in turn["torpedo_hits"]), END_PHASE)
        evening.do(*shell_hits(turn), END_PHASE)
        for name, online in turn["ships"].items():
            tallied = evening.ship(name)
            assert (tallied["damage"], tallied["top_speed"]) == (
                online["damage"],
                online["top_speed"],
            )
            assert [sum(each) for each in tallied["mounts"]] == [*map(sum, online["mounts"])]
    assert any(evening.entries("damage"))


def shell_hits(turn):
    for arrow in turn["arrows"]:
        fired = {"by": arrow["by"], "battery": arrow["battery"]}
        for shell in arrow["shells"]:
            if shell["hit"]:
                yield hits(
                    **fired, target=shell["hit"], range=shell["range"], armour=shell["armour"]
                )
