import pytest
from pydantic import Field, ValidationError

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


def test_each_bad_item_of_a_short_list_is_named():
    class Pair(Shape):
        orders: list[Order] = Field(max_length=2)

    with pytest.raises(Malformed, match=r"orders.0.name is missing; orders.1.name is missing"):
        parse(Pair, {"orders": [{"speeds": []}] * 2}, "the pair")


def test_a_flood_of_faults_is_cut_short():
    with pytest.raises(Malformed, match="and 990 more"):
        parse(Order, {"name": "Ajax", "speeds": [None] * 1000}, "the order")


class Fleet(Shape):
    orders: list[Order] = Field(default=[])
    by_ship: dict[str, Order] | None = None
    speeds: dict[str, int] = Field(default={})


UNKNOWN_KEYS = {f"k{number}": 0 for number in range(5_000)}
SOUND = {"name": "Ajax", "speeds": []}


@pytest.mark.parametrize(
    ("flood", "first"),
    [
        (UNKNOWN_KEYS, "k0 is not a known key"),
        ({"orders": [SOUND, UNKNOWN_KEYS | SOUND]}, "orders.1.k0 is not a known key"),
        ({"orders": [SOUND, *[{}] * 5_000]}, "orders.1.name is missing"),
        ({"orders": [SOUND | {"speeds": [None] * 5_000}]}, "orders.0.speeds should have at most"),
        ({"by_ship": UNKNOWN_KEYS}, "by_ship.k0 should be an object"),
        ({"speeds": dict.fromkeys(UNKNOWN_KEYS)}, "speeds.k0 should be a whole number"),
    ],
)
def test_reading_stops_at_the_first_faults_of_a_flood_at_any_level(flood, first):
    with pytest.raises(Malformed, match=f"^Cannot read it: {first}"):
        parse(Fleet, flood, "it")
    with pytest.raises(ValidationError) as refused:
        Fleet.model_validate(flood)
    assert refused.value.error_count() <= 100


@pytest.mark.parametrize(
    "number", ["1e999", "-1E+0309", "1.5e400", "9" * 250 + "e99", str(10**309), str(-(10**309))]
)
def test_a_number_too_large_for_a_float_is_refused_wherever_it_lies(number):
    with pytest.raises(Malformed, match="a number in it is too large"):
        parse_json(f'{{"a": [0, {{"b": {number}}}]}}', "the file")


def test_large_numbers_that_fit_are_read_and_so_is_text_that_looks_like_one():
    numbers = f'[1e308, 1e-999, {10**308}, "1e999"]'
    assert parse_json(numbers, "the file") == [1e308, 0, 10**308, "1e999"]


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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": [1', "it stops before its end"),
        ('{"a": 1,\n}', "there is one comma too many, before line 2, column 1"),
        ("{} {}", "it goes on after its end, at line 1, column 4"),
        ("[1 2]", "a comma or a bracket is missing at line 1, column 4"),
        ("{'a': 1}", "a key needs double quotes at line 1, column 2"),
        ("[" * 500, "it is nested too deeply"),
        ("1" * 5000, "a number in it is too large"),
        ('"\ud800"', "it has a broken character"),
        ('{"a": NaN}', "there is a mistake at line 1, column 7"),
    ],
    ids=range(9),
)
def test_what_is_wrong_with_json_is_said_in_the_catalogues_words(text, cause):
    with pytest.raises(Malformed) as refused:
        parse_json(text, "the file")
    assert str(refused.value) == f"Cannot read the file as JSON: {cause}."


def test_quoted_input_is_short_and_harmless():
    assert quote("\x1b[2J") == r"'\x1b[2J'"
    assert len(quote("x" * 1000)) < 50
