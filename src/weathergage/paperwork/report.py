"""What there is to say of a list or a print job: its faults, and what was assumed or ignored."""

from weathergage.game import Malformed
from weathergage.messages import Message, Text, figures_of, joined, tn

MOST_INSTANCES_NAMED = 12


class Report:
    def __init__(self) -> None:
        self.faults: list[Message] = []
        self._instances: dict[Message, dict[Text, None]] = {}

    def note(self, remark: Message, instance: Text) -> None:
        """One remark covers all its `{instances}`, so that a long list does not bury the reader."""
        self._instances.setdefault(remark, {})[instance] = None

    @property
    def notes(self) -> list[Message]:
        return [
            remark.given(instances=_name_some(list(named)))
            for remark, named in self._instances.items()
        ]

    def refuse_if_faulty(self, what: Text) -> None:
        if self.faults:
            heading = tn(
                "Cannot read {what}, which has a fault:",
                "Cannot read {what}, which has {count} faults:",
                len(self.faults),
                what=what,
            )
            raise Malformed(
                "faulty-list",
                joined([heading, *self.faults], "\n  "),
                faults=[figures_of(fault) for fault in self.faults],
            )


def _name_some(instances: list[Text]) -> Text:
    unnamed = len(instances) - MOST_INSTANCES_NAMED
    named = joined(instances[:MOST_INSTANCES_NAMED], "; ")
    if unnamed <= 0:
        return named
    return tn("{some}; and {count} more", "{some}; and {count} more", unnamed, some=named)
