"""How a list is saved and laid out, and what its columns are called."""

import csv
import io
from contextlib import suppress
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.paperwork.support import CASES, guns_of, one_row, read, refusal, ship_with
from weathergage.game import Refusal
from weathergage.pratt.card import card_for
from weathergage.pratt.rulebook import rule_book

PLAIN = (CASES / "plain.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(PLAIN)))
SHIPS = read(PLAIN).ships


@settings(max_examples=150)
@given(
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    order=st.permutations(range(len(ROWS[0]) + 1)),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    decimal_mark=st.sampled_from(".,"),
    above=st.lists(
        st.sampled_from([[], ["Fleet: by name, tons; speed"], ["", "1939"]]), max_size=3
    ),
    hinted=st.booleans(),
)
def test_the_same_ships_however_the_list_is_saved(
    separator, encoding, line_end, case, order, quoting, decimal_mark, above, hinted
):
    headings = [*map(case, ROWS[0]), "Notes"]
    ships = [
        [*(cell.replace(".", decimal_mark) for cell in row), 'a "b", c; d'] for row in ROWS[1:]
    ]
    first, *rest = ([row[column] for column in order] for row in (headings, *ships))
    text = io.StringIO(newline="")
    text.write(f"sep={separator}{line_end}" if hinted else "")
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([*above, first, [], *rest, [""] * 3])
    assert read(text.getvalue().encode(encoding)).ships == SHIPS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Émile Bertin", "cp1252"),
        ("Väinämöinen", "latin-1"),
        ("Марат", "cp1251"),
        ("Октябрьская революция", "koi8-r"),
        ("Парижская коммуна", "cp866"),
        ("Błyskawica", "cp1250"),
        ("Γεώργιος Αβέρωφ", "cp1253"),
        ("金剛", "cp932"),
    ],
)
def test_an_old_code_page_is_read_with_a_note(name, encoding):
    ships, notes = read(one_row(("Name", name)).encode(encoding))
    assert ships[0].name == name
    assert "not Unicode" in notes[0]


@pytest.mark.parametrize(
    "listed",
    [
        "| Name | Tons | Speed |\n|---|---|---|\n| La Argentina | 6000 | 31 |",
        "Name           Tons  Speed\nLa Argentina   6000  31",
        'Name, Tons, Speed\nLa Argentina, "6,000", 31',
        "Name,Tons,Speed\n,(t),(kn)\nCruisers\nLa Argentina,6000,31\nTotal,6000,\n# a remark",
        "Schiff;Verdrängung;Geschwindigkeit\nLa Argentina;6.000;31",
        "Vessel,Std displacment,Max kts\nLa Argentina,6000,31",
        "# name,tons,speed\nLa Argentina,6000,31",
        "Name |Displace-|Speed\n     |ment|\nLa Argentina|6000|31",
        "Class,Ships,Tons,Speed\nLa Argentina,3,6000,31",
        "Name,Full load tons,Standard tons,Speed\nLa Argentina,7500,6000,31",
    ],
)
def test_other_layouts(listed):
    (ship,) = read(listed).ships
    assert (ship.name, ship.tons, ship.top_speed) == ("La Argentina", 6000, 31)


