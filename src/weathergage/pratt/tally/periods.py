"""Time in a tally is counted in periods, one for each phase: 0 is the first turn's moving."""

from weathergage.pratt.tally.events import TurnPhase

PHASES: tuple[TurnPhase, ...] = ("moving", "shooting")


def turn_of(period: int) -> int:
    return period // len(PHASES) + 1


def phase_of(period: int) -> TurnPhase:
    return PHASES[period % len(PHASES)]


def first_period_of(turn: int) -> int:
    return (turn - 1) * len(PHASES)
