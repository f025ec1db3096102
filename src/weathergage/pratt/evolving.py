"""How a battle is set up from its first event, and how each later one changes it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from weathergage.game import Outcome, Seated, TimedOut
from weathergage.pratt import weight
from weathergage.pratt.battle import (
    TURNS_LOGGED,
    Battle,
    Contact,
    Fleets,
    Measuring,
    Move,
    Scene,
    Vessel,
)
from weathergage.pratt.card import on_the_floor
from weathergage.pratt.condition import Condition
from weathergage.pratt.events import (
    BattleEvent,
    BattleOpened,
    Measured,
    Moved,
    Observed,
    Resigned,
    ShipAtStart,
    ShipMoved,
    TurnBegan,
)
from weathergage.pratt.geometry import Pose
from weathergage.pratt.lookouts import posts_of
from weathergage.pratt.rulebook import RuleBook, stored_rule_book
from weathergage.pratt.scenario import SIDES


def set_up(opening: BattleOpened) -> Battle:
    rules = stored_rule_book(opening["rules"])
    ships = {start["name"]: _make_vessel(start, opening, rules) for start in opening["ships"]}
    first = opening["settings"].get("seat")
    by_rank = sorted(
        ships.values(),
        key=lambda ship: (ship.captain != first, ship.side != SIDES[0], ship.captain != ship.side),
    )
    sides = {ship.captain: ship.side for ship in by_rank}
    sighted = [name for name, ship in ships.items() if not ship.hidden]
    return Battle(
        opening=opening,
        rules=rules,
        sides=sides,
        ships=ships,
        misjudgements=opening["misjudgements"],
        posts=posts_of(ships),
        sighted=sighted,
        opening_weight=weight.weigh_opening(opening),
    )


def evolve(battle: Battle, event: BattleEvent | Seated | TimedOut) -> Battle:
    match event["type"]:
        case "seated":
            return replace(battle, kinds={**battle.kinds, event["seat"]: event["kind"]})
        case "timed-out":
            return battle
        case "ordered":
            return battle.with_orders(event)
        case "moved":
            return _apply_moves(battle, event)
        case "measured":
            return _apply_salvos(battle, event)
        case "lull":
            return replace(battle, quiet_turns=event["turns"])
        case "turn-began":
            return _begin_turn(battle, event)
        case "resigned":
            return _apply_resignation(battle, event)
        case "ended":
            outcome = Outcome(event["winner"], event["reason"])
            return replace(battle, phase="over", turn=event["turn"], orders={}, outcome=outcome)


def move_ships(ships: Fleets, moves: Mapping[str, ShipMoved]) -> dict[str, Vessel]:
    moved = dict(ships)
    for name, move in moves.items():
        condition, smoke = ships[name].condition, ships[name].smoke
        if "aground_after" in move:
            condition = condition.damaged_by(condition.card["points"])
        if move["launched"]:
            fired = condition.torpedoes_fired + move["launched"]
            condition = replace(condition, torpedoes_fired=fired)
        moved[name] = replace(
            ships[name],
            pose=Pose(move["x"], move["y"], move["heading"]),
            last_speed=move["speed"],
            sailed=move["sailed"],
            condition=condition,
            smoke=smoke - 1 if smoke and move.get("smoke") else smoke,
        )
    return moved


def _make_vessel(start: ShipAtStart, opening: BattleOpened, rules: RuleBook) -> Vessel:
    card = opening["classes"][start["class_name"]]
    condition = Condition(card, start["mount_order"], start["damage"])
    return Vessel(
        name=start["name"],
        class_name=start["class_name"],
        side=start["side"],
        captain=start["captain"],
        length=on_the_floor(card["length"], rules),
        beam=on_the_floor(card["beam"], rules),
        pose=Pose(start["x"], start["y"], start["heading"]),
        condition=condition,
        last_speed=condition.top_speed,
        division=start.get("division"),
        arrives=start.get("arrives"),
        hidden=start["name"] in opening.get("hidden", ()),
        smoke=rules.smoke.moves if "smoke" in opening.get("options", {}) else None,
    )


def _apply_moves(battle: Battle, moved: Moved) -> Battle:
    ships = move_ships(battle.ships, moved["ships"])
    damage: Counter[str] = Counter()
    for collision in moved.get("collisions", ()):
        for name, points in zip(collision["ships"], collision["damage"], strict=True):
            damage[name] += points
    for hit in moved["torpedo_hits"]:
        damage[hit["hit"]] += hit["damage"]
    _apply_damage(ships, damage)
    for name, nth in {hit["hit"]: hit["nth"] for hit in moved["torpedo_hits"]}.items():
        condition = replace(ships[name].condition, torpedoes_taken=nth)
        ships[name] = replace(ships[name], condition=condition)
    ships = _as_observed(ships, moved)
    after = Scene(ships, moved["misjudgements"], posts_of(ships))
    return replace(
        _with_contacts(battle, ships, last_seen=battle.turn - 1),
        phase="shooting",
        step=battle.step + 1,
        orders={},
        last_moves=battle.orders_by_ship,
        sequels={},
        last_move=Move(battle.scene, after, moved["torpedo_hits"]),
        ships=ships,
        misjudgements=after.misjudgements,
        posts=after.posts,
        torpedoes=tuple(run for run in moved["torpedoes"] if run["moves_left"]),
        clouds=(*battle.clouds, *moved.get("clouds", ())),
        fire_opened=battle.fire_opened or bool(moved["torpedoes"]),
        phase_weights=weight.add_move(battle, moved),
    )


def _apply_salvos(battle: Battle, measured: Measured) -> Battle:
    ships, misjudgements = dict(battle.ships), dict(battle.misjudgements)
    damage: Counter[str] = Counter()
    for salvo in measured["salvos"]:
        for shell in salvo["shells"]:
            if target := shell["hit"]:
                damage[target] += shell["blow"]["damage"]
                if ships[target].side != ships[salvo["by"]].side and not ships[target].hidden:
                    misjudgements[target] = [0, 0]
    _apply_damage(ships, damage)
    ships = _as_observed(ships, measured)
    after = Scene(ships, misjudgements, battle.posts)
    measuring = Measuring(measured["turn"], measured["salvos"], battle.scene, after)
    return replace(
        _with_contacts(battle, ships, last_seen=battle.turn),
        turn=battle.turn + 1,
        phase="moving",
        step=battle.step + 1,
        orders={},
        unasked=frozenset(),
        last_arrows=battle.orders_by_ship,
        ships=ships,
        misjudgements=misjudgements,
        measurings=(*battle.measurings, measuring)[-TURNS_LOGGED:],
        fire_opened=battle.fire_opened or any(salvo["shells"] for salvo in measured["salvos"]),
        quiet_turns=0,
        phase_weights=weight.add_measuring(battle, measured),
    )


def _apply_damage(ships: dict[str, Vessel], damage: Mapping[str, int]) -> None:
    for name, points in damage.items():
        ships[name] = replace(ships[name], condition=ships[name].condition.damaged_by(points))


def _begin_turn(battle: Battle, began: TurnBegan) -> Battle:
    arrived = {name: replace(battle.ships[name], arrives=None) for name in began["arrived"]}
    ships = _as_observed({**battle.ships, **arrived}, began)
    return replace(
        _with_contacts(battle, ships, last_seen=battle.turn),
        ships=ships,
        clouds=tuple(cloud for cloud in battle.clouds if cloud["until"] >= battle.turn),
    )


def _as_observed(ships: dict[str, Vessel], event: Observed) -> dict[str, Vessel]:
    if "hidden" not in event:
        return ships
    hidden = set(event["hidden"])
    changed = (ship for ship in ships.values() if ship.hidden != (ship.name in hidden))
    return ships | {ship.name: replace(ship, hidden=not ship.hidden) for ship in changed}


def _with_contacts(battle: Battle, ships: Fleets, last_seen: int) -> Battle:
    """Notes who comes into sight and who leaves it, as the battle's ships become these."""
    if not battle.can_hide:
        return battle
    contacts, sighted = dict(battle.contacts), list(battle.sighted)
    for start in battle.opening["ships"]:
        name = start["name"]
        was_hidden, is_hidden = battle.ships[name].hidden, ships[name].hidden
        if is_hidden and not was_hidden:
            turn = max(last_seen, start.get("arrives", 1))
            contacts[name] = Contact(turn, battle.step, battle.scene)
        elif was_hidden and not is_hidden and not contacts.pop(name, None):
            sighted.append(name)
    return replace(battle, contacts=contacts, sighted=sighted)


def _apply_resignation(battle: Battle, resigned: Resigned) -> Battle:
    seat, heir = resigned["seat"], resigned["heir"]
    ships = {
        name: replace(ship, captain=heir) if heir and ship.captain == seat else ship
        for name, ship in battle.ships.items()
    }
    return replace(battle, ships=ships, resigned=(*battle.resigned, seat))