@pytest.mark.parametrize(
    ("headings", "cells", "guns"),
    [
        ("Main No.|Main cal (mm)", "9|152.4", [(9, 6)]),
        ("Guns|Bore|Guns|Bore", "9|6|4|4", [(9, 6), (4, 4)]),
        ("Guns|Size", "9|6", [(9, 6)]),
        ("Guns|Turrets|Belt", "9x6|3|3", [([3, 3, 3], 6)]),
        ("Guns|Turret", "9x6|3x3", [([3, 3, 3], 6)]),
        ("Main|Layout|Secondary|Layout", "10x14|4F 2F 4A|4x4|2x2", [([4, 2, 4], 14), ([2, 2], 4)]),
        ("Calibre|Mounts|Guns per mount", "6|3|3", [([3, 3, 3], 6)]),
        ("Third battery|Secondary|Main", "2x3|4x4|9x6", [(9, 6), (4, 4), (2, 3)]),
        ("Battery II|Battery I", "4x4|9x6", [(9, 6), (4, 4)]),
    ],
)
def test_guns_in_several_columns(headings, cells, guns):
    assert guns_of(ship_with(*zip(headings.split("|"), cells.split("|"), strict=True))) == guns


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *[("Side", "4"), ("HP", "54000"), ("Size", "3"), ("Other", "radar")],
        *[("Torpedo size", "21"), ("Torpedoes (mm)", "533"), ("Tubes (in)", "21")],
        *[("Number of decks", "5"), ("Deck (number)", "5"), ("Belt length", "300")],
        *[("Guns per side", "3x6"), ("Cruising speed", "15"), ("Max displacement", "7500")],
    ],
)
def test_a_column_that_only_looks_like_one_of_ours_is_ignored_and_named(heading, cell):
    ships, notes = read(one_row(("Guns", "9x6"), ("Belt", "3"), (heading, cell)))
    assert ships == [ship_with(("Guns", "9x6"), ("Belt", "3"))]
    assert f"Columns ignored: F, '{heading}'." in notes


@pytest.mark.parametrize(
    ("plain", "cell", "headings"),
    [
        ("Main guns", "9x6", ["Main arm.", "Main Btry", "Main bat", "Mains", "Primaries"]),
        ("Secondary guns", "4x4", ["Sec. Arm.", "Secondary/DP", "DP guns"]),
        ("Belt", "3", ["Belt arm."]),
        ("Deck", "2", ["Dk", "Deck arm"]),
        ("Turret", "2", ["Turret arm."]),
        ("Tubes", "6", ['21" TT', "21in tubes", "53,3 cm Torpedorohre", "Torpedo tubes 533mm"]),
        ("Planes", "2", ["Spotter planes", "Scout planes"]),
    ],
)
def test_a_heading_as_it_is_shortened(plain, cell, headings):
    for heading in headings:
        assert ship_with((heading, cell)) == ship_with((plain, cell)) != ship_with(), heading


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Speed (km/hr)", "55.56", "top_speed", 30),
        ("Speed in km/h", "55.56", "top_speed", 30),
        ("Speed (kn; km/h)", "30 (55.6 km/h)", "top_speed", 30),
        ("Speed (surfaced/submerged)", "17/8", "top_speed", 17),
        ("Tons (full load/standard)", "7500/6000", "tons", 6000),
        ("Speed (км/час)", "55.56", "top_speed", 30),
        ("Tons (thousands)", "6.5", "tons", 6500),
        ("Length [m]", "152.4", "length", 500),
        ("Belt[3]", "3", "belt", 3),
        ("Épaisseur de la ceinture (mm)", "76.2", "belt", 3),
        ("Panzerdeck (cm)", "5.08", "deck", 2),
        ("Броневой пояс, мм", "76.2", "belt", 3),
        ("Torpedoes (mm)", "6x533", "tubes", 6),
    ],
)
def test_every_word_of_a_heading_counts(heading, cell, field, value):
    ships, notes = read(one_row((heading, cell)))
    assert getattr(ships[0], field) == pytest.approx(value)
    assert "understood" not in " ".join(notes)


def test_an_unknown_word_in_a_headings_brackets_is_reported():
    ships, notes = read(one_row(("Speed (Leagues)", "31")))
    assert ships[0].top_speed == 31
    assert "Not understood in a heading, and left out: 'Leagues' in 'Speed (Leagues)'." in notes


def test_a_heading_may_give_the_calibre_of_the_guns_that_it_counts():
    ship = ship_with(("6-inch guns", "9"), ("12pdr", "2x2"))
    assert guns_of(ship) == [(9, 6), ([2, 2], 3)]


