"""The optional rules, the objectives and the ending (P15 to P23), in words."""

from collections.abc import Iterator

from weathergage.game import Side
from weathergage.messages import Message, Text, joined, listed, t, tn
from weathergage.paperwork.printing.charts import on_a_tape
from weathergage.pratt.muster import Muster
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import Scenario, WrittenObjective
from weathergage.seat_names import SIDE_NAMES

Terms = dict[Message, Text]

THE_END = t("The end")
WAYS_OUT = {
    "north": t("The way out is by the north edge."),
    "east": t("The way out is by the east edge."),
    "south": t("The way out is by the south edge."),
    "west": t("The way out is by the west edge."),
}


def standing_terms(rules: RuleBook) -> Terms:
    """For no battle in particular."""
    return {**_word_merchants(rules), THE_END: _word_win_on_points(rules)}


def open_terms(scenario: Scenario, rules: RuleBook) -> Terms:
    """What both sides are told. Nothing here may depend on either's ships or objectives."""
    return {**dict(_list_conditions(scenario, rules)), THE_END: _word_ending(scenario, rules)}


def all_terms(muster: Muster) -> Terms:
    """For the referee, with the rules that would tell one side what the other has."""
    scenario, rules = muster.scenario, muster.rules
    terms = dict(_list_conditions(scenario, rules))
    if any(card.get("merchant") for card in muster.classes.values()):
        terms |= _word_merchants(rules)
    if any(start.is_late for start in scenario.ships):
        terms[t("Reinforcements")] = t(
            "Put a ship at her start as her turn begins. "
            "Until then the enemy is told nothing of her."
        )
    if scenario.objectives:
        terms[t("Objectives")] = t(
            "A side wins as soon as it meets one of its objectives, and is told only its own."
        )
    return {**terms, THE_END: _word_ending(scenario, rules)}


def objectives_of(side: Side, scenario: Scenario) -> list[Text]:
    return [_word_objective(each) for each in scenario.objectives or () if each.side == side]


def _word_objective(objective: WrittenObjective) -> Text:
    ships, count = listed(objective.ships), objective.count or len(objective.ships)
    is_all = count == len(objective.ships)
    if objective.goal == "sink":
        some = tn("Sink {count} of {ships}.", "Sink {count} of {ships}.", count)
        return (t("Sink {ships}.") if is_all else some).given(ships=ships)
    some = tn("Escape with {count} of {ships}.", "Escape with {count} of {ships}.", count)
    escape = (t("Escape with {ships}.") if is_all else some).given(ships=ships)
    way_out = WAYS_OUT.get(objective.edge or "any")
    return joined([escape, way_out], " ") if way_out else escape


def _list_conditions(scenario: Scenario, rules: RuleBook) -> Iterator[tuple[Message, Text]]:
    if scenario.visibility is not None:
        yield t("Visibility"), _word_visibility(scenario.visibility, rules)
    if scenario.land:
        yield t("Land"), _word_land()
    if scenario.smoke:
        yield t("Smoke"), _word_smoke(rules)
    if scenario.collisions:
        yield t("Collisions"), _word_collisions(rules)


def _word_visibility(reach: float, rules: RuleBook) -> Message:
    return t(
        "An enemy is seen out to {reach}, funnel to funnel; or at any distance, for a turn after "
        "she fires. Shells may be fired blind, and a hit on an unseen ship gets a white tee.",
        reach=on_a_tape(reach, rules),
    )


def _word_land() -> Message:
    return t(
        "It wrecks a ship whose funnel touches it, stops torpedoes and hides what is behind it. "
        "Shells fly over it."
    )


def _word_smoke(rules: RuleBook) -> Text:
    smoke = rules.smoke
    making = tn(
        "A ship may make it in {count} move. It hides all within {spread} of her track or "
        "behind it, but for the track’s last {clear}.",
        "A ship may make it in {count} moves. It hides all within {spread} of her track or "
        "behind it, but for the track’s last {clear}.",
        smoke.moves,
        spread=on_a_tape(smoke.spread, rules),
        clear=on_a_tape(smoke.clear_astern, rules),
    )
    standing = tn(
        "It stands for {count} turn, counting the one in which it is made.",
        "It stands for {count} turns, counting the one in which it is made.",
        smoke.turns,
    )
    return joined([making, standing], " ")


def _word_collisions(rules: RuleBook) -> Message:
    return t(
        "Ships whose hulls touch when all have moved each take {share} × the other’s tons as "
        "damage, before torpedoes run.",
        share=rules.collisions.tons,
    )


def _word_merchants(rules: RuleBook) -> Terms:
    return {
        t("Merchants"): t(
            "A merchant takes {multiple} × what a shell would do to a warship with her "
            "armour, and her card has the figures. Torpedoes do her no more than usual.",
            multiple=rules.merchants.shell_damage,
        )
    }


def _word_ending(scenario: Scenario, rules: RuleBook) -> Text:
    last = t("The last turn is turn {turn}.", turn=scenario.last_turn)
    if not scenario.otherwise:
        return joined([last, _word_win_on_points(rules)], " ")
    by_default = t(
        "A side whose ships are all wrecked has lost. If nothing else decides it, {side} wins.",
        side=SIDE_NAMES[scenario.otherwise],
    )
    return joined([last, by_default], " ")


def _word_win_on_points(rules: RuleBook) -> Message:
    return t(
        "A side whose ships are all wrecked has lost. Otherwise, a side still on "
        "the floor wins if the share of its fleet’s points that it has lost is the "
        "lower by {margin} in a hundred.",
        margin=100 * rules.ending.margin,
    )
