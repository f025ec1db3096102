"""One game's clock: whose time is running, and until when. Like its table, a fold of the log."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from weathergage.game import Event, Seat
from weathergage.match import Match

MOST_STEPS_UNATTENDED = 6  # Three turns of a battle.
LEAST_GRACE, MOST_GRACE = 2, 10  # Seconds to reconnect. Pages try less often as time goes on.
STOPPED: Event = {"type": "table/clock-stopped"}


class Outage(NamedTuple):
    began: float
    ended: float


class Clock(NamedTuple):
    deadline: float | None = None
    since: float = 0
    """When the deadline was set. It allows for every outage that had ended by then."""
    timed_out: tuple[Seat, ...] = ()
    """Each seat, as often as its time has run out."""
    attended: int = -1
    """The last step in which a person acted."""
    stopped: bool = False
    """Everybody has left, so it waits for one of them to act."""

    def is_abandoned(self, match: Match) -> bool:
        return match.step - self.attended > MOST_STEPS_UNATTENDED

    def after_play(self, before: Match, events: Sequence[Event], after: Match) -> Self:
        """Note who has acted, or else whose time ran out."""
        if late := tuple(event["seat"] for event in events if event["type"] == "timed-out"):
            return self._replace(timed_out=self.timed_out + late)
        waiting = after.to_act if after.step == before.step else ()
        if any(
            before.seats[each].kind == "person" for each in before.to_act if each not in waiting
        ):
            return self._replace(attended=before.step, stopped=False)
        return self

    def allow_for(self, outages: Sequence[Outage], time_limit: float) -> Self:
        """With the time that it had as each began, and enough to reconnect. Else the same clock."""
        if self.deadline is None or not outages or outages[-1].ended <= self.since:
            return self
        deadline, since = self.deadline, self.since
        for began, ended in outages:
            if ended > since:
                left = min(max(deadline - max(began, since), 0), time_limit)
                grace = min(max(ended - began, LEAST_GRACE), MOST_GRACE)
                deadline, since = max(deadline, ended + left + grace), ended
        return self.set_to(deadline, since)

    def set_to(self, deadline: float | None, since: float) -> Self:
        return self._replace(deadline=deadline, since=since)


def make_set_event(clock: Clock) -> Event:
    return {"type": "table/clock-set", "deadline": clock.deadline, "since": clock.since}