def test_a_table_as_an_encyclopedia_has_it():
    listed = (
        "Ship\tMain guns\tArmor\tDisplacement\tPropulsion\tService\t\n"
        "〃\t〃\t〃\t〃\t〃\tLaid down\tFate\n"
        "Alder[4]\t4 × 12 in (305 mm)[1]\tBelt: 9 in (229 mm); deck: 2 in\t14,000 long tons "
        "(14,225 t)\t2 screws, triple-expansion engines, 18 kn (33 km/h; 21 mph)\t1898\tSold"
    )
    (ship,) = read(listed).ships
    assert (ship.name, ship.tons, ship.top_speed) == ("Alder", 14000, 18)
    assert (ship.belt, ship.deck, guns_of(ship)) == (9, 2, [(4, 12)])


@pytest.mark.parametrize(
    "row",
    [
        *["Cedar,tbd,not known,", "Cedar,1200,,", "Cedar,,,1912", "Cedar,?,,", "Cedar,,about 30,"],
        *["Cedar,twelve hundred,very fast,", "Cedar: planned,1200,,", "Date Maru,1000,,"],
    ],
)
def test_a_row_with_a_name_and_a_figure_is_never_passed_over(row):
    assert "row 3, column " in refusal(f"Name,Tons,Speed,Built\nAlder,6000,31,\n{row}")


@pytest.mark.parametrize("name", ["Total Eclipse", "Mean Machine", "Note", "Stand Fast"])
def test_a_ship_is_not_taken_for_a_total_or_a_note(name):
    assert ship_with(("Name", name)).name == name


@pytest.mark.parametrize(
    "row",
    [
        *["Later boats,,", "Total,6000,", "Grand total,12000,62", "Average,6000,31"],
        *["Total tonnage,6000,31", "Totals (2 ships),2000,60", "Average per ship,1500,30"],
        *["Source: the annuals,1939,", "Updated 3 May,,", "* as built,,", "# Cedar,1200,30"],
        *["All the figures here are rough,so check them,and tell us", "Cruisers,Cruisers,Cruisers"],
    ],
)
def test_what_is_not_a_ship_is_passed_over_and_named(row):
    ships, notes = read(f"Name,Tons,Speed\nAlder,6000,31\n{row}")
    assert len(ships) == 1
    assert any(note.startswith("Rows ignored, as they hold no ship: row 3") for note in notes)


@pytest.mark.parametrize("count", ["4", "4 ships", "four", "4 (2 lost)"])
def test_a_count_of_ships_is_no_name(count):
    assert ship_with(("Name", "Alder"), ("Sisters", count)).name == "Alder"
    assert read(f"Class,Ships,Tons,Speed\nAlder,{count},900,30").ships[0].name == "Alder"
    assert "no column for Name" in refusal(f"Type,Ships,Tons,Speed\nAlder,{count},900,30")


def test_full_speed_is_the_top_speed():
    assert read("Name,Tons,Full speed,Cruising speed\nAlder,900,36,14").ships[0].top_speed == 36
    assert ship_with(("Speed", "30 узлов (полный), 14 узлов (экономический)")).top_speed == 30


def test_tubes_and_guns_each_over_a_number_and_a_calibre():
    listed = "Name,Tons,Speed,Guns,,Torpedoes,\n,,,No.,Cal.,No.,Cal.\nAlder,6000,31,9,6,4,21"
    (ship,) = read(listed).ships
    assert (guns_of(ship), ship.tubes) == ([(9, 6)], 4)


@pytest.mark.parametrize(
    ("listed", "note"),
    [
        ("Name  Tons  Speed  Belt  Tubes\nAlder  6000  31        5", "only spaces divide them"),
        ("Name,Tons,Speed,Name\nAlder,6000,31,Birch", "not needed: row 2, 'Birch'"),
        ("Name,Tons,Speed,Decks\nAlder,6000,31,2", "'Decks' as Deck armour"),
    ],
)
def test_a_column_that_may_be_misplaced_is_noted(listed, note):
    assert note in " ".join(read(listed).notes)


