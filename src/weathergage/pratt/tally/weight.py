"""Roughly how many bytes a server holds for a tally. `benchmarks.tally` checks the figures."""

from weathergage.pratt.tally.state import Tally

MOST_REMEMBERED = 1_000  # Changes, by a match.

BARE = 70_000
SETTINGS_BYTE = 8
ROW = 300
SHIP = 3_000
SHIPS_ROW = 20
ENTRY = 4_500
REPORT = 2_800
MOUNT_REPORTED = 50
STATE = 3_800
SHIP_IN_A_STATE = 30
CARD_IN_A_STATE = 1_500
CAPTAIN = 3_000
SHIP_SHOWN = 200
SEAT_SHOWN = 300
ENTRY_SHOWN = 1_200


def weigh(tally: Tally) -> int:
    load, ships, entries = tally.load, len(tally.ships), len(tally.log)
    fleets = load.settings * SETTINGS_BYTE + load.class_rows * ROW
    fleets += ships * SHIP + load.ship_rows * SHIPS_ROW
    log = entries * ENTRY + len(tally.bulletin) * REPORT + load.mounts_reported * MOUNT_REPORTED
    captain = CAPTAIN + ships * SHIP_SHOWN + len(tally.seats) * SEAT_SHOWN
    captain += 0 if tally.is_refereed else entries * ENTRY_SHOWN
    return BARE + fleets + log + _weigh_recent_states(tally) + tally.count_captains() * captain


def _weigh_recent_states(tally: Tally) -> int:
    """They share all but the indexes that each change copied, and the cards that it replaced."""
    changes = sum(each.changes for each in tally.load.lately)
    cards = sum(each.cards for each in tally.load.lately)
    indexes = changes * (STATE + len(tally.log))
    fleets = min(changes, cards) * len(tally.ships) * SHIP_IN_A_STATE
    all_of_them = indexes + fleets + cards * CARD_IN_A_STATE
    return all_of_them * MOST_REMEMBERED // max(changes, MOST_REMEMBERED)
