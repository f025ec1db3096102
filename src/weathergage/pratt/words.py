"""Figures as cards, reports and refusals all say them."""

from weathergage.messages import ENGLISH, Message, t


def counted(number: float, one: str, many: str = "") -> str:
    return f"{ENGLISH.say(round(number, 2))} {one if number == 1 else many or one + 's'}"


def inches(size: float) -> Message:
    """A calibre, or a plate's thickness."""
    # Translators: a calibre or a thickness of armour, in inches.
    return t('{inches}"', inches=round(size, 2))
