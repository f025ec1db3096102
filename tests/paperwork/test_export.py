import csv
import io
from random import Random

import openpyxl
import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.paperwork.support import read
from weathergage.languages import choose_language, name_languages
from weathergage.messages import Language
from weathergage.paperwork.lists import read_posted_list
from weathergage.paperwork.lists.export import COLOURS, YES, as_text, write_ship_list
from weathergage.paperwork.lists.row import Posting
from weathergage.paperwork.lists.titles import (
    AFTER_THE_GUNS,
    BATTERIES,
    BEFORE_THE_GUNS,
    LATER_BATTERY,
    MEANINGS,
)
from weathergage.pratt.register import built_in, ship_classes
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.ship import Battery, Ship
from weathergage.shapes import is_printable

AWKWARD_NAMES = [
    "=SUM(1,2)",
    "+One",
    "@home",
    "'=x",
    *["A;=B", "A,'=B", 'A;"@B'],
    "Alder, Birch",
    "Марат",
    '"Q"',
    "#1",
    "A / Bc",
    *["do.", "-", "?", "Total", "Note: one", "Name", "Hood[1]", "A  B", "e\u0301", "#N/A"],
    *["A\ufffeB", "A_x000D_B", "_x0041\uffff", "Dim-Sum", "Grand Total*", "Mean?", "=Total"],
]
POSTINGS = [("blue", "Ann"), ("red", "Jean; Luc"), (None, None)]
FORMATS = pytest.mark.parametrize("kind", ["csv", "xlsx"])


def named(*names):
    return [Ship(name=name, tons=1234.125, top_speed=30, belt=1.125) for name in names]


@FORMATS
@pytest.mark.parametrize("tag", name_languages())
def test_an_exported_fleet_reads_back_the_same(kind, tag):
    ships = [each.ship for each in ship_classes()] + named(*AWKWARD_NAMES)
    postings = [Posting(*POSTINGS[number % 3]) for number in range(len(ships))]
    raw = write_ship_list(ships, kind, postings, choose_language(tag))
    assert read_posted_list(raw, "the list", rule_book())[:2] == (ships, postings)


@pytest.mark.parametrize("tag", name_languages())
def test_the_reader_knows_our_own_translations_so_that_none_is_left_in_english(tag):
    language = choose_language(tag)
    batteries = [Battery(calibre=4, guns=1)] * 4
    ship = Ship(name="Alder", tons=900, top_speed=9, batteries=batteries, merchant=True)
    headings, blue, red = as_text([ship] * 2, [Posting("blue"), Posting("red")], language)
    titles = [*BEFORE_THE_GUNS.values(), *BATTERIES, LATER_BATTERY.given(number=4)]
    titles += [*AFTER_THE_GUNS.values(), MEANINGS["side"], MEANINGS["captain"]]
    assert headings == [*map(language.say, titles)]
    assert [*blue[-3:-1], red[-2]] == [*map(language.say, [YES, *COLOURS.values()])]


def test_a_translation_that_the_reader_does_not_know_cannot_lose_a_figure():
    unknown = {"column\x04Belt (in)": "Övpáncél", "column\x04Tons": "Speed", "cell\x04yes": "igen"}
    ships = [Ship(name="Alder", tons=900, top_speed=9, belt=1.5, merchant=True)]
    raw = write_ship_list(ships, "csv", language=Language("hu", Locale("hu"), unknown))
    assert read(raw).ships == ships


def test_a_csv_suits_a_spreadsheet_whose_decimals_follow_a_comma(api):
    ship = {"name": "1.5", "tons": 6000, "top_speed": 31.5}
    asking = {"Accept-Language": "de"}
    answer = api.post("/api/v1/pratt/lists/export", json={"ships": [ship]}, headers=asking)
    assert answer.text.splitlines()[1].startswith("1.5;6000;31,5;")


def figures(least, most):
    return st.floats(least, most).map(lambda figure: round(figure, 4))


ANY_BATTERY = st.builds(Battery, calibre=figures(0.01, 18), guns=st.integers(1, 40)) | st.builds(
    Battery, calibre=figures(0.01, 18), mounts=st.lists(st.integers(1, 12), min_size=1, max_size=3)
)
ANY_NAME = st.text(min_size=1, max_size=60) | st.text("'\"=-#/,;.[1] do\u200b", min_size=1)


@settings(max_examples=100)
@given(
    kind=st.sampled_from(["csv", "xlsx"]),
    tag=st.sampled_from([*name_languages()]),
    name=ANY_NAME.filter(lambda name: 0 < len(name.strip()) <= 60 and all(map(is_printable, name))),
    particulars=st.fixed_dictionaries(
        {"tons": figures(1, 1e6), "top_speed": figures(1, 100)},
        optional={
            "batteries": st.lists(ANY_BATTERY, max_size=10),
            **dict.fromkeys(["length", "beam"], figures(1, 1_000)),
            **dict.fromkeys(["belt", "deck", "turret"], figures(0, 100)),
            **dict.fromkeys(["planes", "mines", "aa", "points"], st.integers(1, 10_000)),
            "tubes": st.integers(0, 100),
            "merchant": st.booleans(),
        },
    ),
)
def test_any_ship_that_is_exported_reads_back(kind, tag, name, particulars):
    ships = [*named("Alder"), Ship(name=name, **particulars)]
    assert read(write_ship_list(ships, kind, (), choose_language(tag))).ships == ships


@FORMATS
def test_names_made_of_the_readers_own_marks_read_back(kind):
    marks = [*"'\"=-+@#/,;.|[]()*?_&<1 〃–、\u200b\ufeff\ufffe\uffff\xa0\u0301", "do", " and "]
    marks += ["_x000D_", "_x0041", "N/A", "sep=", "1939", "Ab", "Name", "total", "**", "---"]
    rng = Random(1)
    names = ["".join(rng.choices(marks, k=rng.randint(1, 4))) for _ in range(300)]
    ships = named(*filter(str.strip, names))
    assert read(write_ship_list(ships, kind)).ships == ships


def test_a_workbook_is_sound_xml_whatever_the_names():
    ships = named(*AWKWARD_NAMES)
    raw = write_ship_list(ships, "xlsx", [Posting("red", ship.name) for ship in ships])
    assert openpyxl.load_workbook(io.BytesIO(raw)).active.max_row == 1 + len(ships)


def test_a_name_like_a_formula_stays_text():
    ships = named("=1+1")
    _, (in_csv, *_) = csv.reader(io.StringIO(write_ship_list(ships, "csv").decode("utf-8-sig")))
    cell = openpyxl.load_workbook(io.BytesIO(write_ship_list(ships, "xlsx"))).active["A2"]
    assert in_csv == "'=1+1"
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@FORMATS
def test_the_template_is_a_list_with_nothing_ignored(api, kind):
    ships, notes = read(api.get("/api/v1/pratt/lists/template", params={"format": kind}).content)
    assert [ship.name for ship in ships] == ["King George V", "La Argentina"]
    assert not [note for note in notes if "ignored" in note]


@FORMATS
def test_a_fleet_is_exported_over_http(api, kind):
    own = {"name": "Alder", "tons": 6000, "top_speed": 31}
    answer = api.post("/api/v1/pratt/lists/export", json={"ships": ["Hood", own], "format": kind})
    assert answer.headers["content-disposition"] == f'attachment; filename="fleet.{kind}"'
    assert read(answer.content).ships == [built_in("Hood").ship, Ship(**own)]
