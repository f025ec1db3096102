"""Each side's own picture of a battle, turn by turn, for the replay."""

from collections.abc import Mapping

from weathergage.game import Change, Side
from weathergage.pratt.battle import Battle
from weathergage.pratt.happenings import told_to
from weathergage.pratt.history_types import SidePicture, TurnPictures
from weathergage.pratt.sight import Picture, Watcher, sighting_for
from weathergage.pratt.view import contacts_of, pose_json, tees_of, torpedoes_in


def pictures_of(side: Side, by_type: Mapping[str, Change[Battle]]) -> TurnPictures:
    """Of one turn, whose changes are given by the types of their events."""
    moved = by_type["moved"]
    pictures = TurnPictures(
        began=_take_picture(moved.before, side, by_type.get("turn-began")),
        moved=_take_picture(moved.after, side, moved),
    )
    if measured := by_type.get("measured"):
        pictures["measured"] = _take_picture(measured.after, side, measured)
    return pictures


def _take_picture(battle: Battle, side: Side, change: Change[Battle] | None) -> SidePicture:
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
