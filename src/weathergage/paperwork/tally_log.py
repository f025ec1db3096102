"""A tally's log, for a spreadsheet. In English, its headings and codes are those of the API."""

from typing import cast

from weathergage.match import Match
from weathergage.messages import ENGLISH, Language, tc
from weathergage.paperwork.spreadsheet import Cell, as_csv
from weathergage.pratt.tally.lists import list_entries
from weathergage.pratt.tally.wording import find_working
from weathergage.seat_names import word_seat

COLUMNS = (
    # Translators: the context "log" has the headings and cells of a tally's log, for a
    # spreadsheet. Write plain words with spaces. This column is the entry's number.
    tc("log", "entry"),
    tc("log", "turn"),
    tc("log", "phase"),
    tc("log", "status"),
    tc("log", "referee"),
    tc("log", "type"),
    # Translators: the ship that fired.
    tc("log", "by"),
    tc("log", "target"),
    tc("log", "battery"),
    # Translators: the distance of the shot.
    tc("log", "range"),
    tc("log", "armour"),
    # Translators: how many hits or torpedoes.
    tc("log", "count"),
    tc("log", "penetrated"),
    tc("log", "damage"),
    # Translators: the arithmetic that gives the damage.
    tc("log", "working"),
    # Translators: of torpedoes.
    tc("log", "launch"),
    # Translators: the number of the entry that this one cancels.
    tc("log", "undoes"),
    tc("log", "note"),
    # Translators: whether the shot was within the range at which it pierces.
    tc("log", "within"),
    # Translators: in a collision, the damage to the other ship.
    tc("log", "damage_to_other"),
    # Translators: the edge of the floor.
    tc("log", "edge"),
    tc("log", "captain"),
)
CODES = (
    # Translators: this and "shooting" are the phases of a turn.
    tc("log", "moving"),
    tc("log", "shooting"),
    # Translators: this, "counted" and "undone" are an entry's status.
    tc("log", "pending"),
    tc("log", "counted"),
    tc("log", "undone"),
    tc("log", "hits"),
    tc("log", "torpedo"),
    tc("log", "launch"),
    tc("log", "collision"),
    tc("log", "aground"),
    # Translators: a ship sails off the floor.
    tc("log", "sail"),
    # Translators: a ship's card is corrected.
    tc("log", "adjust"),
    # Translators: a ship joins the battle.
    tc("log", "enlist"),
    # Translators: a ship passes to another captain.
    tc("log", "transfer"),
    tc("log", "undo"),
    tc("log", "belt"),
    tc("log", "deck"),
    tc("log", "north"),
    tc("log", "east"),
    tc("log", "south"),
    tc("log", "west"),
    # Translators: write yes.
    tc("log", "True"),
    # Translators: write no.
    tc("log", "False"),
)
WORDS = {code.english: code for code in CODES}
CODED = ("phase", "status", "type", "armour", "penetrated", "within", "edge")
SEATED = ("referee", "captain")


def log_as_csv(match: Match, language: Language = ENGLISH) -> bytes:
    unit = match.state.rules.tape.unit
    rows: list[list[Cell]] = [[*map(language.say, COLUMNS)]]
    for entry in list_entries(match.state):
        maker = match.seats.get(entry["referee"])
        cells = {**entry, "working": language.say(find_working(entry, unit) or "")}
        cells |= {key: language.say(WORDS[str(cells[key])]) for key in CODED if key in cells}
        if language is not ENGLISH:
            seats = {key: word_seat(str(cells[key])) for key in SEATED if key in cells}
            cells |= {key: language.say(seat) for key, seat in seats.items()}
        if maker and maker.name:
            cells["referee"] = maker.name
        rows.append([cast(Cell, cells.get(column.english)) for column in COLUMNS])
    return as_csv(rows, language)