def test_a_short_list_may_end_as_dos_ended_it():
    assert len(read(b"Name,Tons,Speed\r\nAlder,6000,31\r\n\x1a").ships) == 1


def test_no_unknown_word_is_lost_among_many():
    rows = [f"S{n},6000,31,9x6in Word{letter} guns" for n, letter in enumerate(ascii_lowercase)]
    said = " ".join(read("\n".join(["Name,Tons,Speed,Guns", *rows])).notes)
    assert all(f"Word{letter}" in said for letter in ascii_lowercase)


def test_headings_in_two_rows():
    listed = "Name,Tons,Speed,Armour (mm),,\n,,,Side,Deck,Turret\nA,6000,31,76.2,50.8,25.4"
    (ship,) = read(listed).ships
    assert (ship.belt, ship.deck, ship.turret) == (3, 2, 1)


def test_a_table_for_each_navy_and_ditto_marks():
    listed = "Name,Tons,Speed\nA,6000,31\nB,do.,30\n\nGermany\nSpeed,Name,Tons\n27,C,4400"
    ships = [(ship.name, ship.tons, ship.top_speed) for ship in read(listed).ships]
    assert ships == [("A", 6000, 31), ("B", 6000, 30), ("C", 4400, 27)]


def test_an_inch_mark_typed_by_hand_swallows_nothing():
    ships = read('Name,Tons,Speed,Belt\nA,6000,31,3"\n"B,6000,31,1\nC,6000,31,2"').ships
    assert [ship.belt for ship in ships] == [3, 1, 2]


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("", "it is empty"),
        ("Name,Tons,Speed\n", "headings but no ships"),
        ("Name,Tons\nA,6000", "row 1 has no column for Speed"),
        ("A,6000,31", "not a ship list"),
        ("Name,Tons,Speed,,Name,Tons,Speed\nA,6000,31,,B,6010,31", "a second table is beside"),
        ("Name,Tons,Speed,Tons\nA,6000,31,7000", "column D (Tons): it disagrees"),
        ("Name,Tons,Speed,Tubes\nA,6000,27,5,6", "runs on past its last heading"),
        ("Name;Tons;Speed\nA;6.000;31\nB;950.5;31", "could be thousands"),
        ("Name,Tons,Speed,Main Number,Main Bore\nA,6000,31,9,", "no calibre is given"),
        (b"\x89PNG" + bytes(range(256)) * 9, "it is not text"),
        (b"%PDF-1.4", "it is a PDF"),
        (b"\xd0\xcf\x11\xe0", "it is damaged, has a password"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(listed, cause):
    assert cause in refusal(listed)


def test_no_fault_is_left_out_of_a_long_list():
    faults = refusal("Name,Tons,Speed\n" + "A,many,0\n" * 300).splitlines()
    assert len(faults) == 1 + 600
    assert faults[-1].startswith("  row 301, column C (Speed)")


def test_five_thousand_ships_are_read_and_one_more_is_refused():
    sisters = ", ".join(f"S{number}" for number in range(50))
    listed = "Name;Tons;Speed\n" + f"{sisters};6000;31\n" * 100
    assert len(read(listed).ships) == 5_000
    assert "at most 5,000 ships" in refusal(listed + "One more;6000;31")


def test_a_list_over_five_megabytes_is_refused():
    assert "limit of 5 MB" in refusal(PLAIN + " " * 5 * 1024 * 1024)


@settings(max_examples=300)
@given(
    heading=st.sampled_from([*ROWS[0], "Layout", "Main bore", "Main number", "Length", "Points"]),
    cell=st.lists(
        st.sampled_from([*'0123469x,./-+()[]: "½²e', "in", "mm", "twin", "0000", "٣", "F", "TT"]),
        max_size=9,
    ).map("".join),
)
def test_any_cell_gives_a_card_or_a_refusal(heading, cell):
    with suppress(Refusal):
        for ship in read(one_row(("Guns", "9x6"), (heading, cell))).ships:
            assert card_for(ship, rule_book())["points"] > 0
