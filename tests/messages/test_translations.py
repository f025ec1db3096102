"""Every language that the package has is whole: no message is missing, untranslated or broken."""

import re
from functools import cache

import pytest
import uharfbuzz
from babel.messages.catalog import Catalog

from scripts.extract_messages import gather, read_catalogue
from weathergage.languages import LOCALE, read_language
from weathergage.messages import PLACEHOLDER, tn
from weathergage.server.assets.fonts import OWN, PACKAGES, Font, cut_font

SAME = "Same as the English."
TARGET = re.compile(r"\]\(([^)]*)\)")
FILES = sorted(LOCALE.glob("*.po"))

every_language = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
read_once = cache(read_catalogue)


def forms_of(strings):
    return [strings] if isinstance(strings, str) else list(strings)


def find_fault(wanted, catalogue):
    entry = catalogue.get(wanted.id, wanted.context)
    if entry is None or entry.id != wanted.id:
        return "missing"
    english, forms = forms_of(entry.id), forms_of(entry.string)
    if not all(forms) or entry.fuzzy:
        return "untranslated"
    has_words = re.search("[A-Za-z]", PLACEHOLDER.sub("", english[0]))
    if has_words and set(forms) <= set(english) and SAME not in entry.user_comments:
        return "still English"
    gaps = set(PLACEHOLDER.findall(" ".join(english)))
    for place, form in enumerate(forms):
        spare = {"count"} if entry.pluralizable and not tells_count(entry, place, catalogue) else {}
        if not gaps.difference(spare) <= set(PLACEHOLDER.findall(form)) <= gaps.union(spare):
            return "other gaps"
        if sorted(TARGET.findall(form)) != sorted(TARGET.findall(english[0])):
            return "other links"
    return None


def tells_count(entry, place, catalogue):
    """The first form may say "a ship" in words, unless 21 ships take it too."""
    is_only_for_one = place == 0 and catalogue.locale.plural_form(21) != "one"
    return "{count}" in entry.id[1] and not is_only_for_one


def test_the_languages_are_french_german_and_russian_at_least():
    assert {"fr", "de", "ru"} <= {file.stem for file in FILES}


@every_language
def test_every_message_is_translated(file, template):
    faults = [(find_fault(wanted, read_once(file)), wanted.id) for wanted in template if wanted.id]
    assert [(fault, english) for fault, english in faults if fault] == []


@pytest.fixture(scope="module")
def template():
    return gather()


@pytest.mark.parametrize(
    ("english", "translation", "flags", "fault"),
    [
        ("Fire at {square}.", "Огонь по {square}.", [], None),
        ("{ship} ({length})", "{ship} ({length})", [], None),
        ("Fire", None, [], "missing"),
        ("Fire", "", [], "untranslated"),
        ("Fire", "Огонь", ["fuzzy"], "untranslated"),
        ("Fire", "Fire", [], "still English"),
        ("Fire at {square}.", "Огонь по {клетка}.", [], "other gaps"),
        ("[Odds](odds.md)", "[Шансы](шансы.md)", [], "other links"),
        (("A tee", "{count} tees"), ("{count} фишка", "{count} фишки", ""), [], "untranslated"),
        (("A tee", "{count} tees"), ("Фишка", "{count} фишки", "{count} фишек"), [], "other gaps"),
    ],
)
def test_each_kind_of_fault_is_found(english, translation, flags, fault):
    catalogue = Catalog("ru")
    if translation is not None:
        catalogue.add(english, translation, flags=flags)
    assert find_fault(Catalog().add(english), catalogue) == fault


@every_language
def test_one_file_of_each_font_has_the_letters_of_a_languages_pages(file):
    written = "".join(
        form
        for entry in read_once(file)
        if any(place.startswith("web/") for place, _ in entry.locations)
        for form in forms_of(entry.string)
    )
    letters = {letter for letter in written + written.upper() if letter.isalpha()}
    assert letters
    for family in PACKAGES:
        cut = cut_font(Font(family, "Semibold", OWN), read_language(file))
        assert letters - set(map(chr, uharfbuzz.Face(cut).unicodes)) == set()


@pytest.mark.parametrize(
    ("count", "said"),
    [(1, "1 выстрел"), (3, "3 выстрела"), (11, "11 выстрелов"), (1021, "1\xa0021 выстрел")],
)
def test_russian_has_its_plurals_and_numbers(count, said):
    assert read_language(LOCALE / "ru.po").say(tn("{count} shot", "{count} shots", count)) == said
