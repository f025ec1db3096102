import pytest

from tests.pratt.tally.support import (
    END_PHASE,
    RAIDER,
    REOPEN,
    SHIPS,
    Evening,
    adjust,
    hits,
    launch,
    torpedo,
    undo,
)
from weathergage.game import OutOfTurn, Refusal
from weathergage.pratt.tally import limits

ANSON = SHIPS[0]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([{}], "type is one of hits"),
        ([{"type": ["hits"]}], "type is one of hits"),
        ([{"type": "resign"}], "end-battle, not 'resign'"),
        ([hits(by="Nemo")], "no ship called 'Nemo'"),
        ([hits(target="Raider")], "cannot hit herself"),
        ([hits(battery=2)], "no battery 2"),
        ([hits(battery=-1)], "no battery -1"),
        ([hits(battery=1)], "only count for points"),
        ([hits(range=76.5)], "range of 76 inches, not 76.5"),
        ([hits(range=0)], "^A range is a number of inches, more than 0, not 0"),
        ([hits(range=float("nan"))], "^A range is a number of inches, more than 0, not nan"),
        ([hits(armour="turret")], "armour should be 'belt' or 'deck'"),
        ([hits(0)], "count should be greater than or equal to 1"),
        ([hits(1.5)], "count should be a whole number"),
        ([hits(True)], "count should be a whole number"),
        ([hits(9)], "one for each gun in action"),
        ([adjust(40_000, "Raider"), END_PHASE, hits(7)], "one for each gun in action"),
        ([hits(colour="red")], "colour is not a known key"),
        ([hits(period=-1)], "period should be greater than or equal to 0"),
        ([END_PHASE, hits(target="Scout"), END_PHASE, torpedo("Scout")], "Scout is wrecked"),
        ([{"type": "sail", "target": "Anson"}, END_PHASE, hits()], "Anson has sailed off"),
        ([launch(5), launch(4)], "Scout has 3 torpedoes left to fire, not 4"),
        ([launch(), torpedo(launch=1), torpedo(launch=1)], "No torpedo of entry 1"),
        ([launch(), *[END_PHASE] * 8, torpedo(launch=1)], "No torpedo of entry 1"),
        ([adjust(0)], "would change nothing"),
        ([adjust(10**400)], "^An adjustment is a whole number of points, up to 1,000,000,000"),
        ([adjust(1, note="a\x1b[2J")], "no control characters"),
        ([hits(), undo(0)], "no entry 0: the log has 1 entry"),
        ([hits(), undo(2)], "no entry 2"),
        ([undo(True)], "^An entry is named by its number or its label"),
        ([REOPEN], "No phase has been ended"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(actions, cause):
    evening = Evening(*actions[:-1])
    with pytest.raises(Refusal, match=cause):
        evening.do(actions[-1])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"ships": []}, "^A tally has from 1 to 500 ships, not 0"),
        ({"ships": [ANSON] * 501}, "^A tally has from 1 to 500 ships, not 501"),
        ({"ships": [ANSON, ANSON]}, "2 ships are called Anson"),
        ({"ships": [ANSON | {"ship": "Nautilus"}]}, "no built-in ship called 'Nautilus'"),
        ({"ships": [ANSON | {"ship": RAIDER | {"tons": -1}}]}, "tons should be"),
        ({"ships": [ANSON | {"side": "green"}]}, "side should be 'blue' or 'red'"),
        ({"ships": [ANSON | {"damage": 143_048}]}, "more damage than her 143,047 points"),
        ({"ships": [ANSON | {"captain": "referee"}]}, "not called referee"),
        ({"ships": [ship | {"captain": "Bell"} for ship in SHIPS]}, "Bell has ships on both sides"),
        ({"rules": {"gunz": {}}}, "gunz is not a known key"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(settings, cause):
    with pytest.raises(Refusal, match=cause):
        Evening(**settings)


@pytest.mark.parametrize("action", [hits(), hits(99), undo(1), END_PHASE, {"type": "resign"}])
def test_a_captain_only_reads_and_learns_nothing_by_trying(action):
    with pytest.raises(OutOfTurn, match="Only a referee writes"):
        Evening().do(action, seat="Anson")


@pytest.mark.parametrize(("limit", "action"), [("MOST_ENTRIES", hits()), ("MOST_STEPS", END_PHASE)])
def test_a_full_log_can_still_be_closed(monkeypatch, limit, action):
    monkeypatch.setattr(limits, limit, 2)
    evening = Evening(action, action)
    with pytest.raises(Refusal, match="The log is full"):
        evening.do(action)
    assert evening.do({"type": "end-battle"}).match.outcome
