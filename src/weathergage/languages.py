"""The languages that there are catalogues for, and which of them a reader would like best."""

import gettext
import os
import re
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from weathergage.messages import CONTEXT_MARK, ENGLISH, Language, Translations

LOCALE = Path(__file__).with_name("locale")
TRIAL_FOLDER = "WEATHERGAGE_LOCALE"  # Names a folder of .po files to try before the package's.
MOST_PREFERENCES = 20

_PREFERENCE = re.compile(r"([a-z]{1,8}(?:-[a-z0-9]{1,8})*) *(?:; *q=([01](?:\.\d{0,3})?))?")


def choose_language(accept_language: str) -> Language:
    """The best that we have for an Accept-Language header, or for one tag such as `fr-CA`."""
    parts = accept_language.lower().split(",")[:MOST_PREFERENCES]
    found = filter(None, (_PREFERENCE.fullmatch(part.strip()) for part in parts))
    preferences = [(preference[1], float(preference[2] or 1)) for preference in found]
    catalogues = _find_catalogues(os.environ.get(TRIAL_FOLDER))
    for wanted, weight in sorted(preferences, key=lambda preference: -preference[1]):
        for tag in (wanted, wanted.partition("-")[0]) if weight else ():
            if tag in catalogues:
                return read_language(catalogues[tag])
            if tag == ENGLISH.tag:
                return ENGLISH
    return ENGLISH


@cache
def read_language(file: Path) -> Language:
    """The file is named for its language, as `fr.po` or `pt_BR.po`."""
    locale = Locale.parse(file.stem)
    with file.open("rb") as stream:
        catalogue = read_po(stream, locale)
    return Language(file.stem.replace("_", "-"), locale, _translations(catalogue, locale))


@cache
def _find_catalogues(trial_folder: str | None) -> dict[str, Path]:
    folders = [LOCALE, *([Path(trial_folder)] if trial_folder else [])]
    files = (file for folder in folders for file in folder.glob("*.po"))
    return {file.stem.replace("_", "-").lower(): file for file in files}


def _translations(catalogue: Catalog, locale: Locale) -> Translations:
    """Only what is finished: a message with a form missing, or marked fuzzy, stays English."""
    form_of = _forms_by_category(catalogue, locale)
    translations: dict[str, str | dict[str, str]] = {}
    for entry in catalogue:
        if not entry.id or not entry.string or entry.fuzzy:
            continue
        english = entry.id if isinstance(entry.id, str) else entry.id[0]
        key = CONTEXT_MARK.join(filter(None, [entry.context, english]))
        if isinstance(entry.string, str):
            translations[key] = entry.string
        elif all(entry.string):
            translations[key] = {name: entry.string[form] for name, form in form_of.items()}
    return translations


def _forms_by_category(catalogue: Catalog, locale: Locale) -> dict[str, int]:
    """gettext numbers a language's plural forms, and CLDR, which browsers follow, names them."""
    form_for = gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): form_for(count) for count in (10**6, *range(200, -1, -1))}
    # gettext knows no fractions. Where they have a category to themselves, they go as 2 does.
    return dict.fromkeys([*sorted(locale.plural_form.tags), "other"], form_for(2)) | forms
