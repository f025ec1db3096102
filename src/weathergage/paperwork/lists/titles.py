"""What we call a list's columns, in remarks and in the lists that we write."""

from weathergage.messages import tc

MEANINGS = {
    # Translators: an exported list has a heading in English unless the list's reader knows the
    # words of its translation: see paperwork/lists/words.toml.
    "name": tc("column", "Name"),
    "sisters": tc("column", "Sisters"),
    "tons": tc("column", "Tons"),
    "speed": tc("column", "Speed"),
    "machinery": tc("column", "Machinery, with speed"),
    "length": tc("column", "Length"),
    "beam": tc("column", "Beam"),
    "guns": tc("column", "Guns or armament"),
    "number": tc("column", "Number of guns"),
    "bore": tc("column", "Calibre"),
    "layout": tc("column", "Turret layout"),
    "per": tc("column", "Guns per turret"),
    "tubes": tc("column", "Torpedo tubes"),
    "aa": tc("column", "AA guns"),
    "planes": tc("column", "Planes"),
    "mines": tc("column", "Mines"),
    "armour": tc("column", "Armour: belt, or as named"),
    "belt": tc("column", "Belt armour"),
    "deck": tc("column", "Deck armour"),
    "turret": tc("column", "Turret armour"),
    "points": tc("column", "Points"),
    "merchant": tc("column", "Merchant: yes or no"),
    "side": tc("column", "Side"),
    "captain": tc("column", "Captain"),
}
"""By a heading's field."""

BEFORE_THE_GUNS = {
    "name": MEANINGS["name"],
    "tons": MEANINGS["tons"],
    "top_speed": tc("column", "Speed (kn)"),
    "length": tc("column", "Length (ft)"),
    "beam": tc("column", "Beam (ft)"),
}
"""By a ship's key."""
BATTERIES = (
    tc("column", "Main guns"),
    tc("column", "Secondary guns"),
    tc("column", "Third battery"),
)
LATER_BATTERY = tc("column", "Battery {number}")
AFTER_THE_GUNS = {
    "tubes": tc("column", "Tubes"),
    "belt": tc("column", "Belt (in)"),
    "deck": tc("column", "Deck (in)"),
    "turret": tc("column", "Turret (in)"),
    "planes": MEANINGS["planes"],
    "mines": MEANINGS["mines"],
    "aa": MEANINGS["aa"],
    "points": MEANINGS["points"],
    "merchant": tc("column", "Merchant"),
}
