"""The built-in classes, and finding a ship among them."""

import pdfplumber
import pytest

from weathergage.game import Refusal
from weathergage.paperwork.printing.ships import print_ships
from weathergage.pratt.register import built_in, ship_classes
from weathergage.pratt.rulebook import rule_book

MERCHANTS = {"freighter", "tanker", "transport"}
WARSHIPS = {
    *("battleship", "battlecruiser", "coast-defence ship"),
    *("armoured cruiser", "protected cruiser", "heavy cruiser", "light cruiser"),
    *("destroyer", "escort"),
}


def test_the_register_spans_both_wars_many_navies_and_every_size():
    classes = ship_classes()
    assert len(classes) >= 130
    assert len({each.navy for each in classes}) >= 6
    assert {str(each.era) for each in classes} == {
        "Pre-dreadnought",
        "First World War",
        "Second World War",
    }
    assert {each.type for each in classes} == WARSHIPS | MERCHANTS


def test_a_class_is_a_merchant_just_when_its_type_is():
    for each in ship_classes():
        assert bool(each.ship.merchant) == (each.type in MERCHANTS), each.ship.name


@pytest.mark.parametrize("year", range(1895, 1946, 5))
def test_several_navies_have_warships_of_every_time(year):
    modern = [each for each in ship_classes() if 0 <= year - each.year <= 12]
    assert len({each.navy for each in modern if each.type in WARSHIPS}) >= 4


def test_every_class_has_a_source_and_the_proportions_of_a_ship():
    for each in ship_classes():
        source = str(each.notes()["source"])
        assert source.startswith(("Checked against ", "The published", "Not checked")), source
        assert 4.5 < each.ship.length / each.ship.beam < 12, each.ship.name
        assert 0.9 < each.ship.tons / (each.ship.length * each.ship.beam**2 / 1000) < 7.5


def test_a_source_says_which_figures_were_checked_against_what():
    assert str(built_in("Conte di Cavour").ship_class.notes()["source"]) == (
        "Checked against Wikipedia, “Conte di Cavour-class battleship”, as copied at clateway.com: "
        "size and speed. Checked against weaponsandwarfare.com/2019/10/01/cavour-class: "
        "12-inch guns and 4.7-inch guns. Any other figure is unchecked."
    )


def test_every_name_leads_to_its_own_class():
    for each in ship_classes():
        for name in (each.ship.name, *each.sisters):
            assert built_in(name) == (name, each)


@pytest.mark.parametrize(
    ("typed", "name"), [("kongo", "Kongō"), ("KING-GEORGE-V", "King George V")]
)
def test_a_name_is_found_in_any_case_with_or_without_accents(typed, name):
    assert built_in(typed).name == name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HMS Duke of York", "Duke of York"),
        ("Suvorov", "Knyaz Suvorov"),
        ("Bismark", "Bismarck"),
        ("Nelson (1927)", "Nelson"),
        ("Kirishima (1942)", "Kirishima (1940)"),
    ],
)
def test_a_name_that_is_nearly_right_brings_a_suggestion(typed, meant):
    with pytest.raises(Refusal) as refused:
        built_in(typed)
    assert str(refused.value).endswith(f"Did you mean {meant}?")


@pytest.mark.parametrize("name", ["Ajax", "Yūdachi", "Hiei (1940)", "John H. B. Latrobe"])
def test_a_sister_has_her_own_name_on_her_card_and_in_print(cli, tmp_path, name):
    assert cli("pratt", "card", name).out.startswith(f"{name}: ")
    assert cli("pratt", "print", name, "-o", tmp_path / "card.pdf").code == 0
    with pdfplumber.open(tmp_path / "card.pdf") as pdf:
        assert name in pdf.pages[0].extract_text()


def test_every_letter_of_every_name_can_be_printed():
    letters = {letter for each in ship_classes() for letter in "".join(each.names)}
    ships = [
        built_in("Ajax").ship.model_copy(update={"name": letter})
        for letter in letters
        if not letter.isascii()
    ]
    _, notes = print_ships(ships, rule_book(), "a4", kit=False)
    assert not notes
