"""The heat map, and a hint with its reason in the words of B10."""

from collections.abc import Sequence

from weathergage.battleships.evidence import Evidence, gather
from weathergage.battleships.grid import Square, each
from weathergage.battleships.notation import read_shots
from weathergage.battleships.solver.odds import Odds, find_odds
from weathergage.battleships.state import Shot
from weathergage.battleships.tactics import Reading, read_grid
from weathergage.battleships.variants import Variant, read_variant
from weathergage.game import Json
from weathergage.languages import find_language
from weathergage.messages import ENGLISH, Text, joined, t, tn


def advise(variant: Variant, shots: Sequence[Shot]) -> Json:
    evidence, odds = gather(variant, shots), find_odds(variant, shots)
    return {
        "fleets": odds.fleets,
        "exact": odds.exact,
        "margin": odds.margin,
        "chances": chances_left(evidence, odds),
        "hint": _make_hint(evidence, odds) if evidence.afloat else None,
    }


def advise_on_paper(setting: str | Json, written: str, tag: str = ENGLISH.tag) -> Json:
    """For a game that the server knows only by its shots, which are given back as it read them.

    `tag` names the language that they are written in.
    """
    variant = read_variant(setting)
    shots = read_shots(variant, written, find_language(tag))
    return {**advise(variant, shots), "shots": shots, "rules": variant.listed()}


def chances_left(evidence: Evidence, odds: Odds) -> dict[str, float]:
    """For each square not yet fired at."""
    unshot = (evidence.atlas.grid.names[square] for square in each(evidence.unshot))
    return {square: odds.chance(square) for square in unshot}


def _make_hint(evidence: Evidence, odds: Odds) -> Json:
    """The likeliest square of those that B10 would try."""
    names, reading = evidence.atlas.grid.names, read_grid(evidence)
    taught = reading.neighbours | sum(reading.checkerboards)
    worth_trying = [square for square in each(taught) if odds.counts[names[square]]]
    square = _choose_likeliest(evidence, odds, worth_trying or list(each(reading.room)))
    return {"square": names[square], "reason": _explain_hint(evidence, reading, square)}


def _choose_likeliest(evidence: Evidence, odds: Odds, squares: list[Square]) -> Square:
    """Where an estimate cannot tell squares apart, the one that the most places cover is taken."""
    atlas = evidence.atlas
    chances = {square: odds.chance(atlas.grid.names[square]) for square in squares}
    good_enough = max(chances.values()) - odds.margin
    best = [square for square in squares if chances[square] >= good_enough]
    if odds.exact:
        return best[0]
    places = evidence.places_afloat
    return max(best, key=lambda square: (places & atlas.over[square]).bit_count())


def _explain_hint(evidence: Evidence, reading: Reading, square: Square) -> Text:
    if reading.line >> square & 1:
        return t("Follow the line until the ship sinks, and only then go back to hunting.")
    if reading.neighbours >> square & 1:
        return t("After a hit, try its neighbours. This one has the most room for a ship.")
    shortest = evidence.atlas.lengths[evidence.afloat[-1]]
    if not sum(reading.checkerboards) >> square & 1:
        return t("Keep track of the lengths still afloat: there is room for a ship here.")
    if shortest == 1:
        reason = t(
            "Hunt on a checkerboard: half the grid finds every ship but the one-square ones."
        )
    else:
        reason = tn(
            "Hunt on a checkerboard: the shortest ship afloat covers {count} square, so "
            "half the grid finds everything.",
            "Hunt on a checkerboard: the shortest ship afloat covers {count} squares, "
            "so half the grid finds everything.",
            shortest,
        )
    if evidence.unshot & ~reading.room:
        return joined([reason, t("Skip gaps too small for the lengths still afloat.")], " ")
    return reason
