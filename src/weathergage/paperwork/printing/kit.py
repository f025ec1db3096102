"""All that a club needs on the floor besides cards, a tape and a bag of golf tees."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from weathergage.messages import Message, Text, joined, t, tn
from weathergage.paperwork.printing import markers, rulers
from weathergage.paperwork.printing.arcs import ARC_STEP, turning_arcs
from weathergage.paperwork.printing.charts import knot_length, on_a_tape
from weathergage.paperwork.printing.crib import crib
from weathergage.paperwork.printing.holding import Holding, by_side
from weathergage.paperwork.printing.models import paper_ship
from weathergage.paperwork.printing.pen import INCH
from weathergage.paperwork.printing.press import GUTTER, Piece, Press
from weathergage.paperwork.printing.sides import FOR_ALL, FOR_ORGANISER, FOR_REFEREE, FOR_SIDE
from weathergage.paperwork.report import Report
from weathergage.pratt.card import whole_knots
from weathergage.pratt.muster import MOST_CAPTAINS
from weathergage.pratt.rulebook import RuleBook

MOST_PLAYERS = 100
LEAST_KNOTS = 40
LEAST_STRIPS = 6
PLAYERS_TO_A_REFEREE = 4
PLAYERS_TO_A_SET_OF_ARCS = 4
MOST_PAGES = 10
"""Of any one marker. Those who want more can print a page again."""
LEFT_OUT = t("Left out, as too large or too small for paper at this scale: {instances}.")
JOINING = t("Where one comes in parts, glue the start of each over the tab of the one before.")
AIMING = {
    "in": t(
        "Lay an arrow beside her funnel, and sight along its line at the enemy. "
        "Write the range that you guess, in inches from her bow. The first shell "
        "flies that far, and each later one an interval less."
    ),
    "cm": t(
        "Lay an arrow beside her funnel, and sight along its line at the enemy. "
        "Write the range that you guess, in centimetres from her bow. The first shell "
        "flies that far, and each later one an interval less."
    ),
}


def count_players(ships: Sequence[Holding]) -> int:
    """The captains who are named, and one for each other warship, up to a full club."""
    named = len({ship.captain for ship in ships if ship.captain})
    unclaimed = sum(not ship.captain and not ship.card.get("merchant") for ship in ships)
    return max(2, min(named, MOST_PLAYERS), min(named + unclaimed, MOST_CAPTAINS))


@dataclass(frozen=True)
class Kit:
    """In quantity for these ships and players. One for no particular battle has some of all."""

    press: Press
    rules: RuleBook
    report: Report
    ships: Sequence[Holding]
    players: int
    for_a_battle: bool = False
    has_smoke: bool = False

    def print(self, terms: Mapping[Message, Text]) -> None:
        """`terms` are the rules that the crib gives after those of the turn."""
        reader = FOR_REFEREE if self.for_a_battle else None
        self.press.to_read(t("Crib"), crib(self.rules, terms, self.press), reader)
        self._print_sticks()
        self._print_arcs()
        self._print_arrows()
        self._print_torpedoes()
        if self.has_smoke:
            self._print_smoke()
        self._print_ships()

    @property
    def _knots(self) -> int:
        fastest = max([LEAST_KNOTS, *(whole_knots(ship.card["top_speed"]) for ship in self.ships)])
        return ARC_STEP * math.ceil(fastest / ARC_STEP)

    @property
    def _tubes(self) -> int:
        return sum(ship.card["tubes"] for ship in self.ships)

    @property
    def _wants_torpedoes(self) -> bool:
        return bool(self._tubes) or not self.for_a_battle

    def _print_sticks(self) -> None:
        rules, room = self.rules, self.press.room_to_cut[0]
        referees = math.ceil(self.players / PLAYERS_TO_A_REFEREE)
        stick = self._kept(t("measuring sticks"), rulers.measuring_stick(self._knots, rules, room))
        pieces = stick * max(self.players + referees, LEAST_STRIPS // max(1, len(stick)))
        if self._wants_torpedoes:
            stick = self._kept(t("torpedo sticks"), rulers.torpedo_stick(rules, room))
            pieces += stick * max(referees, 2 if len(stick) == 1 else 1)
        directions = t(
            "A knot is {length}. Put 0 beside her funnel, and move the funnel up to the "
            "knots ordered. Sticks last longer when pasted on card.",
            length=knot_length(rules),
        )
        self._cut_out(t("Measuring sticks"), joined([directions, JOINING], " "), pieces)

    def _print_arcs(self) -> None:
        """A set for each side, unless they are few enough to share one."""
        sets = 1 if self.players <= PLAYERS_TO_A_SET_OF_ARCS else 2
        pieces, left_out = turning_arcs(self._knots, sets, self.rules, self.press.room_to_cut[0])
        for name in left_out if pieces else [t("turning arcs")]:
            self.report.note(LEFT_OUT, name)
        directions = t(
            "Take any arc with knots enough. Put a 0 at her funnel, with the marked "
            "edge leading off along her keel, and follow that edge for the whole move: "
            "by the upper, green figures to starboard, or the lower, red ones to port. "
            "She ends lying along it."
        )
        self._cut_out(t("Turning arcs"), joined([directions, JOINING], " "), pieces)

    def _print_arrows(self) -> None:
        """One for each battery that can fire, and one more for each player to split his guns."""
        batteries = (battery for ship in self.ships for battery in ship.card["batteries"])
        wanted = sum(bool(battery["range"]) for battery in batteries) + self.players
        arrow = markers.firing_arrow(self.rules, self.press.room_to_cut)
        self._stock(t("Firing arrows"), AIMING[self.rules.tape.unit], arrow, wanted)

    def _print_torpedoes(self) -> None:
        if self._wants_torpedoes:
            directions = t(
                "Before she moves, put the point at her funnel, along the torpedo’s course. "
                "After all ships have moved, run it {length} and tick a move. It is spent "
                "when it hits, or has run its last.",
                length=on_a_tape(self.rules.torpedoes.run, self.rules),
            )
            marker = markers.torpedo_marker(self.rules, self.press.room_to_cut)
            self._stock(t("Torpedo markers"), directions, marker, self._tubes)

    def _print_smoke(self) -> None:
        """Enough for every fourth player, and one on each side, to have a whole screen standing."""
        rules, smoke = self.rules, self.rules.smoke
        marker = markers.smoke_marker(rules, self.press.room_to_cut)
        if marker is None:
            return self.report.note(LEFT_OUT, t("smoke"))
        move = max(0, self._knots * rules.scale.knot - smoke.clear_astern) * INCH
        screen = (math.ceil(move / max(marker.width, marker.height)) + 1) * min(
            smoke.turns, smoke.moves
        )
        directions = t(
            "Each bar is {width} across, as smoke is. Lay them no more than that apart, with "
            "the dashes on her funnel’s track, from its start to {clear} short of its end. "
            "All between them is smoke. Write the turn on each.",
            width=on_a_tape(2 * smoke.spread, rules),
            clear=on_a_tape(smoke.clear_astern, rules),
        )
        return self._stock(t("Smoke"), directions, marker, screen * max(2, self.players // 4))

    def _print_ships(self) -> None:
        """A side's are on pages of its own, since the other may not know of them all."""
        directions = t(
            "Cut round the hull and its flag, and fold the flag up. Moves and lines of "
            "fire start at the black funnel; ranges are measured from the black bow."
        )
        room, no_side = self.press.room_to_cut, FOR_ORGANISER if self.for_a_battle else None
        for side, fleet in by_side(self.ships).items():
            models = (self._kept(ship.name, paper_ship(ship, self.rules, room)) for ship in fleet)
            self.press.to_cut_out(
                t("Paper ships, 1:{scale}", scale=str(self.rules.scale.model)),
                joined([directions, JOINING], " "),
                (piece for model in models for piece in model),
                FOR_SIDE[side] if side else no_side,
            )

    def _stock(self, title: Message, directions: Text, marker: Piece, wanted: int) -> None:
        """Whole pages of a marker, since the rest of a page would only be thrown away."""
        across, down = (
            int((room + GUTTER + 0.01) / (size + GUTTER))
            for room, size in zip(self.press.room_to_cut, marker[:2], strict=True)
        )
        pages = max(1, math.ceil(wanted / (across * down)))
        if pages > MOST_PAGES:
            self.report.remarks.append(
                tn(
                    "{markers}: for enough to go round, print {count} more page of them.",
                    "{markers}: for enough to go round, print {count} more pages of them.",
                    pages - MOST_PAGES,
                    markers=title,
                )
            )
        self._cut_out(title, directions, [marker] * (across * down * min(pages, MOST_PAGES)))

    def _cut_out(self, title: Message, directions: Text, pieces: list[Piece]) -> None:
        self.press.to_cut_out(title, directions, pieces, FOR_ALL if self.for_a_battle else None)

    def _kept(self, name: Text, pieces: list[Piece]) -> list[Piece]:
        if not pieces:
            self.report.note(LEFT_OUT, name)
        return pieces
