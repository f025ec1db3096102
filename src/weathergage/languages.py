"""The languages that there are catalogues for, and which of them a reader would like best."""

import gettext
import os
import re
from collections.abc import Mapping
from functools import cache
from io import StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import read_po

from weathergage.game import CommandError, Refusal
from weathergage.messages import CONTEXT_MARK, ENGLISH, Language, Translations, either, quote, t
from weathergage.text_files import decode

LOCALE = Path(__file__).with_name("locale")
TEMPLATE = LOCALE / "messages.pot"
TRIAL_FOLDER = "WEATHERGAGE_LOCALE"  # Names a folder of .po files to try before the package's.
MOST_PREFERENCES = 20

_PREFERENCE = re.compile(r"([a-z]{1,8}(?:-[a-z0-9]{1,8})*) *(?:; *q=([01](?:\.\d{0,3})?))?")


def choose_language(accept_language: str) -> Language:
    """The best that we have for an Accept-Language header, or for one tag such as `fr-CA`."""
    parts = accept_language.lower().split(",")[:MOST_PREFERENCES]
    found = filter(None, (_PREFERENCE.fullmatch(part.strip()) for part in parts))
    preferences = [(preference[1], float(preference[2] or 1)) for preference in found]
    catalogues = find_catalogues()
    for wanted, weight in sorted(preferences, key=lambda preference: -preference[1]):
        for tag in (wanted, wanted.partition("-")[0]) if weight else ():
            if tag in catalogues:
                return read_language(catalogues[tag])
            if tag == ENGLISH.tag:
                return ENGLISH
    return ENGLISH


def find_language(tag: str) -> Language:
    """For one that was asked for by name, where English is no fallback."""
    language = choose_language(tag)
    if language is ENGLISH and tag.lower().partition("-")[0] != ENGLISH.tag:
        raise Refusal(
            "unknown-language",
            t(
                "There is no language called {name}. Choose {choices}.",
                name=quote(tag),
                choices=either(sorted(name_languages())),
            ),
        )
    return language


def find_catalogues() -> Mapping[str, Path]:
    """By tag, in lower case. English needs none."""
    return _find_catalogues(os.environ.get(TRIAL_FOLDER))


def name_languages() -> dict[str, str]:
    """By tag, what each calls itself. No catalogue is read for this."""
    files = find_catalogues().values()
    return {ENGLISH.tag: "English"} | {_tag_of(file): _name_of(file) for file in files}


@cache
def list_keys_by_file() -> Mapping[str, list[str]]:
    """The messages that each file of the package uses, as a language's translations know them."""
    keys: dict[str, list[str]] = {}
    with TEMPLATE.open("rb") as stream:
        for entry in read_po(stream):
            for file, _ in entry.locations:
                keys.setdefault(file, []).append(_key_of(entry))
    return keys


@cache
def read_language(file: Path) -> Language:
    locale = _locale_of(file)
    catalogue = read_po(StringIO(decode(file.read_bytes(), str(file)).text), locale)
    return Language(_tag_of(file), locale, _gather_translations(catalogue, locale))


@cache
def _find_catalogues(trial_folder: str | None) -> dict[str, Path]:
    if trial_folder and not Path(trial_folder).is_dir():
        raise CommandError(f"{TRIAL_FOLDER} names {trial_folder}, which is not a folder.")
    folders = [LOCALE, *([Path(trial_folder)] if trial_folder else [])]
    files = (file for folder in folders for file in sorted(folder.glob("*.po")))
    return {_tag_of(file).lower(): file for file in files}


@cache
def _name_of(file: Path) -> str:
    name = _locale_of(file).display_name or file.stem
    return name[0].upper() + name[1:]


def _locale_of(file: Path) -> Locale:
    try:
        return Locale.parse(file.stem)
    except (ValueError, UnknownLocaleError):
        raise CommandError(f"Name {file} for its language, as in fr.po or pt_BR.po.") from None


def _tag_of(file: Path) -> str:
    return file.stem.replace("_", "-")


def _key_of(entry: Entry) -> str:
    english = entry.id if isinstance(entry.id, str) else entry.id[0]
    return CONTEXT_MARK.join(filter(None, [entry.context, english]))


def _gather_translations(catalogue: Catalog, locale: Locale) -> Translations:
    """Only what is finished: a message with a form missing, or marked fuzzy, stays English."""
    form_of = _match_plural_forms(catalogue, locale)
    translations: dict[str, str | dict[str, str]] = {}
    for entry in catalogue:
        if not entry.id or not entry.string or entry.fuzzy:
            continue
        key = _key_of(entry)
        if isinstance(entry.string, str):
            translations[key] = entry.string
        elif all(entry.string):
            translations[key] = {name: entry.string[form] for name, form in form_of.items()}
    return translations


def _match_plural_forms(catalogue: Catalog, locale: Locale) -> dict[str, int]:
    """gettext numbers a language's plural forms, and CLDR, which browsers follow, names them."""
    form_for = gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): form_for(count) for count in (10**6, *range(200, -1, -1))}
    # gettext knows no fractions. Where they have a category to themselves, they go as 2 does.
    return dict.fromkeys([*sorted(locale.plural_form.tags), "other"], form_for(2)) | forms
