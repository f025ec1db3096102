"""A battle's words are stored in English, and each reader has them in their own language.

What a player wrote is in no catalogue, and so stays as it is.
"""

import re

from weathergage.game import Seat
from weathergage.messages import Message, Text, t

UNTITLED = t("Battle")
MANOEUVRES = t("Fleet manoeuvres, {year}")
# Translators: the title of a battle. Blue and red are countries.
MEETING = t("{blue} – {red}, {year}")

DEALT_TITLE = re.compile(r"(?:Fleet manoeuvres|(.+) – (.+)), (\d{4})")
NUMBERED_SEAT = re.compile(r"(blue|red) (\d+)")
NUMBERED_SEATS = {"blue": t("Blue {number}"), "red": t("Red {number}")}


def word_title(title: str | None) -> Message:
    if not title:
        return UNTITLED
    if not (dealt := DEALT_TITLE.fullmatch(title)):
        return Message(title)
    blue, red, year = dealt.groups()
    if not blue:
        return MANOEUVRES.given(year=year)
    return MEETING.given(blue=Message(blue), red=Message(red), year=year)


def word_captain(captain: Seat) -> Text:
    """A seat that nobody's name has been put to is known by its side and its number."""
    if numbered := NUMBERED_SEAT.fullmatch(captain):
        return NUMBERED_SEATS[numbered[1]].given(number=numbered[2])
    return captain
