"""Each side's own picture of a battle, turn by turn, for the replay."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from weathergage.game import Change, Side, TimedOut
from weathergage.pratt.battle import Battle
from weathergage.pratt.events import BattleEvent, BattleOpened
from weathergage.pratt.evolving import evolve, set_up
from weathergage.pratt.happenings import told_to
from weathergage.pratt.history_types import SidePicture, TurnPictures
from weathergage.pratt.scenario import SIDES
from weathergage.pratt.sight import Picture, Watcher, sighting_for
from weathergage.pratt.view import contacts_of, pose_json, tees_of, torpedoes_in


def pictures_of(
    opening: BattleOpened, events: Sequence[BattleEvent | TimedOut]
) -> dict[Side, list[TurnPictures]]:
    changes, battle = [], set_up(opening)
    for event in events:
        changes.append(Change(0, battle, event, battle := evolve(battle, event)))
    return {side: list(_turns(side, changes)) for side in SIDES}


def _turns(side: Side, changes: Sequence[Change[Battle]]) -> Iterator[TurnPictures]:
    by_phase = {(change.before.turn, change.event["type"]): change for change in changes}
    for turn in takewhile(lambda turn: (turn, "moved") in by_phase, count(1)):
        moved = by_phase[turn, "moved"]
        pictures = TurnPictures(
            began=_picture(moved.before, side, by_phase.get((turn, "turn-began"))),
            moved=_picture(moved.after, side, moved),
        )
        if measured := by_phase.get((turn, "measured")):
            pictures["measured"] = _picture(measured.after, side, measured)
        yield pictures


def _picture(battle: Battle, side: Side, change: Change[Battle] | None) -> SidePicture:
    """A side saw true positions if any of its captains did."""
    seats = [seat for seat, own in battle.sides.items() if own == side]
    misjudges = all(sighting_for(battle, seat) == "lookouts" for seat in seats)
    watcher = Watcher(battle, side, misjudges)
    now = Picture(watcher, battle.scene)
    just_measured = change and change.event["type"] == "measured"
    return {
        "enemies": {
            name: pose_json(pose) for name, pose in now.poses.items() if not watcher.is_friend(name)
        },
        "contacts": contacts_of(watcher, {name: name for name in battle.opening["classes"]}),
        "torpedoes": list(torpedoes_in(now)),
        "tees": tees_of(watcher, battle.measurings[-1] if just_measured else None),
        "happenings": list(told_to(watcher, None, change)) if change else [],
    }
