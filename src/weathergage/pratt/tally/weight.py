"""Roughly how many bytes a server holds for a tally. `benchmarks.tally` checks the figures."""

from weathergage.pratt.tally.state import Tally

MOST_REMEMBERED = 1_000  # Changes, by a match.

BARE = 40_000
SETTINGS_BYTE = 12
ROW = 300
SHIP = 3_000
SHIPS_ROW = 20
ENTRY = 3_000
REPORT = 2_200
MOUNT_REPORTED = 50
STATE = 3_500
SHIP_IN_A_STATE = 30
CARD_IN_A_STATE = 1_500
CAPTAIN = 3_000
SHIP_SHOWN = 250
ENTRY_SHOWN = 1_200


def weigh(tally: Tally) -> int:
    load, ships, entries = tally.load, len(tally.ships), len(tally.log)
    fleets = load.settings * SETTINGS_BYTE + load.class_rows * ROW
    fleets += ships * SHIP + load.ship_rows * SHIPS_ROW
    log = entries * ENTRY + len(tally.bulletin) * REPORT + load.mounts_reported * MOUNT_REPORTED
    captain = CAPTAIN + ships * SHIP_SHOWN + (0 if tally.is_refereed else entries * ENTRY_SHOWN)
    return BARE + fleets + log + _weigh_recent_states(tally) + tally.count_captains() * captain


def _weigh_recent_states(tally: Tally) -> int:
    """They share all but the indexes that each change copied, and the cards that it replaced."""
    changes = sum(each.changes for each in tally.load.lately)
    cards = sum(each.cards for each in tally.load.lately)
    indexes = len(tally.ships) * SHIP_IN_A_STATE + len(tally.log) + 8 * len(tally.log.periods)
    all_of_them = changes * (STATE + indexes) + cards * CARD_IN_A_STATE
    return all_of_them * MOST_REMEMBERED // max(changes, MOST_REMEMBERED)
