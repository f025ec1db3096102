import pickle

import pytest
from babel import Locale

from weathergage.game import CommandError, Malformed, OutOfTurn
from weathergage.languages import TRIAL_FOLDER, choose_language, read_language
from weathergage.messages import Language, either, joined, listed, quote, t, tc, tn
from weathergage.shapes import parse_json
from weathergage.tables.errors import NoSuchGame, SeatTaken

RUSSIAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{count} inch"
msgid_plural "{count} inches"
msgstr[0] "{count} дюйм"
msgstr[1] "{count} дюйма"
msgstr[2] "{count} дюймов"

msgctxt "helm"
msgid "Turn"
msgstr "Поворот"

msgid "Turn"
msgstr "Ход"

#, fuzzy
msgid "Fire"
msgstr "Пожар"

msgid "Resign"
msgstr ""

msgid "{count} hit"
msgid_plural "{count} hits"
msgstr[0] "{count} попадание"
msgstr[1] ""
msgstr[2] ""
"""


@pytest.fixture
def russian(tmp_path, monkeypatch):
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    (tmp_path / "pt_BR.po").touch()
    monkeypatch.setenv(TRIAL_FOLDER, str(tmp_path))
    return choose_language("ru")


@pytest.mark.parametrize(
    ("message", "english"),
    [
        (tn("{count} inch", "{count} inches", 1.0), "1 inch"),
        (tn("{count} inch", "{count} inches", 12345.6789), "12,345.679 inches"),
        (t("{ships} sink.", ships=listed("ABC")), "A, B and C sink."),
        (either([4, 2]), "4 or 2"),
        (joined([t("Fire."), t("Wait.")], " "), "Fire. Wait."),
        (t('Send {"type": {kind}}.', kind="{kind}"), 'Send {"type": {kind}}.'),
        (t("{far} and {endless}", far=10**30, endless=float("inf")), f"{10**30} and inf"),
    ],
)
def test_a_message_is_english_as_a_string(message, english):
    assert str(message) == english


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (21, "21 дюйм"),
        (3, "3 дюйма"),
        (11, "11 дюймов"),
        (1.5, "1,5 дюйма"),
        (5000, "5\xa0000 дюймов"),
    ],
)
def test_plurals_and_numbers_follow_the_language(russian, count, said):
    assert russian.say(tn("{count} inch", "{count} inches", count)) == said


def test_a_quoted_number_has_the_local_decimal_mark_and_all_its_digits():
    assert choose_language("de").say(quote(1234.0001)) == "1234,0001"
    assert str(quote(1234.0001)) == "1234.0001"


@pytest.mark.parametrize(
    ("seat", "quoted"), [("blue", "«Синие»"), ("red 3", "«Красный 3»"), ("Ann", "«Ann»")]
)
def test_a_refusal_translates_only_a_seat_that_nobody_has_named(seat, quoted):
    refusal = SeatTaken(seat)
    assert quoted in choose_language("ru").say(refusal.message)
    assert (str(refusal), refusal.figures) == (f"The seat {seat!r} is taken.", {"seat": seat})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_catalogue_is_read_however_an_editor_saved_it(russian, tmp_path, encoding):
    saved = tmp_path / "ru_RU.po"
    saved.write_text(RUSSIAN, encoding=encoding, newline="\r\n")
    assert read_language(saved).translations == russian.translations


def test_lists_follow_the_language():
    assert Language("de", Locale("de"), {}).say(either("ABC")) == "A, B oder C"


def test_a_page_is_given_the_finished_translations_with_plurals_by_name(russian):
    forms = {"one": "дюйм", "few": "дюйма", "many": "дюймов", "other": "дюйма"}
    assert russian.translations == {
        "{count} inch": {category: "{count} " + word for category, word in forms.items()},
        "helm\x04Turn": "Поворот",
        "Turn": "Ход",
    }


def test_what_is_not_translated_is_said_in_english(russian):
    messages = [tc("helm", "Turn"), t("Fire"), t("Resign"), tn("{count} hit", "{count} hits", 21)]
    assert russian.say(joined(messages)) == "Поворот, Fire, Resign, 21 hits"


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("*", "en"),
        ("RU-ru", "ru"),
        ("pt-BR", "pt-BR"),
        ("en-US,en;q=0.9,ru;q=0.8", "en"),
        ("xx, en;q=0.5, ru; q=0.7", "ru"),
        ("ru;q=0", "en"),
        ("../ru, ru;q=nan, ;;,", "en"),
    ],
)
@pytest.mark.usefixtures("russian")
def test_the_language_is_the_readers_first_choice_that_we_have(header, tag):
    assert choose_language(header).tag == tag


def test_a_refusals_figures_are_bare_values_and_hold_no_prose():
    message = t(
        "Cannot read {what}: {found} is not one of {names}, nor {far}.",
        what=t("the move for {ship}", ship="Ajax"),
        found=quote("fast"),
        names=either([1, 2]),
        far=quote(float("inf")),
    )
    figures = {"ship": "Ajax", "found": "fast", "names": [1, 2], "far": "inf"}
    assert Malformed("wrong", message).figures == figures


def test_a_fault_in_json_has_its_place_as_figures_and_none_of_the_parsers_english():
    with pytest.raises(Malformed, match="line 1") as refused:
        parse_json("{1", t("the action"))
    assert refused.value.figures == {"line": 1, "column": 2}


def test_a_refusal_keeps_its_kind_and_code_when_it_is_told_where_it_arose():
    inner = OutOfTurn("sunk", t("{ship} has sunk.", ship="Ajax"))
    outer = inner.within(t("In turn {turn}: {reason}", turn=3, reason=inner.message))
    assert (type(outer), outer.code, str(outer)) == (OutOfTurn, "sunk", "In turn 3: Ajax has sunk.")
    assert (outer.figures, inner.figures) == ({"turn": 3, "ship": "Ajax"}, {"ship": "Ajax"})


@pytest.mark.parametrize(
    "refusal",
    [Malformed("wrong", t("Not {it}.", it=quote("A")), more=1), NoSuchGame(), CommandError("No.")],
)
def test_a_refusal_comes_back_whole_from_another_process(refusal):
    copy = pickle.loads(pickle.dumps(refusal))
    assert (type(copy), str(copy), vars(copy)) == (type(refusal), str(refusal), vars(refusal))
