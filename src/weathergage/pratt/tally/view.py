"""What a seat may know of a tally (P13), and its whole history. Every field is listed here."""

from collections.abc import Sequence
from dataclasses import replace

from weathergage.game import Json, Seat, Seated
from weathergage.pratt.card import on_the_floor
from weathergage.pratt.tally.events import TallyEntry, TallyOpened, Written
from weathergage.pratt.tally.reckoning import running
from weathergage.pratt.tally.state import Model, Tally, evolve, phase_of, set_up, turn_of


def view(tally: Tally, seat: Seat | None) -> Json:
    sees_all = seat in tally.referees or tally.outcome is not None
    known = {name for name, ship in tally.ships.items() if sees_all or ship.captain == seat}
    seen: Json = {
        "phase": "over" if tally.outcome else phase_of(tally.period),
        "turn": turn_of(tally.period - 1 if tally.outcome else tally.period),
        "period": tally.period,
        "rules": tally.opening["rules"],
        "classes": tally.opening["classes"],
        "ships": [
            {**_model(tally, ship), **(_card_as_it_stands(ship) if name in known else {})}
            for name, ship in tally.ships.items()
        ],
        "torpedoes": [*running(tally, tally.period)]
        if sees_all
        else _list_announced_torpedoes(tally),
        "reports": [report for report in tally.reports if report["ship"] in known],
    }
    if sees_all:
        seen["entries"] = log(tally)
    return seen


def log(tally: Tally) -> list[Json]:
    """Every entry, with when it was made and whether it counts."""
    return [
        {
            **entry,
            "turn": turn_of(entry["period"]),
            "phase": phase_of(entry["period"]),
            "status": _status(tally, entry),
        }
        for entry in tally.entries
    ]


def history(opening: TallyOpened, events: Sequence[Written | Seated]) -> Json:
    """The ships at the start, each change to their cards as it was announced, and the log."""
    tally = set_up(opening)
    ships = [{**_model(tally, ship), **_card_as_it_stands(ship)} for ship in tally.ships.values()]
    changes = []
    for event in events:
        period, tally = tally.period, evolve(tally, event)
        if event["type"] != "seated" and (event["ships"] or event["type"] != "entered"):
            changed = (tally.ships[name] for name in event["ships"])
            cards = {
                ship.name: {"status": ship.status, **_card_as_it_stands(ship)} for ship in changed
            }
            when = {"turn": turn_of(period), "phase": phase_of(period)}
            changes.append(
                {"type": event["type"], **when, "ships": cards, "reports": event["reports"]}
            )
    return {
        "rules": opening["rules"],
        "classes": opening["classes"],
        "ships": ships,
        "changes": changes,
        "entries": log(tally),
    }


def _model(tally: Tally, ship: Model) -> Json:
    card = ship.condition.card
    return {
        "name": ship.name,
        "class": ship.class_name,
        "side": ship.side,
        "captain": ship.captain,
        "length": on_the_floor(card["length"], tally.rules),
        "beam": on_the_floor(card["beam"], tally.rules),
        "status": ship.status,
    }


def _card_as_it_stands(ship: Model) -> Json:
    """The tally hears no orders, so her `speed` is her best."""
    return ship.condition.as_json(ship.condition.top_speed)


def _list_announced_torpedoes(tally: Tally) -> list[Json]:
    """Captains learn of a launch, or of the hit that spends one, only when it takes effect."""
    in_effect = tuple(entry for entry in tally.entries if entry["period"] < tally.period)
    return [
        {"by": each["by"], "count": each["count"], "moves_left": each["moves_left"]}
        for each in running(replace(tally, entries=in_effect), tally.period)
    ]


def _status(tally: Tally, entry: TallyEntry) -> str:
    if entry["undone"]:
        return "undone"
    return "pending" if entry["period"] == tally.period and entry["type"] != "undo" else "counted"
