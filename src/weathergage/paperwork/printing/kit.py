"""All that a club needs on the floor besides cards, a tape and a bag of golf tees."""

import math
from collections.abc import Sequence

from weathergage.messages import Text, joined, t
from weathergage.paperwork.printing import markers, rulers
from weathergage.paperwork.printing.charts import on_a_tape
from weathergage.paperwork.printing.crib import crib
from weathergage.paperwork.printing.models import paper_ship
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.paperwork.report import Report
from weathergage.pratt.card import Card, whole_knots
from weathergage.pratt.rulebook import RuleBook

LEAST_KNOTS = 40
LEFT_OUT = t("Left out, as too large or too small for paper at this scale: {instances}.")
JOINING = t("Where one comes in parts, glue the start of each over the tab of the one before.")


def print_kit(press: Press, cards: Sequence[Card], rules: RuleBook, report: Report) -> None:
    def kept(name: Text, pieces: list[Piece]) -> list[Piece]:
        if not pieces:
            report.note(LEFT_OUT, name)
        return pieces

    room = press.room_to_cut
    fastest = max([LEAST_KNOTS, *(whole_knots(card["top_speed"]) for card in cards)])
    knots = rulers.ARC_STEP * math.ceil(fastest / rulers.ARC_STEP)
    press.to_read(t("Crib"), crib(rules, press.room, press.language), gutter=0)
    press.to_cut_out(
        t("Measuring sticks"),
        joined(
            [
                t(
                    "A knot is {length}. Put 0 beside her funnel, and move the funnel up to the "
                    "knots ordered. Sticks last longer when pasted on card.",
                    length=on_a_tape(rules.scale.knot),
                ),
                JOINING,
            ],
            " ",
        ),
        kept(t("measuring sticks"), rulers.measuring_sticks(knots, rules, room[0]))
        + kept(t("torpedo sticks"), rulers.torpedo_sticks(rules, room[0])),
    )
    press.to_cut_out(
        t("Turning arcs"),
        joined(
            [
                t(
                    "Take any arc with knots enough. Put a 0 at her funnel, with the marked "
                    "edge leading off along her keel, and follow that edge for the whole move: "
                    "by the upper, green figures to starboard, or the lower, red ones to port. "
                    "She ends lying along it."
                ),
                JOINING,
            ],
            " ",
        ),
        kept(t("turning arcs"), rulers.turning_arcs(knots, rules, room[0])),
    )
    press.to_cut_out(
        t("Firing arrows"),
        t(
            "Lay an arrow beside her funnel, and sight along its line at the enemy. "
            "Write the range that you guess, in inches from her bow. The first shell "
            "flies that far, and each later one an interval less."
        ),
        markers.firing_arrows(rules, room),
    )
    press.to_cut_out(
        t("Torpedo markers"),
        t(
            "Before she moves, put the point at her funnel, along the torpedo’s course. "
            "After all ships have moved, run it {length} and tick a move. It is spent "
            "when it hits, or has run its last.",
            length=on_a_tape(rules.torpedoes.run),
        ),
        markers.torpedo_markers(rules, room),
    )
    press.to_cut_out(
        t("Paper ships, 1:{scale}", scale=str(rules.scale.model)),
        joined(
            [
                t(
                    "Cut round the hull and its flag, and fold the flag up. Moves and lines of "
                    "fire start at the black funnel; ranges are measured from the black bow."
                ),
                JOINING,
            ],
            " ",
        ),
        (piece for card in cards for piece in kept(card["name"], paper_ship(card, rules, room))),
    )
