"""Fighting battles between programs, and counting what came of them."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from weathergage.game import Json, Player, Side
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.battle import enemy_of
from weathergage.pratt.scenario import SIDES


def fight(
    settings: Json, players: Mapping[Side, Player], seed: int, person: Side | None = None
) -> Match:
    """The side that is seated as a `person` sees true positions, and not the lookouts'."""
    rng = Random(seed)
    match = Match.start("benchmark", game, settings, rng)
    match = match.after(
        match.seating(seat, "person" if occupant.side == person else "computer")
        for seat, occupant in match.seats.items()
    )
    while not match.outcome:
        envelope = match.envelope(seat := match.to_act[0])
        match = match.play(seat, players[envelope["side"]](envelope, rng), rng)
    return match


def main_shells(match: Match, side: Side) -> list[bool]:
    """Whether each of a side's main-battery shells hit, after the first turn."""
    return [
        shell["hit"] is not None
        for event in match.events
        if event["type"] == "measured" and event["turn"] > 1
        for salvo in event["salvos"]
        if salvo["battery"] == 0 and match.state.ships[salvo["by"]].side == side
        for shell in salvo["shells"]
    ]


@dataclass
class Series:
    """One player's battles against one rival."""

    results: Counter[str] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)
    shells_fired: list[bool] = field(default_factory=list)
    shells_faced: list[bool] = field(default_factory=list)
    seconds: float = 0

    @property
    def share_won(self) -> float:
        """Of the battles that were decided."""
        return self.results["won"] / max(1, self.results["won"] + self.results["lost"])

    @property
    def median_turns(self) -> float:
        return statistics.median(self.turns)

    def __str__(self) -> str:
        return (
            "won {won}, lost {lost}, drew {drawn}".format_map(self.results)
            + f" ({self.share_won:.1%} of those decided); median {self.median_turns:g} turns; "
            f"hit with {share_hit(self.shells_fired):.1%}, "
            f"was hit by {share_hit(self.shells_faced):.1%}; "
            f"{self.seconds / sum(self.turns) * 1000:.1f} ms of CPU a turn"
        )


def share_hit(shells: list[bool]) -> float:
    return sum(shells) / max(1, len(shells))


def fight_series(
    settings: Json,
    player: Player,
    new_rival: Callable[[], Player],
    seeds: range,
    plain: bool = False,
) -> Series:
    """A battle for each seed, with the sides taken in turn. A `plain` rival sees true positions."""
    series, started = Series(), time.process_time()
    for seed in seeds:
        other = enemy_of(side := SIDES[seed % 2])
        match = fight(settings, {side: player, other: new_rival()}, seed, other if plain else None)
        series.results[{side: "won", other: "lost", None: "drawn"}[match.outcome.winner]] += 1
        series.turns.append(match.state.turn)
        series.shells_fired += main_shells(match, side)
        series.shells_faced += main_shells(match, other)
    series.seconds = time.process_time() - started
    return series
