"""Going through one side's shots: the chance that each had, the best on offer, and the slips."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from operator import itemgetter

from weathergage.battleships.coach.advice import chances_left
from weathergage.battleships.evidence import gather
from weathergage.battleships.grid import Square
from weathergage.battleships.notation import read_shots
from weathergage.battleships.solver.census import BRISK, USUAL_SQUARES
from weathergage.battleships.solver.odds import refuse_if_impossible, try_odds
from weathergage.battleships.state import Shot
from weathergage.battleships.tactics import Reading, read_grid
from weathergage.battleships.variants import Variant, read_variant
from weathergage.game import Json, Malformed
from weathergage.messages import Message, t

WORST_SLIPS = 3
SLIP = 0.6
"""A shot is a slip when it had less than this share of the best square's chance."""


def review(setting: str | Json, written: str, volleys: Sequence[int] | None = None) -> Json:
    """`volleys` gives each shot's turn, if a turn can have several.

    In the answer, `worst` numbers the worst slips from 1, the costliest first.
    """
    variant = read_variant(setting)
    shots = read_shots(variant, written)
    if volleys is not None:
        if len(volleys) != len(shots):
            raise Malformed(
                "volleys-miscounted",
                t(
                    "Give a volley for each shot: {shots}, not {volleys}.",
                    shots=len(shots),
                    volleys=len(volleys),
                ),
            )
        shots = [{**shot, "volley": volley} for shot, volley in zip(shots, volleys, strict=True)]
    refuse_if_impossible(variant, shots)
    judged: list[Json] = []
    for _, volley in groupby(shots, itemgetter("volley")):
        judged += _judge(variant, shots[: len(judged)], list(volley))
    slips = [number for number, shot in enumerate(judged, start=1) if shot["slip"]]
    slips.sort(key=lambda number: _cost_of(judged[number - 1]), reverse=True)
    return {"shots": judged, "worst": slips[:WORST_SLIPS]}


def _judge(variant: Variant, before: Sequence[Shot], volley: list[Shot]) -> list[Json]:
    """A salvo is called before any of it is answered, so all its shots face the same odds."""
    # A bigger grid means more shots to go through, so each gets less time.
    odds = try_odds(variant, before, BRISK.shared_by(ceil(variant.size**2 / USUAL_SQUARES)))
    if odds is None:  # The grid is too crowded even to sample.
        unknown: Json = {"exact": False, "margin": 1, "chances": {}, "best": None, "slip": None}
        return [{**shot, **unknown} for shot in volley]
    evidence = gather(variant, before)
    chances, reading = chances_left(evidence, odds), read_grid(evidence)
    called = {shot["square"] for shot in volley}
    passed_over = [square for square in chances if square not in called]

    def judge(square: str) -> Json:
        best = max([square, *passed_over], key=odds.chance)
        # Nobody is blamed for what may be only the roughness of an estimate.
        doubt = odds.margin if reading.room >> variant.grid.square(square) & 1 else 0
        slipped = chances[square] + doubt < SLIP * (chances[best] - doubt)
        hopeless = odds.exact and not chances[square]
        slip = _name_slip(reading, variant.grid.square(square), hopeless) if slipped else None
        return {
            "exact": odds.exact,
            "margin": odds.margin,
            "chances": chances,
            "best": best,
            "slip": slip,
        }

    return [{**shot, **judge(shot["square"])} for shot in volley]


def _name_slip(reading: Reading, square: Square, hopeless: bool) -> Message:
    if hopeless or not reading.room >> square & 1:
        return t("No ship still afloat fits there.")
    if reading.line and not reading.line >> square & 1:
        return t("Off the line of hits: follow it until the ship sinks.")
    if reading.neighbours and not reading.neighbours >> square & 1:
        return t("Back to hunting too soon: after a hit, try its neighbours.")
    if not reading.neighbours and not sum(reading.checkerboards) >> square & 1:
        return t("Off the checkerboard, and with little room for a ship.")
    return t("The ships still afloat had more room elsewhere.")


def _cost_of(shot: Json) -> tuple[bool, float]:
    """A shot that could not hit is the worst. After that, the more chance given up the worse."""
    chance, best = (shot["chances"][square] for square in (shot["square"], shot["best"]))
    return not chance, best - chance
