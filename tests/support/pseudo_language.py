"""A made-up translation of every message, in which any Latin letter left over is a leak.

It goes by the name of Ukrainian, for that language's three plural forms and its numbers.
"""

import os
import re
from string import ascii_lowercase

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.extract_messages import gather
from weathergage.languages import TRIAL_FOLDER
from weathergage.messages import PLACEHOLDER

TAG = "uk"
ASKING = {"Accept-Language": TAG}
CYRILLIC = "абцдефгхийклмнопяршстувжыз"
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), CYRILLIC + CYRILLIC.upper())
ONE, FEW, MANY = "¹²³"


def disguise(english):
    """The translation of a message, with its placeholders as they were."""
    pieces = PLACEHOLDER.split(english)
    return "".join(f"{{{p}}}" if at % 2 else p.translate(LETTERS) for at, p in enumerate(pieces))


def latin_words(text):
    return set(re.findall("[A-Za-z]+", text))


def write_pseudo_language(folder):
    """Returns the environment in which a server speaks it."""
    language = Catalog(TAG, fuzzy=False)
    for entry in filter(lambda entry: entry.id, gather()):
        if entry.pluralizable:
            one, many = map(disguise, entry.id)
            language.add(entry.id, (one + ONE, many + FEW, many + MANY))
        else:
            language.add(entry.id, disguise(entry.id), context=entry.context)
    with (folder / f"{TAG}.po").open("wb") as file:
        write_po(file, language)
    return {**os.environ, TRIAL_FOLDER: str(folder)}
