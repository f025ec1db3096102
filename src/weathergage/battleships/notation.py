"""Shots and their answers as people write them: `C7 miss, D4 hit, D5 sunk Patrol Boat`."""

import re
import unicodedata
from collections.abc import Container, Iterable

from weathergage.battleships.grid import COLUMNS, SquareName
from weathergage.battleships.ship_names import drop_number
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant
from weathergage.game import Malformed, Refusal
from weathergage.messages import ENGLISH, Language, Term, either, joined, quote, t, tc

CALLS = {
    # Translators: what a player calls out, in lower case: à l’eau, Wasser, мимо. It is written
    # after a square, as in "C7 miss", and can be typed so. It must have no comma.
    "miss": tc("call", "miss"),
    # Translators: touché, Treffer, ранил.
    "hit": tc("call", "hit"),
    # Translators: coulé, versenkt, убил. The ship's name follows it.
    "sunk": tc("call", "sunk"),
}
_OTHER_CALLS = {
    # Translators: never shown. Other words that a player may type for this answer, separated by
    # commas, such as "raté, manqué". Case and accents do not matter.
    "miss": tc("typed call", "miss"),
    # Translators: likewise, such as "ранен, попал".
    "hit": tc("typed call", "hit"),
    # Translators: likewise, such as "touché-coulé, touché coulé" or "убит, потопил".
    "sunk": tc("typed call", "sunk"),
}
_PARTED_SQUARE = re.compile(r"(^|[,;\r\n]) *(?:([^\W\d_]) *, *([0-9]+)|([0-9]+) *, *([^\W\d_]))\b")
"""A square such as `E,6` at the start of an entry, where the comma separates nothing."""
_STRAY_MARKS = ' .!"\N{BYTE ORDER MARK}'


def read_shots(variant: Variant, text: str, language: Language = ENGLISH) -> list[Shot]:
    """Commas, semicolons or new lines separate the shots, and letter case does not matter.

    The columns are the language's own. Answers and ships may be in that language or in English.
    """
    entries, reader = split_entries(text), _Reader(variant, language)
    # "sunk Boat" may stand for any sister but one that is called by her number, even later on.
    named = reader.find_named(entries)
    shots: dict[str, Shot] = {}
    for number, entry in enumerate(entries, start=1):
        try:
            shot = reader.read_shot(entry, number, named)
            if earlier := shots.get(shot["square"]):
                raise Refusal(
                    "written-twice",
                    t(
                        "that square was already fired at, by shot {earlier}.",
                        earlier=earlier["volley"],
                    ),
                )
        except Refusal as refusal:
            where = t(
                "Shot {number}, {entry}: {reason}",
                number=number,
                entry=quote(entry),
                reason=refusal.message,
            )
            raise refusal.within(where) from None
        shots[shot["square"]] = shot
        if "ship" in shot:
            named.add(shot["ship"])
    return list(shots.values())


def split_entries(text: str) -> list[str]:
    """What lies between the commas, semicolons and new lines, tidied."""
    pieces = re.split(r"[,;\r\n]", _PARTED_SQUARE.sub(r"\1\2\3\4\5", text))
    return [entry for piece in pieces if (entry := " ".join(piece.split()).strip(_STRAY_MARKS))]


def write_shot(variant: Variant, shot: Shot) -> Term:
    ship = [variant.mark_ship(shot["ship"])] if "ship" in shot else []
    words = joined([SquareName(shot["square"]), CALLS[shot["result"]], *ship], " ")
    return Term(str(words), words)


class _Reader:
    """Knows one language's words for one variant."""

    def __init__(self, variant: Variant, language: Language) -> None:
        self._variant, self._columns = variant, language.say(COLUMNS)
        self._results = {
            _fold(word.strip()): result
            for result in CALLS
            for calls in (result, CALLS[result], _OTHER_CALLS[result])
            for word in language.say(calls).split(",")
            if word.strip()
        }
        # "Touché coulé" must be tried before "touché".
        calls = "|".join(map(re.escape, sorted(self._results, key=len, reverse=True)))
        self._shot = re.compile(rf"(.*?)[ :=–—-]{{0,3}}({calls})\b[ :]*(.*)")
        shown = [(language.say(variant.mark_ship(ship)), ship) for ship in variant.lengths]
        self._spellings = [*shown, *((ship, ship) for ship in variant.lengths)]

    def find_named(self, entries: Iterable[str]) -> set[str]:
        """The ships with whose full name an entry ends."""
        names = [(_split_loosely(name), ship) for name, ship in self._spellings]
        written = map(_split_loosely, entries)
        return {ship for words in written for name, ship in names if words[-len(name) :] == name}

    def read_shot(self, entry: str, volley: int, named: Container[str]) -> Shot:
        entry = unicodedata.normalize("NFC", entry)
        parts = self._shot.fullmatch(_fold(entry))
        if not parts or not parts[1]:
            raise Malformed(
                "not-a-shot",
                # Translators: use your words for the calls, and your third column's letter.
                t("write a square and then miss, hit or sunk, as in C7 miss."),
            )
        grid = self._variant.grid
        square = grid.names[grid.square(entry[: parts.end(1)], self._columns)]
        match self._results[parts[2]], entry[parts.start(3) :]:
            case "miss", "":
                return {"square": square, "result": "miss", "volley": volley}
            case "hit", "":
                return {"square": square, "result": "hit", "volley": volley}
            case "hit", name if self._variant.named_hits:
                ship = self._read_ship(name, named)
                return {"square": square, "result": "hit", "ship": ship, "volley": volley}
            case "sunk", name:
                ship = self._read_ship(name, named)
                return {"square": square, "result": "sunk", "ship": ship, "volley": volley}
            case result, _:
                raise Malformed(
                    "words-after-answer",
                    t(
                        "nothing follows {answer} in this game. Put a comma between shots.",
                        answer=Term(result, CALLS[result]),
                    ),
                )

    def _read_ship(self, name: str, named: Container[str]) -> str:
        variant, wanted = self._variant, _split_loosely(name)
        fleet = joined(map(variant.mark_ship, variant.lengths))
        if not name:
            raise Refusal("sunk-ship-missing", t("say which ship sank: {fleet}.", fleet=fleet))
        # Two of a custom fleet's names may differ by only an accent.
        for split in (_split, _split_loosely):
            for spelling, ship in self._spellings:
                if split(spelling) == split(name):
                    return ship
        sisters = list(
            dict.fromkeys(
                ship
                for spelling, ship in self._spellings
                if _split_loosely(drop_number(spelling)) == wanted
            )
        )
        if not sisters:
            raise Refusal(
                "unknown-ship-written",
                t("there is no {ship} in this fleet: {fleet}.", ship=quote(name), fleet=fleet),
            )
        # Their numbers matter only if they differ in length, or every hit says which it was on.
        if variant.named_hits or len({variant.lengths[ship] for ship in sisters}) > 1:
            ships = either(map(variant.mark_ship, sisters))
            raise Refusal("which-sister", t("say which one: {ships}.", ships=ships))
        return next((ship for ship in sisters if ship not in named), sisters[0])


def _fold(text: str) -> str:
    """Without capitals, accents or curled apostrophes, and with each letter where it was."""
    return "".join(unicodedata.normalize("NFD", one)[0] for one in text).lower().replace("’", "'")


def _split(name: str) -> list[str]:
    return unicodedata.normalize("NFC", name).strip(_STRAY_MARKS).casefold().split()


def _split_loosely(name: str) -> list[str]:
    return _fold(" ".join(_split(name))).replace("-", " ").split()
