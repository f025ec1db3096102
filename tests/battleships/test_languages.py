"""Squares, calls and ships' names in each language that there is a catalogue for."""

import json
import pickle
from pathlib import Path

import pytest

from weathergage.battleships.coach.advice import advise_on_paper
from weathergage.battleships.fleet import read_fleet
from weathergage.battleships.grid import COLUMNS, LATIN
from weathergage.battleships.notation import read_shots, write_shot
from weathergage.battleships.variants import CLASSIC, VARIANTS, Variant, read_variant
from weathergage.game import Refusal
from weathergage.languages import LOCALE, choose_language
from weathergage.messages import CONTEXT_MARK, Language

SHIP_NAMES = Path(__file__).with_name("ship_names.json")
RUSSIAN = choose_language("ru")
LARGEST = read_variant({"size": 15, "lengths": [6, 5, 1]})
each_language = pytest.mark.parametrize("tag", sorted(file.stem for file in LOCALE.glob("*.po")))


def refusal_of(function, *args):
    """As it comes back from a worker."""
    with pytest.raises(Refusal) as raised:
        function(*args)
    return pickle.loads(pickle.dumps(raised.value))


@each_language
def test_the_columns_are_different_capitals(tag):
    columns = choose_language(tag).say(COLUMNS)
    assert len(columns) == len({one for one in columns if one.isupper()}) == len(LATIN)


@each_language
@pytest.mark.parametrize("variant", [*VARIANTS.values(), LARGEST], ids=lambda each: each.name)
def test_what_a_language_writes_it_reads_back(tag, variant):
    language, ships = choose_language(tag), [{"result": "sunk", "ship": s} for s in variant.lengths]
    answers = [*ships, {"result": "hit"}, *[{"result": "miss"}] * variant.size]
    shots = [
        {"square": square, **answer, "volley": volley}
        for volley, (square, answer) in enumerate(zip(variant.grid.names, answers, strict=False), 1)
    ]
    written = ", ".join(language.say(write_shot(variant, shot)) for shot in shots)
    for typed in (written, written.upper(), written.lower()):
        assert read_shots(variant, typed, language) == shots


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("ru", "В7 мимо, К4 ранил, К5 убил Patrol Boat"),
        ("ru", "В7 — мимо, К4 — ранил, К5 — убил Patrol Boat"),
        ("ru", "в,7 miss; 4к РАНИЛ; к-5: sunk patrol boat"),
        ("fr", "C7 à l’eau, J4 touché, J5 coulé Patrol Boat"),
        ("fr", "c7 a l'eau, j4 TOUCHE, j5 coule\N{COMBINING ACUTE ACCENT} patrol-boat"),
        ("de", "C7 Wasser, J4 treffer, J5 versenkt Patrol Boat"),
        ("de", "C7 miss, J4 hit, J5 sunk Patrol Boat"),
    ],
)
def test_shots_are_typed_in_the_language_or_with_english_answers(tag, written):
    shots = read_shots(CLASSIC, written, choose_language(tag))
    assert shots == read_shots(CLASSIC, "C7 miss, J4 hit, J5 sunk Patrol Boat")


def test_a_ships_name_needs_neither_its_accents_nor_its_number():
    german = choose_language("de")
    shots = read_shots(VARIANTS["travel"], "A1 versenkt zerstorer, C1 versenkt Zerstörer 1", german)
    assert [shot["ship"] for shot in shots] == ["Destroyer 2", "Destroyer 1"]


def test_custom_names_that_differ_by_an_accent_are_told_apart():
    variant = read_variant({"lengths": {"Eclair": 1, "Éclair": 1}})
    assert read_shots(variant, "A1 sunk éclair")[0]["ship"] == "Éclair"


@pytest.mark.parametrize(
    ("tag", "written", "code"),
    [
        ("ru", "B7 мимо", "other-alphabet"),  # Latin.
        ("ru", "Й7 мимо", "no-such-column"),
        ("ru", "Л7 мимо", "column-off-grid"),
        ("ru", "Д мимо", "row-missing"),
        ("en", "В7 miss", "foreign-letter"),  # Cyrillic.
        ("fr", "В7 touché", "foreign-letter"),
    ],
)
def test_a_letter_is_never_taken_for_one_that_it_looks_like(tag, written, code):
    assert refusal_of(read_shots, CLASSIC, written, choose_language(tag)).code == code


def test_a_refusal_is_in_the_readers_letters_and_names_but_its_figures_are_not():
    variant = read_variant({"lengths": [3, 3]})
    refusal = refusal_of(read_fleet, variant, {"Cruiser 1": "H1-J1", "Cruiser 2": "J1-J3"})
    assert refusal.figures == {"ship": "Cruiser 1", "other": "Cruiser 2", "square": "J1"}
    assert str(refusal) == "The Cruiser 1 and the Cruiser 2 overlap at J1."
    said = RUSSIAN.say(refusal.message)
    assert "К1" in said
    assert "Крейсер" in said


def test_shots_in_an_unknown_language_are_not_read_as_english():
    refusal = refusal_of(advise_on_paper, "classic", "B1 miss", "uk")
    assert (refusal.code, refusal.figures["name"]) == ("unknown-language", "uk")
    for tag, shots in [("en-GB", "B1 miss"), ("ru-RU", "Б1 мимо")]:
        assert "B1" not in advise_on_paper("classic", shots, tag)["chances"]


def test_an_impossible_shot_is_named_as_it_was_written():
    refusal = refusal_of(advise_on_paper, "classic", "А2 мимо, Б1 мимо, А1 ранил", "ru")
    assert refusal.figures == {"number": 3, "shot": "A1 hit"}
    assert "А1 ранил" in RUSSIAN.say(refusal.message)


@pytest.mark.parametrize("case", json.loads(SHIP_NAMES.read_bytes()))
def test_only_the_names_that_we_chose_are_translated(case):
    """The pages pass the same cases, in client/battleships/names.test.js."""
    keys = (key for key in RUSSIAN.translations if "{" not in key)
    marked = Language("ru", RUSSIAN.locale, {key: key.replace(CONTEXT_MARK, "/") for key in keys})
    variant = Variant(case["variant"], case["lengths"])
    assert [marked.say(variant.mark_ship(ship)) for ship in variant.lengths] == case["said"]


def test_what_was_typed_is_repeated_in_the_readers_quotation_marks():
    refusal = refusal_of(read_shots, CLASSIC, "C7 à l'eau")
    language = Language("ru", RUSSIAN.locale, {f"quotation{CONTEXT_MARK}'{{text}}'": "«{text}»"})
    assert language.say(refusal.message).startswith("Shot 1, «C7 à l'eau»:")
    assert str(refusal).startswith('Shot 1, "C7 à l\'eau":')
    assert refusal.figures["entry"] == "C7 à l'eau"
