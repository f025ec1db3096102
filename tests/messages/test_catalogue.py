"""The template holds every message in the source, and the source marks them properly."""

import ast
import re
from collections import defaultdict
from functools import cache

import pytest

from scripts.extract_messages import (
    PACKAGE,
    TEMPLATE,
    Call,
    Found,
    find_in_python,
    find_sources,
    gather,
    list_javascript_calls,
    write_catalogue,
)
from weathergage.messages import PLACEHOLDER

STRINGS_TAKEN = {"t": 1, "tn": 2, "tc": 2}
REFUSALS = {"Refusal", "Malformed", "OutOfTurn", "BadValue", "refused_as", "TooLarge"}
REFUSALS |= {"WrongSecret", "NotAllowed", "Taken", "Busy"}
ENGLISH_ONLY = ("arena/", "cli/", "client.py", "envs/", "terminal/")


def calls_to(names, tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", None) in names]


def read_call(call):
    strings = call.args[: STRINGS_TAKEN[call.func.id]]
    return Call(call.func.id, [s.value if isinstance(s, ast.Constant) else None for s in strings])


@cache
def trees():
    return {file: ast.parse(file.read_bytes()) for file in find_sources("*.py")}


@cache
def every_call():
    in_python = {
        file: map(read_call, calls_to(STRINGS_TAKEN, tree)) for file, tree in trees().items()
    }
    calls_by_file = in_python | list_javascript_calls(find_sources("*.js"))
    return [(file.name, call) for file, calls in calls_by_file.items() for call in calls]


def refusals():
    """Each refusal that may reach a player, as its place and its arguments."""
    return [
        (f"{place}:{call.lineno}", call.args)
        for file, tree in trees().items()
        if not (place := file.relative_to(PACKAGE).as_posix()).startswith(ENGLISH_ONLY)
        for call in calls_to(REFUSALS, tree)
    ]


def test_the_template_is_up_to_date():
    fresh = write_catalogue(gather()).decode() == TEMPLATE.read_text(encoding="utf-8")
    assert fresh, "Run: python -m scripts.extract_messages"


def test_every_message_is_a_plain_literal():
    assert [(file, call) for file, call in every_call() if None in call.strings] == []


def test_babel_misses_no_message_in_the_python():
    for file, tree in trees().items():
        marked = (read_call(call).as_found() for call in calls_to(STRINGS_TAKEN, tree))
        assert {found._replace(notes=()) for found in find_in_python(file)} == {*marked}, file


def test_a_page_gives_a_value_for_each_placeholder():
    def unfilled(call):
        wanted = {name for string in call.strings for name in PLACEHOLDER.findall(string or "")}
        return wanted - {*call.names, *(["count"] if call.keyword in ("tn", "richn") else [])}

    told = [(file, call) for file, call in every_call() if call.names is not None]
    assert [(file, call) for file, call in told if unfilled(call)] == []


def test_a_message_has_one_plural_or_none():
    """Its singular is its key, so two that share one could not both be translated."""
    uses = defaultdict(set)
    for _, call in every_call():
        if call.keyword != "tc":
            uses[call.strings[0]].add(tuple(call.strings))
    assert [forms for forms in uses.values() if len(forms) > 1] == []


def test_no_number_of_things_is_given_without_a_plural():
    counted = re.compile(
        r"\} (inches|knots|tons|points|ships|shells|hits|shots|squares|turns)\b(?! her)"
    )
    singular = [call.strings[-1] for _, call in every_call() if call.keyword in ("t", "tc", "rich")]
    assert [message for message in singular if counted.search(message)] == []


def test_a_players_refusal_takes_its_words_from_the_catalogue():
    unmarked = [
        place
        for place, (_, message) in refusals()
        if isinstance(message, ast.Constant | ast.JoinedStr | ast.BinOp)
    ]
    assert unmarked == []


def test_one_code_has_one_meaning():
    meanings = defaultdict(set)
    for _, (code, message) in refusals():
        if isinstance(code, ast.Constant):
            assert code.value == "-".join(code.value.lower().split())
            calls = calls_to(STRINGS_TAKEN, message)
            said = frozenset(read_call(call).as_found() for call in calls) or ast.unparse(message)
            meanings[code.value].add(said)
    assert {code: said for code, said in meanings.items() if len(said) > 1} == {}


def test_javascript_is_read_however_it_is_written(tmp_path):
    (file := tmp_path / "page.js").write_text("""
        // Translators: a note.
        t("Outer {inner}", { inner: tc("helm", "Turn") });
        class A { #b = c?.d ?? `${tn("one", "many", 2)}`; }
        /["]/.test(rich('In ' + "parts"));
        // t("A comment")
        at("Another function");
    """)
    assert [call.as_found() for call in list_javascript_calls([file])[file]] == [
        Found("Outer {inner}", None, ["a note."]),
        Found("Turn", "helm", []),
        Found(("one", "many"), None, []),
        Found("In parts", None, []),
    ]


@pytest.mark.parametrize("source", ["t(`Fire`)", "t(words)", 't("At " + square)', 'tn("a", b, 1)'])
def test_a_message_that_cannot_be_gathered_is_an_error(tmp_path, source):
    (file := tmp_path / "page.js").write_text(source)
    with pytest.raises(ValueError, match="plain string"):
        list_javascript_calls([file])[file][0].as_found()
