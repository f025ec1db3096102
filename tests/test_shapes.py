import pytest

from weathergage.game import Malformed
from weathergage.messages import quote
from weathergage.shapes import Name, Shape, parse, parse_json


class Order(Shape):
    name: Name
    speeds: list[int]


def test_every_fault_is_named_in_one_sentence():
    with pytest.raises(Malformed) as refused:
        parse(Order, {"speeds": [1, "fast"], "sped": 1}, "the order")
    assert str(refused.value) == (
        "Cannot read the order: name is missing; speeds.1 should be a whole number, not 'fast'; "
        "sped is not a known key."
    )


def test_a_flood_of_faults_is_cut_short():
    with pytest.raises(Malformed, match="and 990 more"):
        parse(Order, {"name": "Ajax", "speeds": [None] * 1000}, "the order")


@pytest.mark.parametrize("name", ["Kongō", "Марат", "<b>Ajax</b>", "=1+1"])
def test_any_plain_text_is_a_name(name):
    assert parse(Order, {"name": f" {name} ", "speeds": []}, "it").name == name


@pytest.mark.parametrize("name", ["", "a\nb", "a\x1b[2J", "a\x00", "a\u202eb", "x" * 61])
def test_a_name_cannot_steer_a_terminal_or_run_on(name):
    with pytest.raises(Malformed, match="name"):
        parse(Order, {"name": name, "speeds": []}, "it")


@pytest.mark.parametrize("text", ["", "{", "NaN", '"\\ud800"', b"\xff", "[" * 5000 + "]" * 5000])
def test_unsound_json_is_malformed(text):
    with pytest.raises(Malformed, match="Cannot read the file as JSON"):
        parse_json(text, "the file")


def test_quoted_input_is_short_and_harmless():
    assert quote("\x1b[2J") == r"'\x1b[2J'"
    assert len(quote("x" * 1000)) < 50
