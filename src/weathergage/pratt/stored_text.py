"""A battle's own words are stored in English, and each reader has them in their language.

What a player wrote stays as it is, even if a catalogue has the same words.
"""

import re
from functools import cache

from weathergage.messages import Message, Text, t
from weathergage.pratt.register import ship_classes
from weathergage.pratt.rulebook import data_file, list_data_files

UNTITLED = t("Battle")
MANOEUVRES = t("Fleet manoeuvres, {year}")
# Translators: the title of a battle. Blue and red are countries.
MEETING = t("{blue} – {red}, {year}")
DEALT_BRIEFINGS = {
    "melee": t("The fleets are even. Wreck the enemy's, or hurt it more than he hurts yours."),
    "flagships": t("The fleets are even. Whoever first sinks the enemy's flagship wins."),
    "breakthrough": t(
        "The fleets are even. One must get its flagship past the other and off the floor, "
        "and the other must sink her."
    ),
}

DEALT_TITLE = re.compile(r"(?:Fleet manoeuvres|(.+) – (.+)), (\d{4})")


def word_stored(text: str) -> Text:
    """Such as a briefing."""
    return Message(text) if text in find_built_in_texts() else text


def word_title(title: str | None) -> Text:
    if not title:
        return UNTITLED
    if not (dealt := DEALT_TITLE.fullmatch(title)):
        return word_stored(title)
    blue, red, year = dealt.groups()
    if not blue:
        return MANOEUVRES.given(year=year)
    if not {blue, red} <= find_navies():
        return word_stored(title)
    return MEETING.given(blue=Message(blue), red=Message(red), year=year)


@cache
def find_built_in_texts() -> frozenset[str]:
    battles = [data_file(f"scenarios/{name}.toml") for name in list_data_files("scenarios")]
    for name in list_data_files("campaigns"):
        battles += data_file(f"campaigns/{name}.toml")["battles"]
    texts = {str(message) for message in (UNTITLED, *DEALT_BRIEFINGS.values())}
    for battle in battles:
        texts |= {battle["title"], battle["briefing"], *battle.get("briefings", {}).values()}
    return frozenset(texts)


@cache
def find_navies() -> frozenset[str]:
    return frozenset(each.navy for each in ship_classes())
